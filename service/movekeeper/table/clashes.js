// Asking which side to keep, where two people changed the same thing.

import { Field } from "./fields.js";
import { alike } from "./merge.js";
import { html } from "./view.js";

function inWords(field, value) {
  if (alike(value, null)) return field.kind === "boolean" ? "no" : "nothing";
  if (value === true) return field.label ?? "yes";
  if (Array.isArray(value)) return value.map((each) => inWords(field.item ?? field, each)).join(", ");
  if (field.options) return field.options.find(({ key }) => key === value)?.label ?? "somebody";
  if (typeof value !== "object") return String(value).trim();
  return (field.fields ?? [])
    .filter(({ key, kind }) => kind !== "key" && !alike(value[key], null))
    .map((each) => `${each.kind === "number" ? `${each.label} ` : ""}${inWords(each, value[each.key])}`)
    .join(" · ");
}

/** `clashes` and `picks` are those of `merge`. */
export function Clashes({ clashes, picks, setPicks }) {
  function question({ id, field, labels, mine, theirs, both }) {
    const options = [
      { key: "mine", label: `Mine: ${inWords(field, mine)}` },
      { key: "theirs", label: `Theirs: ${inWords(field, theirs)}` },
      ...(both ? [{ key: "both", label: "Keep both" }] : []),
    ];
    const label = `${labels.join(", ") || "This"}: which stays?`;
    return html`
      <${Field} key=${id} field=${{ label, kind: "one", options, required: true }}
        value=${picks[id]} set=${(side) => setPicks({ ...picks, [id]: side })} />
    `;
  }
  return clashes.length > 0 && html`<div class="clashes">${clashes.map(question)}</div>`;
}
