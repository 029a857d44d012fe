// The form of one move: its inputs, its odds, and the buttons that make it or ask for it.

import { useRef } from "preact/hooks";
import { Form, useFocus } from "./forms.js";
import { Odds } from "./odds.js";
import { explained, stillOffered } from "./options.js";
import { Prose } from "./prose.js";
import { fieldsOf, filled, ID_PATTERN, same } from "./schema.js";
import { html, useTable } from "./view.js";
import { asOptions, byId, titleOf } from "./words.js";

const NOT_ASKED = ["expectedVersion", "characterId", "dice", "enterAllDice", "note"];
const EDGES = ["advantage", "disadvantage"];
const AUDIENCES = { TABLE: "The table", GM_AND_ME: "The GM and me", GM: "Only the GM" };

export const NOTE = { key: "note", label: "What do you do?", kind: "text" };
export const BY_HAND = { key: "dice", label: "Roll real dice", kind: "boolean" };

export const mayEnterDice = ({ campaign: { settings }, isGm }) =>
  settings.enteredDice === "ANYONE" || (settings.enteredDice === "GM" && isGm);

/** Inputs that most rolls leave as they are. Those that a game's file declares have a title. */
function isRare({ key, kind, required, initial, titled }, game) {
  if (required || titled) return false;
  if (EDGES.includes(key)) return game.kinds.length > 0;
  return key === "audience" || kind === "number" || initial === true;
}

/** With only one thing to pick, the rules take that and ask nothing. */
function askedLater(field) {
  if (field.kind !== "one") return { ...field, hint: "Leave it empty to be asked later." };
  const only = field.options.length === 1 ? field.options[0].key : null;
  return { ...field, hint: undefined, none: "Ask me later", initial: only, implied: only };
}

function inputsOf(move, { choices, defaults, unused }, character, { game, campaign }) {
  const things = [...campaign.characters, ...campaign.threats];
  function optionsOf(key, schema) {
    if (key === "audience")
      return Object.entries(AUDIENCES).map(([key, label]) => ({ key, label }));
    const listed =
      choices.find((choice) => choice.input === key)?.options ??
      schema.enum?.map((each) => ({ key: each, label: titleOf(each) }));
    if (schema.pattern !== ID_PATTERN) {
      return listed && explained(listed, { game, character, rolled: key === "stat" });
    }
    return listed?.filter((option) => byId(things, option.key)) ?? asOptions(campaign.characters);
  }
  function worded(field) {
    if (field.key === "audience") return { ...field, label: "Who sees it" };
    if (field.key === "stat") return { ...field, hint: undefined };
    if (field.key === "claims")
      return { ...field, label: "Does any of this apply?", hint: undefined };
    if (field.askedLater) return askedLater(field);
    const hint = field.hint?.replace("Leave it out for", "Pick None for");
    return { ...field, hint, initial: defaults[field.key] ?? field.initial };
  }
  const rank = ({ key, options }) => (key === "stat" ? 0 : options ? 1 : 2);
  const fields = fieldsOf(move.inputSchema, optionsOf)
    .filter(({ key }) => !NOT_ASKED.includes(key) && !unused.includes(key))
    .filter(({ key, options }) => key !== "claims" || options)
    .map(worded);
  // A file's inputs stay in its order, where one may lead to the next.
  const own = fields.filter(({ titled }) => titled);
  const common = fields.filter(({ titled }) => !titled).sort((a, b) => rank(a) - rank(b));
  const first = common.filter(({ key }) => ["stat", "targetId"].includes(key));
  return own.length ? [...new Set([...first, ...own, ...common])] : common;
}

/** `entry` is one of those of `usePlayable`. */
export function MoveForm({ entry, character, close }) {
  const table = useTable();
  const { api, campaign, game, me, isGm, showResult } = table;
  const { move } = entry;
  // A move that cannot be played just now has no choices, and its form should keep its last ones.
  const lastOpen = useRef();
  if (entry.playable) lastOpen.current = entry;
  const inputs = lastOpen.current ? inputsOf(move, lastOpen.current, character, table) : [];

  const rolls = move.outcomes.length > 0;
  const usual = [
    ...inputs.filter((field) => !isRare(field, game)),
    ...(move.purpose ? [] : [NOTE]),
  ];
  const rare = [
    ...(rolls && mayEnterDice(table) ? [BY_HAND] : []),
    ...inputs.filter((field) => isRare(field, game)),
  ];
  const more = { key: "more", label: "More options", kind: "group", fields: rare, folded: true };
  const fields = [...usual, more];

  function requestOf(entered) {
    const values = stillOffered(fields, entered);
    const { dice, ...given } = { ...filled(usual, values), ...filled(rare, values.more) };
    for (const [key, usually] of Object.entries(lastOpen.current?.defaults ?? {})) {
      if (same(given[key], usually)) delete given[key];
      else if (Array.isArray(usually) && inputs.some((each) => each.key === key)) given[key] ??= [];
    }
    for (const { key, implied } of inputs) if (implied && given[key] === implied) delete given[key];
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
    if (!entry.playable && !busy) return html`<p class="refusal">${entry.reason}</p>`;
    const { note, enterAllDice, ...request } = requestOf(values);
    const missing = inputs.find((field) => field.required && !(field.key in request));
    return (
      rolls &&
      html`<${Odds} move=${move} path="moves/${move.key}/odds" body=${request} missing=${missing}
        held=${busy} />`
    );
  }
  return html`
    <${Form} fields=${fields} actions=${actions} close=${close} preview=${odds}
      unchecked=${asking} draft="${character.id} ${move.key}" label=${move.name}>
      <h3 tabindex="-1" ref=${useFocus()}>${move.name}</h3>
      <${Prose} text=${move.trigger} of=${move.name} kind="trigger" />
      ${move.leaves && html`<small>Left to the table: ${move.leaves}</small>`}
    <//>
  `;
}
