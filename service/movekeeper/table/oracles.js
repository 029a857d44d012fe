// The game's tables, to find one and roll on it.

import { useState } from "preact/hooks";
import { Fields } from "./fields.js";
import { Action } from "./forms.js";
import { usePlayable } from "./playable.js";
import { Refused } from "./requests.js";
import { html, useTable } from "./view.js";
import { asOptions, byId, matching } from "./words.js";

const MOVE = "roll-on-a-table";
const MOST_UNFOLDED = 24;
const MOST_FOUND = 60;

export const hasOracles = ({ tables, moves }) =>
  tables.length > 0 && moves.some(({ key }) => key === MOVE);

/** Groups such as "Planets: Desert" and "Planets: Ice" are listed together. */
const headingOf = ({ group }) => group?.split(": ")[0] ?? "Other tables";

/** A group's buttons are made only when it is opened, since a game may have hundreds. */
function Fold({ name, children }) {
  const [open, setOpen] = useState(false);
  return html`
    <details onToggle=${({ target }) => setOpen(target.open)}>
      <summary>${name}</summary>
      ${open && children()}
    </details>
  `;
}

function List({ character, search, secret, sent }) {
  const { api, game, isGm, showResult } = useTable();
  const [told, setTold] = useState();
  const { entries, error } = usePlayable(character);
  const move = entries.find(({ key }) => key === MOVE);
  if (!move?.playable) return html`<${Refused} error=${error} /><small>${move?.reason}</small>`;

  const { options } = move.choices.find(({ input }) => input === "table");
  const keys = new Map(options.map(({ key, label }) => [label, key]));
  async function roll({ name }) {
    const audience = secret ? (isGm ? "GM" : "GM_AND_ME") : undefined;
    const body = { characterId: character.id, table: keys.get(name), audience };
    const result = await api.post(`moves/${MOVE}`, body);
    showResult(result);
    setTold({ name, summary: result.play.summary });
    sent();
  }
  const row = (table) => html`
    <li key=${table.name}>
      <${Action} class="oracle" aria-label="Roll on ${table.name}, ${table.dice}" title=${table.text}
        act=${() => roll(table)}><span>${table.name}</span> <small>${table.dice}</small><//>
      ${told?.name === table.name && html`<p class="losses">${told.summary}</p>`}
    </li>
  `;
  const rows = (tables) => html`<ul class="oracles">${tables.map(row)}</ul>`;
  const offered = game.tables.filter(({ name }) => keys.has(name));
  const found = matching(offered, search, ({ name, group }) => [name, group]);
  if (found.length === 0) return html`<small>No table has that in its name.</small>`;
  if (search.trim() || found.length <= MOST_UNFOLDED) {
    const more = found.length - MOST_FOUND;
    return html`${rows(found.slice(0, MOST_FOUND))}${more > 0 && html`<small>And ${more} more.</small>`}`;
  }
  const groups = [...new Set(found.map(headingOf))];
  const fold = (group) => html`
    <${Fold} key=${group} name=${group}>
      ${() => rows(found.filter((table) => headingOf(table) === group))}
    <//>
  `;
  return html`<div>${groups.map(fold)}</div>`;
}

export function Oracles({ sent }) {
  const { campaign, game, me, controls } = useTable();
  const [values, set] = useState({});
  const playable = campaign.characters.filter(controls);
  const character =
    byId(playable, values.characterId) ??
    playable.find(({ memberId }) => memberId === me.id) ??
    playable[0];
  if (!character) return html`<p>A table is rolled for somebody. Make a character first.</p>`;
  const whose = { key: "characterId", label: "Rolled for", kind: "one", compact: true, required: true };
  const fields = [
    ...(game.tables.length > 8 ? [{ key: "search", label: "Find a table", kind: "text" }] : []),
    ...(playable.length > 1 ? [{ ...whose, options: asOptions(playable) }] : []),
    { key: "secret", label: "In secret", kind: "boolean" },
  ];
  return html`
    <${Fields} fields=${fields} values=${{ ...values, characterId: character.id }} set=${set} />
    <${List} character=${character} search=${values.search ?? ""} secret=${values.secret}
      sent=${sent} />
  `;
}
