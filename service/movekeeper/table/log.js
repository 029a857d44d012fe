// What has happened, newest first.

import { Outcome, Rolls } from "./dice.js";
import { Action } from "./forms.js";
import { Rewind } from "./undo.js";
import { Card, html, Note, useTable } from "./view.js";
import { byId, lessNote } from "./words.js";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function when(at) {
  const moment = new Date(at);
  return (moment.toDateString() === new Date().toDateString() ? TIME : DAY).format(moment);
}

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

function Entry({ commit, newest }) {
  const { campaign, isGm } = useTable();
  const { version, at, summary, undone } = commit;
  const by = byId(campaign.members, commit.memberId)?.label;
  const settled = commit.events.filter(({ type }) => type === "OUTCOME_SETTLED");
  const note = commit.events.find(({ type }) => type === "PLAY_STARTED")?.note;
  return html`
    <li class=${undone ? "undone" : ""}>
      <header>
        <small>#${version} · <time datetime=${at}>${when(at)}</time>${by && ` · ${by}`}</small>
        ${undone && html`<span class="tag">Undone</span>`}
        ${settled.map(({ outcome }) => html`<${Outcome} outcome=${outcome} />`)}
        ${isGm && html`<${Rewind} commit=${commit} newest=${newest} />`}
      </header>
      <${Note} text=${note} />
      <${Rolls} rolls=${[...rollsOf(commit), ...freeRollsOf(commit)]} />
      <p>${lessNote(summary, note)}</p>
    </li>
  `;
}

export function Log() {
  const { log, readEarlier } = useTable();
  const entry = (commit, at) => html`
    <${Entry} key=${commit.tag} commit=${commit} newest=${at === 0} />
  `;
  return html`
    <${Card} title="Log" kind="log">
      <ol class="rows">${log.commits.filter((commit) => commit.summary).map(entry)}</ol>
      ${log.next !== null && html`<${Action} class="small" act=${readEarlier}>Earlier<//>`}
    <//>
  `;
}
