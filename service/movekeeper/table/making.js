// Filling in a new sheet step by step, and the moves by which a character is made and grows.

import { Decks } from "./cards.js";
import { cardOf, kindOf } from "./catalogue.js";
import { Form, Opener, useFocus } from "./forms.js";
import { MoveForm } from "./move-form.js";
import { usePlayable } from "./playable.js";
import { editable, isOfAFile } from "./sheet-fields.js";
import { html, useTable } from "./view.js";

/** The move that asks for all that a new sheet needs, in a game that has one. */
export const creationOf = (game) => game.moves.find(({ purpose }) => purpose === "CREATION");

/** Each step has a `name`, and the `parts` of the sheet's editor that it shows. */
function stepsOf(sheet, parts, game) {
  function step(name, key, wanted) {
    const part = parts.find((each) => each.key === key);
    const picked = part?.fields.filter(wanted) ?? [];
    // The step has a heading of its own, which a lone heading or label would only repeat.
    const isHeaded = picked.filter(({ heading }) => heading).length > 1;
    const fields = picked.map((field) => ({
      ...field,
      compact: false,
      heading: isHeaded && field.heading,
      unlabelled: field.label === name,
    }));
    return fields.length ? [{ name, parts: [{ ...part, fields }] }] : [];
  }
  if (!isOfAFile(sheet)) {
    const isCounted = ({ key }) => game.counters.some((each) => each.key.split(".")[0] === key);
    return [
      ...step("Numbers", "own", isCounted),
      ...step("Who they are", "own", (field) => !isCounted(field)),
    ];
  }
  const hasCards = game.decks.some(({ key, locked }) => key !== "playbook" && !locked);
  return [
    ...step("Playbook", "chosen", () => true),
    ...step("Stats", "plain", ({ isStat }) => isStat),
    ...step("Who they are", "plain", ({ isDetail }) => isDetail),
    ...(hasCards ? [{ name: "What they have" }] : []),
  ];
}

function Heading({ steps, at }) {
  const alone = steps.length === 1;
  return html`
    <ol class="steps" aria-hidden="true" hidden=${alone}>
      ${steps.map((_, n) => html`<li class=${n <= at ? "reached" : ""} />`)}
    </ol>
    <h3 tabindex="-1" ref=${useFocus()}>
      ${steps[at].name} <small hidden=${alone}>Step ${at + 1} of ${steps.length}</small>
    </h3>
  `;
}

/** Each step is saved as it is left. `goTo(step)` turns to another, and `close` ends them. */
export function Making({ character, step, goTo, close }) {
  const table = useTable();
  const { sheet } = character;
  const { parts, values, editFor } = editable(sheet, table);
  const steps = stepsOf(sheet, parts, table.game);
  const at = Math.min(step, steps.length - 1);
  const done = html`<button class="main" onClick=${close}>Done</button>`;
  if (at < 0) return done;
  const advice = kindOf(table.game, sheet)?.making;
  const top = html`
    <${Heading} key=${at} steps=${steps} at=${at} />
    ${advice && html`<p class="advice">${advice}</p>`}
  `;
  if (!steps[at].parts) {
    return html`
      ${top}
      <${Decks} character=${character} />
      <div class="buttons">
        ${done} ${at > 0 && html`<button onClick=${() => goTo(at - 1)}>Back</button>`}
      </div>
    `;
  }
  const saveAnd = (then) => async (edited) => {
    const changes = editFor(edited, steps[at].parts);
    if (Object.keys(changes).length) {
      const body = { sheet: changes, expectedVersion: character.version };
      await table.reach((await table.api.patch(`characters/${character.id}`, body)).version);
    }
    then();
  };
  const actions = {
    ...(at + 1 < steps.length && { Next: saveAnd(() => goTo(at + 1)) }),
    Save: saveAnd(close),
    ...(at > 0 && { Back: saveAnd(() => goTo(at - 1)) }),
  };
  return html`
    <div class="editor">
      <${Form} key=${at} fields=${steps[at].parts} current=${values} actions=${actions}
        draft="making ${character.id} ${at}" label=${character.label}>${top}<//>
    </div>
  `;
}

/** Whether a sheet has yet to be given its playbook, or the choices that come with its cards. */
function isUnfinished({ playbook, cards }, game) {
  const hasPlaybooks = game.decks.some(({ key }) => key === "playbook");
  return cards.some(({ ready }) => !ready) || (hasPlaybooks && !cardOf(game, playbook));
}

function Offers({ character }) {
  const { campaign, game } = useTable();
  const { entries } = usePlayable(character);
  const waits = (key) =>
    campaign.plays.some((play) => play.move === key && play.characterId === character.id);
  const isDue = ({ purpose }) =>
    purpose === "ADVANCEMENT" || (purpose === "CREATION" && isUnfinished(character.sheet, game));
  const offer = (entry) => html`
    <${Opener} key=${entry.key} label=${entry.name} name="${entry.name}, for ${character.label}"
      kind="main" place="${entry.key} ${character.id}">
      ${(close) => html`<${MoveForm} entry=${entry} character=${character} close=${close} />`}
    <//>
  `;
  const due = entries.filter(({ key, move, playable }) => playable && isDue(move) && !waits(key));
  return html`<div class="buttons growth">${due.map(offer)}</div>`;
}

/** A button for each move that would now finish this sheet, or level it up. */
export function Growth({ character }) {
  const { game, controls } = useTable();
  const offered = controls(character) && isOfAFile(character.sheet);
  return (
    offered &&
    game.moves.some(({ purpose }) => purpose) &&
    html`<${Offers} character=${character} />`
  );
}
