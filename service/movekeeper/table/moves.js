// The moves that a character can make: their own first, then the game's under its headings.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useTabState } from "./drafts.js";
import { Field } from "./fields.js";
import { Ask } from "./forms.js";
import { MoveForm, NOTE } from "./move-form.js";
import { usePlayable } from "./playable.js";
import { Refused } from "./requests.js";
import { filled } from "./schema.js";
import { focusIsLost, html, useTable } from "./view.js";
import { asOptions, matching } from "./words.js";

// A list of up to this many has no search box, and its groups all start open.
const FEW = 16;
const PAGE = 48;

/** The first of many things, and a button for more. */
function Paged({ things, what, children }) {
  const [count, setCount] = useState(PAGE);
  const left = things.length - count;
  return html`
    ${children(things.slice(0, count))}
    ${
      left > 0 &&
      html`<button class="small" onClick=${() => setCount(count + PAGE)}>
        More ${what} (${left})
      </button>`
    }
  `;
}

function Tiles({ entries, pick }) {
  const tile = ({ move, followUp }) => html`
    <div key=${move.key} class="move ${followUp ? "follow-up" : ""}">
      <button value=${move.key} aria-description=${move.trigger} onClick=${() => pick(move.key)}>
        <strong>${move.name}</strong>
      </button>
      <small>${move.trigger}</small>
    </div>
  `;
  return html`
    <${Paged} things=${entries} what="moves">
      ${(some) => html`<div class="moves">${some.map(tile)}</div>`}
    <//>
  `;
}

function Blocked({ entries }) {
  const row = ({ name, reason }) => html`<dt>${name}</dt><dd>${reason}</dd>`;
  return html`
    <${Paged} things=${entries} what="moves that are not open">
      ${(some) => html`<dl class="blocked">${some.map(row)}</dl>`}
    <//>
  `;
}

/** What is inside is drawn only while it is open. */
function Group({ name, entries, open, toggle, children }) {
  const names = entries.slice(0, 8).map((entry) => entry.name);
  return html`
    <details class="group-of-moves" open=${open}
      onToggle=${({ target }) => target.open !== open && toggle(target.open)}>
      <summary>
        <span>${name} (${entries.length})</span>${!open && html` <small>${names.join(" · ")}</small>`}
      </summary>
      ${open && children}
    </details>
  `;
}

/** `count` is of all the game's moves, so that groups stay as they are when some are blocked. */
function groupsOf(entries, character, count) {
  const isAllHomebrew = entries.every(({ move }) => move.homebrew);
  const [now, own] = ["Open to you now", `${character.label}'s own`];
  const groups = new Map([now, own].map((name) => [name, []]));
  for (const entry of entries) {
    const { group, broughtBy, homebrew } = entry.move;
    const other = homebrew && !isAllHomebrew ? "Homebrew" : "Other moves";
    const name = entry.followUp ? now : broughtBy.length ? own : (group ?? other);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(entry);
  }
  let before = 0;
  return [...groups]
    .filter(([, members]) => members.length)
    .map(([name, members]) => {
      const startsOpen = count <= 2 * FEW || before < FEW / 2 || name === own;
      if (![now, own].includes(name)) before += members.length;
      return { name, entries: members, startsOpen };
    });
}

