// From the catalogue's JSON Schemas to fields, and from what people enter to what is sent.
//
// A field has a `key`, a `label` and a `kind`, and perhaps a `hint`, `required` and `initial`.
// One that is `unchecked` is left to the server to insist on. A `heading` is drawn above it.
// One that has a `Control` is drawn by that.
//   text, prose, boolean          nothing more
//   number                        `min` and `max`
//   one, many                     `options`, each with a `key`, a `label`, and perhaps a short
//                                 `aside` or a longer `about`. One of a named list of options
//                                 has that list's description as its `meaning`
//   list                          the field of each `item`, and `max`
//   group                         `fields`, and whether it is `folded` or `unlabelled`
//   key                           kept as it is, made up for a new entry, and never shown

import { randomKey } from "./api.js";
import { titleOf } from "./words.js";

export const ID_PATTERN = "^[A-Za-z0-9_-]+$";
const KEY_PATTERN = "^[a-z0-9]+(-[a-z0-9]+)*$";
const LONGEST_LINE = 200;

/** A description may start by repeating the title. */
function hintOf({ title, description }) {
  if (!title || !description?.startsWith(title)) return description;
  return description.slice(title.length).replace(/^\.?\s*/, "") || undefined;
}

/** The fields of an object's schema. `optionsOf(key, schema)` may name what a string can be. */
export function fieldsOf(root, optionsOf = () => undefined) {
  function properties(schema) {
    return Object.entries(schema.properties ?? {})
      .filter(([key]) => key !== "type")
      .map(([key, property]) => ({
        key,
        label: property.title ?? titleOf(key),
        titled: Boolean(property.title),
        hint: hintOf(property),
        required: schema.required?.includes(key) ?? false,
        initial: property.default ?? null,
        readOnly: property.readOnly,
        gmOnly: property["x-gm-only"],
        askedLater: property["x-asked-later"],
        ...shape(key, property),
      }));
  }

  function shape(key, property) {
    const arm = property.anyOf?.find((each) => each.type !== "null") ?? property;
    const schema = arm.$ref ? root.$defs[arm.$ref.split("/").at(-1)] : arm;
    if (schema.type === "object") return { kind: "group", fields: properties(schema) };
    if (schema.type === "boolean") return { kind: "boolean" };
    if (schema.type === "integer") {
      return { kind: "number", min: schema.minimum, max: schema.maximum };
    }
    if (schema.type === "array") {
      const item = shape(key, schema.items);
      if (item.kind === "one") return { kind: "many", options: item.options };
      return { kind: "list", item, max: schema.maxItems };
    }
    const options =
      optionsOf(key, schema) ?? schema.enum?.map((each) => ({ key: each, label: titleOf(each) }));
    if (options) return { kind: "one", options, meaning: schema.description };
    if (key === "key" && schema.pattern === KEY_PATTERN) return { kind: "key" };
    return { kind: schema.maxLength > LONGEST_LINE ? "prose" : "text", max: schema.maxLength };
  }

  return properties(root);
}

/** What a field holds before anybody has touched it. */
export function blank(field) {
  if (field.kind === "key") return randomKey().slice(0, 8);
  if (field.kind === "group") return mapFields(field.fields, blank);
  if (field.kind === "one" && field.required && field.options.length === 1) {
    return field.options[0].key;
  }
  return field.initial ?? null;
}

export const mapFields = (fields, valueOf) =>
  Object.fromEntries(fields.map((field) => [field.key, valueOf(field)]));

/** A value less its blank texts, rows and groups. Null if nothing is left. */
export function tidy(field, value) {
  if (value === null || value === undefined) return null;
  if (field.kind === "group") {
    const kept = filled(field.fields, value);
    return Object.values(kept).some((each) => each !== false) ? kept : null;
  }
  if (Array.isArray(value)) {
    const items = value.map((each) => tidy(field.item ?? {}, each)).filter((each) => each !== null);
    return items.length ? items : null;
  }
  return typeof value === "string" && !value.trim() ? null : value;
}

/** The values that somebody has given, for the body of a request. */
export function filled(fields, values) {
  const all = Object.entries(mapFields(fields, (field) => tidy(field, values[field.key])));
  return Object.fromEntries(all.filter(([, value]) => value !== null));
}

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Only what differs, as a PATCH means it: objects merge, lists are replaced, null clears. */
export function patchOf(fields, before, after) {
  const patch = {};
  for (const field of fields) {
    const [old, now] = [before, after].map((values) => tidy(field, values[field.key]));
    if (same(old, now)) continue;
    patch[field.key] = field.kind === "group" && old && now ? patchOf(field.fields, old, now) : now;
  }
  return patch;
}
