// The values of a sheet or a threat, for reading.

import { Refused } from "./requests.js";
import { tidy } from "./schema.js";
import { Secret } from "./secrets.js";
import { useTaps } from "./taps.js";
import { html } from "./view.js";
import { signed } from "./words.js";

const MOST_PIPS = 12;
const LONGEST_BAR = 200;
// Files write this for a number that has no real limit.
export const NO_LIMIT = 99;

/** The − and + of a number. `tap` and `shown` are those of `useTaps`. */
export function Steps({ name, shown, min, max, tap }) {
  const step = (by, sign, word, end) => html`
    <button type="button" class="step" aria-label="${word} ${name}" aria-disabled=${shown === end}
      onClick=${() => tap(by)}>${sign}</button>
  `;
  return html`${step(-1, "−", "Lower", min)} ${step(1, "+", "Raise", max)}`;
}

/**
 * Pips fill outwards from zero. A short track shows its empty ones too, and a longer one is a bar.
 * `move(by)` is given to those who may change it. `name` is for a screen reader.
 */
export function Track({ label, name = label, value: saved, min = 0, max, move }) {
  const { shown: value, tap, busy, error } = useTaps({ label: name, value: saved, min, max, move });
  const short = max - Math.min(min, 0) <= MOST_PIPS;
  const bar = !short && max <= LONGEST_BAR && max !== NO_LIMIT;
  const side = (sign, end) =>
    Array.from(
      { length: short ? sign * end : value > MOST_PIPS ? 0 : Math.min(sign * value, MOST_PIPS) },
      (_, at) => html`<i class=${at < sign * value ? "full" : ""} />`,
    );
  const pips = [
    ...side(-1, min).reverse(),
    min < 0 && (short || value < 0) && html`<span class="zero" />`,
    ...side(1, max),
  ];
  const spoken = `${name}: ${value}${(short || bar) && min >= 0 ? ` of ${max}` : ""}`;
  const along = (number) => `${(100 * (number - Math.min(min, 0))) / (max - Math.min(min, 0))}%`;
  const fill = {
    left: along(Math.min(value, 0)),
    right: `calc(100% - ${along(Math.max(value, 0))})`,
  };
  return html`
    <div class="track" aria-busy=${busy}>
      <span class="name">${label}</span>
      <span class="pips" role="img" aria-label=${spoken}>
        ${bar ? html`<span class="gauge"><span style=${fill} /></span>` : pips}
      </span>
      <b aria-hidden="true">
        ${min < 0 ? signed(value) : value}${bar && min >= 0 && html`<small>/${max}</small>`}
      </b>
      ${move && html`<${Steps} name=${name} shown=${value} min=${min} max=${max} tap=${tap} />`}
      <${Refused} error=${error} />
    </div>
  `;
}

const isFilled = (field, value) => ![null, false].includes(tidy(field, value));

const shown = (fields, values) =>
  fields
    .filter((field) => field.kind !== "key" && isFilled(field, values[field.key]))
    .map((field) => ({ field, value: values[field.key] }));

// A sheet may hold the id of an NPC who is hidden from this reader.
const labelOf = (field, key) => field.options.find((each) => each.key === key)?.label ?? "Unknown";

/** One row of a list, in a line: "Brave · Marks 2". */
function lineOf(field, value) {
  if (field.line) return field.line(value);
  if (field.kind === "one") return labelOf(field, value);
  if (field.kind !== "group") return value;
  const part = ({ field, value }) => {
    if (field.kind === "boolean") return field.label;
    return field.kind === "number" ? `${field.label} ${value}` : lineOf(field, value);
  };
  // An option that nobody picked says nothing.
  const isUsual = ({ field, value }) => field.kind === "one" && value === field.initial;
  const parts = shown(field.fields, value).filter((each) => !isUsual(each));
  return parts.map(part).join(" · ") || "Not yet described";
}

function Entries({ field, entries, secrets }) {
  function entry(value, at) {
    if (!isFilled(field.item ?? {}, value)) return null;
    const line = field.item ? lineOf(field.item, value) : labelOf(field, value);
    const path = `${field.key}.${at}`;
    if (!secrets?.paths.includes(path)) return html`<li class="tag">${line}</li>`;
    return html`
      <li key=${path + line} class="buttons">
        <span class="tag">${line}</span>
        <${Secret} secrets=${secrets} path=${path} what=${line} />
      </li>
    `;
  }
  return html`<ul class="tags">${entries.map(entry)}</ul>`;
}

function Value({ field, value, secrets, nested }) {
  if (!isFilled(field, value)) return field.kind === "boolean" ? "No" : "None";
  if (field.kind === "group" && !nested) {
    return html`<${Values} fields=${field.fields} values=${value} nested />`;
  }
  if (field.kind === "boolean") return "Yes";
  if (!Array.isArray(value)) return lineOf(field, value);
  return html`<${Entries} field=${field} entries=${value} secrets=${secrets} />`;
}

/** Whatever is filled in, and whatever has been emptied in secret. */
export function Values({ fields, values, secrets, nested }) {
  const isSecret = ({ key }) => secrets?.paths.includes(key);
  const isShown = (field) => isSecret(field) || shown([field], values).length > 0;
  const mark = ({ key, label }) => html`
    <div class="buttons"><${Secret} secrets=${secrets} path=${key} what=${label} /></div>
  `;
  const row = (field) => html`
    <div key=${field.key} class=${nested ? "" : field.kind}>
      <dt>${field.label}</dt>
      <dd>
        <${Value} field=${field} value=${values[field.key]} secrets=${secrets} nested=${nested} />
        ${isSecret(field) && mark(field)}
      </dd>
    </div>
  `;
  return html`<dl class="values">${fields.filter(isShown).map(row)}</dl>`;
}
