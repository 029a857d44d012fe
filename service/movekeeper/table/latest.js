// The latest move, with its dice and what came of it; and a GM's ruling on any roll.

import { useLayoutEffect, useRef } from "preact/hooks";
import { moveOf } from "./catalogue.js";
import { Outcome, Rolls } from "./dice.js";
import { useHasDraft } from "./drafts.js";
import { Form, Opener, REASON } from "./forms.js";
import { Refused } from "./requests.js";
import { html, Note, useReading, useTable } from "./view.js";
import { byId, capitalised, lessNote, titleOf } from "./words.js";

const LONGEST_STORY = 400;
const OF_A_PLAY = ["PLAY_STARTED", "ROLL_MADE", "OUTCOME_SETTLED", "BLIND_MOVE_MADE"];

export function headingOf(play, { campaign, game }) {
  const name = moveOf(game, play.move)?.name ?? titleOf(play.move);
  const character = byId(campaign.characters, play.characterId);
  return character ? `${character.label} · ${name}` : name;
}

export function RollsOf({ play }) {
  const moveName = moveOf(useTable().game, play.move)?.name;
  return html`<${Rolls} rolls=${play.rolls} moveName=${moveName} />`;
}

/** A play's summary. Of a long one the end shows, and the whole is folded away under `label`. */
export function Story({ play, label }) {
  const story = lessNote(play.summary, play.note);
  if (story.length <= LONGEST_STORY) return html`<p class="story-told">${story}</p>`;
  const end = story.slice(-LONGEST_STORY / 2).replace(/^.*?[.!?”] (?=.)/, "");
  return html`
    <details class="story-told">
      <summary>${label}</summary>
      <p>${story}</p>
    </details>
    <p class="story-told">… ${end}</p>
  `;
}

function RulingForm({ playId, close }) {
  const { api, game, showResult } = useTable();
  const { value: play, error } = useReading(() => api.get(`plays/${playId}`), [playId]);
  if (!play) return html`<${Refused} error=${error} />`;
  const options = (moveOf(game, play.move)?.outcomes ?? [])
    .filter(({ key }) => key !== play.outcome)
    .map(({ key, label }) => ({ key, label: capitalised(label) }));
  const fields = [
    { key: "outcome", label: "Outcome", kind: "one", options, required: true },
    { ...REASON, required: true },
  ];
  const rule = (values) => api.post(`plays/${playId}/outcome`, values).then(showResult);
  return html`
    <${Form} fields=${fields} actions=${{ "Set the outcome": rule }} close=${close}>
      ${play.outcome && html`<p>The dice stay. What came of the old outcome is taken back.</p>`}
    <//>
  `;
}

/** For a GM, a button that sets or changes a play's outcome. */
export function Ruling({ playId, label = "Change the outcome", name, place = "ruling" }) {
  return (
    useTable().isGm &&
    html`
    <${Opener} key=${playId} label=${label} name=${name} kind="small quiet"
      place="${place} ${playId}">
      ${(close) => html`<${RulingForm} playId=${playId} close=${close} />`}
    <//>
  `
  );
}

/** The play that was last streamed, or else the last that the log tells of. */
function useLatestPlay() {
  const { api, latest, log } = useTable();
  const tells = ({ type, playId }) => playId && OF_A_PLAY.includes(type);
  const commit = latest
    ? null
    : log.commits.find((each) => !each.undone && each.events.some(tells));
  const id = commit?.events.findLast(tells).playId;
  const { value, stale } = useReading(async () => id && api.get(`plays/${id}`), [id, commit?.tag]);
  return latest ?? (stale ? null : value);
}

function Latest({ play, label }) {
  const table = useTable();
  const card = useRef();
  // On a phone, the list that my move was picked from is below the fold.
  useLayoutEffect(() => {
    if (play.id === table.myPlayId && !document.querySelector(".prompt")) {
      card.current.scrollIntoView({ block: "nearest" });
    }
  }, [play.id, table.myPlayId]);
  return html`
    <section class="card latest" aria-label=${label} ref=${card}>
      <header>
        <h3>${headingOf(play, table)}</h3>
        ${play.audience !== "TABLE" && html`<span class="tag">Secret</span>`}
        ${play.outcome && html`<${Outcome} outcome=${play.outcome} move=${play.move} />`}
      </header>
      <${Note} text=${play.note} />
      <${RollsOf} key=${play.id} play=${play} />
      <${Story} play=${play} label="All that happened" />
      ${
        play.outcome &&
        play.status === "DONE" &&
        html`<div class="buttons"><${Ruling} playId=${play.id} /></div>`
      }
    </section>
  `;
}

/** A play that has `asked` me something is shown with its question instead. */
export function LatestPlay({ asked }) {
  const play = useLatestPlay();
  // One that a GM has begun to rule on stays, above the newer one, until they have done.
  const ruled = useRef();
  if (!useHasDraft(`ruling ${ruled.current?.id}`)) ruled.current = play;
  const card = (each, label) => html`<${Latest} key=${each.id} play=${each} label=${label} />`;
  const isShown = play && !play.undone && !asked.some(({ playId }) => playId === play.id);
  return [
    ruled.current && ruled.current.id !== play?.id && card(ruled.current, "Earlier move"),
    isShown && card(play, "Latest move"),
  ].filter(Boolean);
}
