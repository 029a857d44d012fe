// The moves that the rules have handed the GM, until they are made or dropped.

import { useState } from "preact/hooks";
import { Action, Form, Opener } from "./forms.js";
import { filled } from "./schema.js";
import { Card, html, useReading, useTable } from "./view.js";
import { when } from "./when.js";
import { byId } from "./words.js";

const SHOWN_AT_FIRST = 3;
const TEXT = {
  key: "text",
  label: "What happens?",
  kind: "prose",
  max: 10_000,
  hint: "Whoever saw the roll reads this. Leave it empty if you said it aloud.",
};

function Making({ owed, close }) {
  const { api } = useTable();
  const { value: play } = useReading(() => api.get(`plays/${owed.playId}`), [owed.playId]);
  const make = (values) => api.post(`owed-moves/${owed.id}/make`, filled([TEXT], values));
  return html`
    <${Form} fields=${[TEXT]} actions=${{ "Make my move": make }} close=${close}>
      <small>${play?.summary}</small>
    <//>
  `;
}

function Owed({ owed }) {
  const { api, campaign } = useTable();
  const who = byId(campaign.characters, owed.characterId)?.label;
  const name = who ? `${who}'s ${owed.moveName}` : owed.moveName;
  return html`
    <li class="member">
      <span><strong>${name}</strong> <small>${when(owed.openedAt)}</small></span>
      <${Opener} label="Make" name="Make a move for ${name}" place=${owed.id}>
        ${(close) => html`<${Making} owed=${owed} close=${close} />`}
      <//>
      <${Action} class="small quiet" aria-label="Drop the move for ${name}"
        act=${() => api.delete(`owed-moves/${owed.id}`)}>Drop<//>
    </li>
  `;
}

/** The oldest come first, so that a new one never moves a button from under a finger. */
export function Inbox() {
  const { owedMoves } = useTable().campaign;
  const [all, setAll] = useState(false);
  if (owedMoves.length === 0) return null;
  const shown = all ? owedMoves : owedMoves.slice(0, SHOWN_AT_FIRST);
  return html`
    <${Card} title="Moves owed to you" kind="inbox">
      <ul>${shown.map((owed) => html`<${Owed} key=${owed.id} owed=${owed} />`)}</ul>
      ${
        owedMoves.length > SHOWN_AT_FIRST &&
        html`
        <button type="button" class="small quiet" onClick=${() => setAll(!all)}>
          ${all ? "Show fewer" : `Show all ${owedMoves.length}`}
        </button>
      `
      }
    <//>
  `;
}
