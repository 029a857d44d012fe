// One entry of the log.

import { Outcome, Rolls } from "./dice.js";
import { Ruling } from "./latest.js";
import { Rewind } from "./undo.js";
import { html, Note, useTable } from "./view.js";
import { when } from "./when.js";
import { lessNote } from "./words.js";

/** A commit can show a roll and then add to it. Only its last state is drawn. */
function rollsOf({ events }) {
  const [rolls, deciding] = [[], new Map()];
  for (const { type, playId, roll } of events.filter((event) => event.roll)) {
    const at = (type === "ROLL_CHANGED" ? deciding.get(playId) : undefined) ?? rolls.length;
    if (type !== "SIDE_ROLL_MADE") deciding.set(playId, at);
    rolls[at] = roll;
  }
  return rolls;
}

const freeRollsOf = ({ events }) =>
  events
    .filter(({ type }) => type === "DICE_ROLLED")
    .map(({ dice, entered, total }) => ({ dice, entered, total }));

/** `by` is the name of whoever made it. */
export function Entry({ commit, by, newest }) {
  const { campaign, isGm } = useTable();
  const { version, at, summary, publicSummary, undone, events } = commit;
  const settled = events.filter(({ type }) => type === "OUTCOME_SETTLED");
  const note = events.find(({ type }) => type === "PLAY_STARTED")?.note;
  const open = !undone && commit.session === campaign.session && settled.at(-1);
  const secret = publicSummary !== summary;
  const kinds = { undone, withheld: secret, speech: events.some(({ type }) => type === "POSTED") };
  return html`
    <li class=${Object.keys(kinds).filter((kind) => kinds[kind]).join(" ")}>
      <header>
        <small>#${version} · <time datetime=${at}>${when(at)}</time>${by && ` · ${by}`}</small>
        ${undone && html`<span class="tag">Undone</span>`}
        ${secret && html`<span class="tag secret">${publicSummary ? "Partly secret" : "Secret"}</span>`}
        ${settled.map(({ outcome }) => html`<${Outcome} outcome=${outcome} />`)}
        ${
          open &&
          html`<${Ruling} playId=${open.playId} label="✎" name="Change the outcome of ${version}"
            place="ruling ${version}" />`
        }
        ${isGm && html`<${Rewind} commit=${commit} newest=${newest} />`}
      </header>
      <${Note} text=${note} />
      <${Rolls} rolls=${[...rollsOf(commit), ...freeRollsOf(commit)]} />
      <p>${lessNote(summary, note)}</p>
      ${
        secret &&
        publicSummary &&
        html`<details><summary>What the table reads</summary><small>${publicSummary}</small></details>`
      }
    </li>
  `;
}
