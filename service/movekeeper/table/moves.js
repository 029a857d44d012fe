// The moves that a character can make, and the form of the one that is picked.

import { useLayoutEffect, useRef } from "preact/hooks";
import { allMoves } from "./dice.js";
import { useTabState } from "./drafts.js";
import { Field } from "./fields.js";
import { Ask, Form, useFocus } from "./forms.js";
import { Odds } from "./odds.js";
import { Refused } from "./requests.js";
import { fieldsOf, filled, ID_PATTERN } from "./schema.js";
import { focusIsLost, html, useReading, useTable } from "./view.js";
import { asOptions, byId } from "./words.js";

const NOT_ASKED = ["expectedVersion", "characterId", "dice", "enterAllDice", "note"];
const NOTE = { key: "note", label: "What do you do?", kind: "text" };
const BY_HAND = { key: "dice", label: "Roll real dice", kind: "boolean" };

/** Inputs that most rolls leave as they are. */
const isRare = ({ key, kind, required, initial }) =>
  !required && (key === "audience" || kind === "number" || initial === true);

function MoveForm({ move, character, playable, close }) {
  const { api, campaign, me, isGm, showResult } = useTable();
  // A move that cannot be played just now has no choices, and its form should keep its last ones.
  const choices = useRef();
  if (playable.playable || !choices.current) choices.current = playable.choices;
  const optionsOf = (key, schema) =>
    choices.current.find((choice) => choice.input === key)?.options ??
    (schema.pattern === ID_PATTERN ? asOptions(campaign.characters) : undefined);
  const inputs = fieldsOf(move.inputSchema, optionsOf)
    .filter((field) => !NOT_ASKED.includes(field.key))
    .sort((one, other) => Boolean(other.options) - Boolean(one.options));

  const rolls = move.outcomes.length > 0;
  const { enteredDice } = campaign.settings;
  const byHand = rolls && (enteredDice === "ANYONE" || (enteredDice === "GM" && isGm));
  const usual = [...inputs.filter((field) => !isRare(field)), NOTE];
  const rare = [...(byHand ? [BY_HAND] : []), ...inputs.filter(isRare)];
  const more = { key: "more", label: "More options", kind: "group", fields: rare };

  function requestOf(values) {
    const { dice, ...given } = { ...filled(usual, values), ...filled(rare, values.more) };
    return { characterId: character.id, ...given, enterAllDice: dice || undefined };
  }
  const actions = {
    [rolls ? "Roll" : "Make the move"]: (values) =>
      api.post(`moves/${move.key}`, requestOf(values)).then(showResult),
  };
  const player = byId(campaign.members, character.memberId);
  // A choice that the GM leaves open is put to the player.
  const asking = player && `Ask ${player.label} to roll`;
  if (isGm && rolls && !move.gmOnly && player && player !== me) {
    actions[asking] = (values) => api.post(`moves/${move.key}/request`, requestOf(values));
  }
  function odds(values, busy) {
    const request = requestOf(values);
    const missing = inputs.find((field) => field.required && !(field.key in request));
    if (!playable.playable && !busy) return html`<p class="refusal">${playable.reason}</p>`;
    return (
      rolls && html`<${Odds} move=${move} request=${request} missing=${missing} held=${busy} />`
    );
  }
  return html`
    <${Form} fields=${[...usual, more]} actions=${actions} close=${close} preview=${odds}
      unchecked=${asking} draft="${character.id} ${move.key}" label=${move.name}>
      <h3 tabindex="-1" ref=${useFocus()}>${move.name}</h3>
      <p class="trigger">${move.trigger}</p>
    <//>
  `;
}

function MoveList({ entries, pick, last }) {
  const list = useRef();
  useLayoutEffect(() => {
    if (!last || !focusIsLost()) return;
    list.current.querySelector(`[value="${last}"]`)?.focus({ preventScroll: true });
  }, []);
  const ready = entries.filter((entry) => entry.playable);
  const blocked = entries.filter((entry) => !entry.playable);
  const button = ({ move, followUp }) => html`
    <button key=${move.key} value=${move.key} class="move ${followUp ? "follow-up" : ""}"
      aria-label=${move.name} aria-description=${move.trigger} onClick=${() => pick(move.key)}>
      <strong>${move.name}</strong> <small>${move.trigger}</small>
    </button>
  `;
  return html`
    <div class="moves" ref=${list}>
      ${ready.sort((one, other) => other.followUp - one.followUp).map(button)}
    </div>
    ${
      blocked.length > 0 &&
      html`
      <details>
        <summary>Not open now (${blocked.length})</summary>
        <dl class="blocked">
          ${blocked.map(({ name, reason }) => html`<dt>${name}</dt><dd>${reason}</dd>`)}
        </dl>
      </details>
    `
    }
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
  const moves = allMoves(game).filter((move) => move.playersMayAsk);
  return html`<div class="buttons">${moves.map(request)}</div>`;
}

function MovesOf({ character }) {
  const { api, campaign, game } = useTable();
  const [{ picked, last }, setPick] = useTabState(`${character.id}.move`, {});
  const { value, error } = useReading(
    () => api.get(`characters/${character.id}/moves`),
    [campaign.version],
  );
  const entries = (value?.moves ?? [])
    .map((entry) => ({ ...entry, move: allMoves(game).find((move) => move.key === entry.key) }))
    .filter(({ move }) => move && !move.automatic);
  const entry = entries.find(({ key }) => key === picked);
  if (entry) {
    return html`
      <${MoveForm} move=${entry.move} character=${character} playable=${entry}
        close=${() => setPick({ last: picked })} />
    `;
  }
  return html`
    <${Refused} error=${error} />
    <${MoveList} entries=${entries} last=${last} pick=${(key) => setPick({ picked: key })} />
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