function MoveList({ character, entries, pick, last }) {
  const list = useRef();
  const [sought, setSought] = useState("");
  const [opened, setOpened] = useTabState(`${character.id}.groups`, {});
  useLayoutEffect(() => {
    if (!last || !focusIsLost()) return;
    list.current.querySelector(`button[value="${last}"]`)?.focus({ preventScroll: true });
  }, []);
  const ready = useMemo(() => entries.filter((entry) => entry.playable), [entries]);
  const groups = useMemo(
    () => groupsOf(ready, character, entries.length),
    [ready, character.label],
  );
  const isBlocked = ({ playable, code }) => !playable && code !== "FORBIDDEN";
  const group = (name, members, startsOpen, inside) => html`
    <${Group} key=${name} name=${name} entries=${members} open=${opened[name] ?? startsOpen}
      toggle=${(open) => setOpened({ ...opened, [name]: open })}>${inside}<//>
  `;
  const tiles = (members) => html`<${Tiles} entries=${members} pick=${pick} />`;

  function whole() {
    // Other playbooks' moves are only found by searching.
    const held = new Set(character.sheet.cards?.flatMap(({ card, deck }) => [card, deck]));
    const isTheirs = ({ move }) =>
      !move.broughtBy.length || move.broughtBy.some((key) => held.has(key));
    const blocked = entries.filter(isBlocked).filter(isTheirs);
    const reasons = html`<${Blocked} entries=${blocked} />`;
    const headed = ready.some(({ move }) => move.group);
    const grouped = (some) =>
      some.map(({ name, entries, startsOpen }) => group(name, entries, startsOpen, tiles(entries)));
    return html`
      ${
        headed
          ? html`<${Paged} things=${groups} what="groups">${grouped}<//>`
          : tiles(groups.flatMap((each) => each.entries))
      }
      ${blocked.length > 0 && group("Not open now", blocked, false, reasons)}
    `;
  }
  function results() {
    const find = (some) =>
      matching(some, sought, ({ move }) => [move.name, `${move.trigger} ${move.group ?? ""}`]);
    const found = find(groups.flatMap((each) => each.entries));
    const blocked = find(entries.filter(isBlocked));
    return html`
      <small aria-live="polite">
        ${found.length === 1 ? "1 move matches" : `${found.length || "No"} moves match`}
      </small>
      ${tiles(found)}
      ${blocked.length > 0 && html`<h4>Not open now</h4><${Blocked} entries=${blocked} />`}
    `;
  }
  return html`
    <div class="move-list" ref=${list}>
      ${
        entries.length > FEW &&
        html`<input type="search" aria-label="Find a move" placeholder="Find a move" value=${sought}
          onInput=${({ target }) => setSought(target.value)} />`
      }
      ${sought.trim() ? results() : whole()}
    </div>
  `;
}

/** The rolls that one player may ask another for. A GM asks from the move's own form. */
function Requests() {
  const { api, campaign, game, me, isGm } = useTable();
  const others = campaign.characters.filter(({ memberId }) => memberId && memberId !== me.id);
  if (isGm || others.length === 0) return null;
  const fields = [
    { key: "characterId", label: "Who", kind: "one", options: asOptions(others), required: true },
    { ...NOTE, label: "What for?" },
  ];
  const request = ({ key, name }) => html`
    <${Ask} key=${key} label="Ask another to play ${name}" fields=${fields} submit="Ask"
      act=${(values) => api.post(`moves/${key}/request`, filled(fields, values))} />
  `;
  const moves = game.moves.filter((move) => move.playersMayAsk);
  return html`<div class="buttons">${moves.map(request)}</div>`;
}

function MovesOf({ character }) {
  const [{ picked, last }, setPick] = useTabState(`${character.id}.move`, {});
  const { entries, error } = usePlayable(character);
  const entry = entries.find(({ key }) => key === picked);
  if (entry) {
    return html`
      <${MoveForm} entry=${entry} character=${character} close=${() => setPick({ last: picked })} />
    `;
  }
  return html`
    <${Refused} error=${error} />
    <${MoveList} character=${character} entries=${entries} last=${last}
      pick=${(key) => setPick({ picked: key })} />
    <${Requests} />
  `;
}

export function Moves({ character, choose }) {
  const { campaign, controls } = useTable();
  const options = asOptions(campaign.characters.filter(controls));
  const playingAs = { label: "Playing as", kind: "one", options, required: true, compact: true };
  return html`
    <section class="card" aria-label="Moves">
      <header>
        <h2>Moves</h2>
        ${
          options.length > 1 &&
          html`<${Field} field=${playingAs} value=${character.id} set=${choose} />`
        }
      </header>
      <${MovesOf} key=${character.id} character=${character} />
    </section>
  `;
}
