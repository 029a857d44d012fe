// The scores, flags and texts of a sheet or a card, in a game that is a file.

import { Refused } from "./requests.js";
import { useTaps } from "./taps.js";
import { html } from "./view.js";
import { asOptions, byId } from "./words.js";

const LISTS = ["scores", "flags", "texts"];

/** Each has its `list`, its `path` as a secret, and all that `described` says of it. */
export function entriesOf(holder, described = []) {
  const known = new Map(described.map((field) => [field.key, field]));
  return LISTS.flatMap((list) =>
    holder[list].map((entry, at) => ({
      ...entry,
      ...known.get(entry.key),
      list,
      path: `${list}.${at}`,
    })),
  );
}

/** The entries that a new card of a deck will have, with no values yet. */
export const blankEntries = (described) =>
  described.map((field) => ({
    ...field,
    list: { NUMBER: "scores", FLAG: "flags" }[field.fieldType] ?? "texts",
  }));

/** Whether the rules leave it no room to be anything else. */
export const isFixed = ({ computed, min, max }) => computed || (min !== undefined && min === max);

export const mayChange = (entry, { isGm }) => !isFixed(entry) && (isGm || !entry.locked);

export const valuesOf = (entries) =>
  Object.fromEntries(entries.map(({ key, value }) => [key, value]));

/** The field of a form for an entry. */
export function fieldOf(entry, { campaign }) {
  const { key, label, text, list, fieldType, min, max, options, value } = entry;
  const field = { key, label, hint: text ?? undefined };
  if (list === "scores") return { ...field, kind: "number", min, max };
  if (list === "flags") return { ...field, kind: "boolean" };
  if (fieldType === "CHOICE") {
    return { ...field, kind: "one", options: options.map((each) => ({ key: each, label: each })) };
  }
  if (fieldType === "CHARACTER") {
    const named = campaign.characters.filter(({ id, hidden }) => !hidden || id === value);
    return { ...field, kind: "one", options: asOptions(named), none: "Nobody" };
  }
  return { ...field, kind: fieldType === "DICE" ? "text" : "prose" };
}

/** Values by their keys, as an edit gives them: in `scores`, `flags` and `texts`. */
export function editOf(entries, changes) {
  const edit = {};
  for (const { key, list } of entries.filter(({ key }) => key in changes)) {
    edit[list] = { ...edit[list], [key]: changes[key] };
  }
  return edit;
}

/** A text's value for reading. */
export const wordsOf = ({ fieldType, value }, { campaign }) =>
  fieldType === "CHARACTER" && value
    ? (byId(campaign.characters, value)?.label ?? "Somebody unknown")
    : value;

/** Pairs of a heading and its entries. Those in no group have the heading "". */
export function inGroups(entries) {
  const names = new Set(entries.map(({ group }) => group ?? ""));
  return [...names].map((name) => [name, entries.filter(({ group }) => (group ?? "") === name)]);
}

/** A flag. `set(value)` is given to those who may tick it. */
export function Box({ entry: { label, value, text }, name = label, set }) {
  const move = (by) => set(by > 0);
  const { shown, tap, error } = useTaps({
    label: name,
    value: Number(value),
    min: 0,
    max: 1,
    move,
  });
  return html`
    <label class="box" title=${text}>
      <input type="checkbox" aria-label=${name} checked=${shown === 1} disabled=${!set}
        onChange=${({ target }) => tap(Number(target.checked) - shown)} />
      <span>${label}</span>
    </label>
    <${Refused} error=${error} />
  `;
}
