// A roll, drawn from its shape: dice, lists of modifiers, and whatever else the game counts.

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

function Die({ die }) {
  const { sides, face, kind, source } = die;
  const dropped = die.kept === false;
  const label = `${kind ? `${titleOf(kind)} ` : ""}d${sides}: ${face}${dropped ? ", dropped" : ""}`;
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
    </span>
  `;
}

function Roll({ roll, named }) {
  const { type, dice, entered, name, outcome, ...rest } = roll;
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
  const tallies = parts.filter(([, value]) => typeof value === "number");
  return html`
    <div class="roll">
      ${named && name && html`<strong class="roll-name">${name}</strong>`}
      <span class="dice">${dice.map((die) => html`<${Die} die=${die} />`)}</span>
      <span class="tallies">
        ${tallies.map(
          ([key, value]) => html`
            <span class="tally"><b>${value}</b> <small>${titleOf(key)}</small></span>
          `,
        )}
      </span>
      <ul class="tags">
        ${modifiers.map(
          ({ source, value }) => html`<li class="modifier"><b>${signed(value)}</b> ${source}</li>`,
        )}
        ${outcome && html`<li><${Outcome} outcome=${outcome} /></li>`}
        ${flags.map(([key]) => html`<li class="outcome middling">${titleOf(key)}</li>`)}
        ${remarks.map((remark) => html`<li>${remark}</li>`)}
      </ul>
    </div>
  `;
}

/** A roll that has only its move's name goes without it, since the move is named above. */
export function Rolls({ rolls, moveName }) {
  return rolls.map((roll) => html`<${Roll} roll=${roll} named=${roll.name !== moveName} />`);
}

export const allMoves = (game) => [...game.moves, ...game.followUps];

/** A move lists its outcomes from the best to the worst. */
export function toneOf(outcomes, key) {
  const at = outcomes.findIndex((outcome) => outcome.key === key);
  return at === 0 ? "best" : at === outcomes.length - 1 ? "worst" : "middling";
}

/** Where the move is not known, any that has this outcome can name it. */
export function Outcome({ outcome, move }) {
  const named = allMoves(useTable().game)
    .filter((each) => !move || each.key === move)
    .find((each) => each.outcomes.some(({ key }) => key === outcome));
  const outcomes = named?.outcomes ?? [];
  const label = outcomes.find(({ key }) => key === outcome)?.label ?? titleOf(outcome);
  const tone = named ? toneOf(outcomes, outcome) : "";
  return html`<span class="outcome ${tone}">${capitalised(label)}</span>`;
}
