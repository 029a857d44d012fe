// A roll, drawn from its shape: dice, lists of modifiers, and whatever else the game counts.

import { firstMoveWithOutcome, moveOf } from "./catalogue.js";
import { html, useTable } from "./view.js";
import { capitalised, signed, titleOf } from "./words.js";

const OUTLINES = {
  4: "M24 3 46 43H2z",
  6: "M11 4h26a7 7 0 0 1 7 7v26a7 7 0 0 1-7 7H11a7 7 0 0 1-7-7V11a7 7 0 0 1 7-7z",
  8: "M24 1 47 24 24 47 1 24z",
  10: "M24 2 46 20v11L24 46 2 31V20z",
  12: "M24 2 47 19 38 45H10L1 19z",
  other: "M24 2 44 13v22L24 46 4 35V13z",
};
const FACETS = { 10: "M24 2 8 30l16 9 16-9zM2 31l6-1m38 1-6-1M24 39v7" };
// Places on a three by three grid.
const SPOTS = ["4", "26", "246", "0268", "02468", "023568"];

/** Each kind of die keeps a colour of its own, from roll to roll. */
const hueOf = (kind) =>
  [...kind].reduce((hue, letter) => (hue * 172 + letter.charCodeAt(0)) % 360, 0);

function Face({ sides, face }) {
  if (sides !== 6) return html`<text x="24" y=${sides === 4 ? 37 : 31}>${face}</text>`;
  return [...SPOTS[face - 1]].map(
    (at) => html`<circle r="3.6" cx=${14 + 10 * (at % 3)} cy=${14 + 10 * Math.floor(at / 3)} />`,
  );
}

/** A die of a roll that is `grouped` says which of the roll's groups it is in. */
function Die({ die, grouped }) {
  const { sides, face, subtracted, cancelled } = die;
  const [kind, source] = [die.kind ?? (grouped ? die.group : null), die.source ?? die.addedBy];
  const dropped = die.kept === false;
  const fate = cancelled ? ", cancelled" : dropped ? ", dropped" : subtracted ? ", taken off" : "";
  const label = `${kind ? `${titleOf(kind)} ` : ""}d${sides}: ${face}${fate}`;
  return html`
    <span class="die ${dropped ? "dropped" : ""} ${kind ? "tinted" : ""}"
      style=${kind && { "--hue": hueOf(kind) }}>
      <svg viewBox="0 0 48 48" role="img" aria-label=${label}>
        <path class="outline" d=${OUTLINES[sides] ?? OUTLINES.other} />
        <path class="facets" d=${FACETS[sides]} />
        <${Face} sides=${sides} face=${face} />
        ${dropped && html`<path class="strike" d="M6 42 42 6" />`}
      </svg>
      ${kind && html`<small aria-hidden="true" class="kind">${titleOf(kind)}</small>`}
      ${source && html`<small title=${source}>${source}</small>`}
      ${subtracted && html`<small aria-hidden="true">Taken off</small>`}
    </span>
  `;
}

/** A game may read its dice in another way than by adding them, as by taking the highest. */
function isSum(total, dice, modifiers) {
  const counted = dice.filter(({ kept }) => kept !== false);
  const faces = counted.map(({ face, subtracted }) => (subtracted ? -face : face));
  return total === [...faces, ...modifiers.map(({ value }) => value)].reduce((a, b) => a + b, 0);
}

function Roll({ roll, named }) {
  const { type, dice, entered, name, outcome, also = [], ...rest } = roll;
  const grouped = new Set(dice.map(({ group }) => group).filter(Boolean)).size > 1;
  const parts = Object.entries(rest);
  const lists = parts.filter(([, value]) => Array.isArray(value));
  const modifiers = lists.flatMap(([, list]) => list).filter((each) => each.source);
  const remarks = [
    ...lists
      .filter(([, list]) => typeof list[0] === "string")
      .map(([key, list]) => `${titleOf(key)}: ${list.join(", ")}`),
    ...(entered ? ["Rolled by hand"] : []),
  ];
  const flags = parts.filter(([, value]) => value === true);
  // A roll from the dice tray has no type, and does not list the number that its formula adds.
  const free = !type;
  const tallies = parts.filter(([, value]) => typeof value === "number");
  const nameOf = (key) =>
    key === "total" && !free && !isSum(roll.total, dice, modifiers) ? "Result" : titleOf(key);
  return html`
    <div class="roll">
      ${named && name && html`<strong class="roll-name">${name}</strong>`}
      <span class="dice">${dice.map((die) => html`<${Die} die=${die} grouped=${grouped} />`)}</span>
      <span class="tallies">
        ${tallies.map(
          ([key, value]) => html`
            <span class="tally"><b>${value}</b> <small>${nameOf(key)}</small></span>
          `,
        )}
      </span>
      <ul class="tags">
        ${modifiers.map(
          ({ source, value }) => html`<li class="modifier"><b>${signed(value)}</b> ${source}</li>`,
        )}
        ${outcome && html`<li><${Outcome} outcome=${outcome} /></li>`}
        ${flags.map(([key]) => html`<li class="outcome middling">${titleOf(key)}</li>`)}
        ${also.map((each) => html`<li class="outcome middling">${each}</li>`)}
        ${remarks.map((remark) => html`<li>${remark}</li>`)}
      </ul>
    </div>
  `;
}

/** A roll that has only its move's name goes without it, since the move is named above. */
export function Rolls({ rolls, moveName }) {
  return rolls.map((roll) => html`<${Roll} roll=${roll} named=${roll.name !== moveName} />`);
}

/** A move lists its outcomes from the best to the worst. */
export function toneOf(outcomes, key) {
  const at = outcomes.findIndex((outcome) => outcome.key === key);
  const last = outcomes.length - 1;
  if (at === 0 || at === last) return at === 0 ? "best" : "worst";
  return at > 0 && at < last / 2 ? "good" : "middling";
}

/** Where the move is not known, any that has this outcome can name it. */
export function Outcome({ outcome, move }) {
  const { game } = useTable();
  const named = moveOf(game, move) ?? firstMoveWithOutcome(game, outcome);
  const outcomes = named?.outcomes ?? [];
  const label = outcomes.find(({ key }) => key === outcome)?.label ?? titleOf(outcome);
  const tone = named ? toneOf(outcomes, outcome) : "";
  return html`<span class="outcome ${tone}">${capitalised(label)}</span>`;
}
