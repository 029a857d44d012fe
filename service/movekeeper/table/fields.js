// A control for each kind of field. schema.js lists the kinds.

import { useId, useState } from "preact/hooks";
import { isLong, openingOf } from "./prose.js";
import { blank } from "./schema.js";
import { html } from "./view.js";
import { matching } from "./words.js";

const MOST_CHIPS = 24;
const LONGEST_CHIP = 26;
const MOST = 999_999_999;

const Hint = ({ field, id }) => field.hint && html`<small id="${id}-hint">${field.hint}</small>`;

const describedBy = (field, id) => (field.hint ? `${id}-hint` : undefined);

const common = (field, id) => ({
  id,
  required: field.required && !field.unchecked,
  "aria-describedby": describedBy(field, id),
});

function Labelled({ field, id, children }) {
  return html`
    <div class="field ${field.kind}">
      <label for=${id} class=${field.unlabelled ? "unseen" : ""}>${field.label}</label>
      ${children}
      <${Hint} field=${field} id=${id} />
    </div>
  `;
}

function Grouped({ field, id, children }) {
  return html`
    <fieldset class="field ${field.kind}" aria-describedby=${describedBy(field, id)}>
      <legend class=${field.unlabelled ? "unseen" : ""}>${field.label}</legend>
      ${children}
      <${Hint} field=${field} id=${id} />
    </fieldset>
  `;
}

function Words({ field, id, value, set }) {
  const control = {
    ...common(field, id),
    value: value ?? "",
    maxLength: field.max,
    autocomplete: "off",
    onInput: (event) => set(event.target.value),
  };
  return html`
    <${Labelled} field=${field} id=${id}>
      ${
        field.kind === "prose"
          ? html`<textarea rows="2" ...${control} />`
          : html`<input type=${field.secret ? "password" : "text"} ...${control} />`
      }
    <//>
  `;
}

/** The buttons are for phones, whose number pads may have no minus. A keyboard has its arrows. */
function Stepper({ field, id, value, set }) {
  // The rules can take a number past what may be entered, and that must not block the form.
  const [first] = useState(value);
  const min = Math.min(field.min ?? -MOST, first ?? MOST);
  const max = Math.max(field.max ?? MOST, first ?? -MOST);
  const step = (by, sign, word) => html`
    <button type="button" tabindex="-1" aria-label="${word} ${field.label}"
      onClick=${() => set(Math.min(max, Math.max(min, Number(value) + by)))}>${sign}</button>
  `;
  const typed = ({ target }) => set(target.value === "" ? null : target.valueAsNumber);
  return html`
    <${Labelled} field=${field} id=${id}>
      <div class="stepper">
        ${step(-1, "−", "Lower")}
        <input type="number" ...${common(field, id)} min=${min} max=${max} value=${value ?? ""}
          onInput=${typed} />
        ${step(1, "+", "Raise")}
      </div>
    <//>
  `;
}

function Tick({ field, id, value, set }) {
  return html`
    <div class="field boolean">
      <input type="checkbox" id=${id} aria-describedby=${describedBy(field, id)}
        checked=${Boolean(value)} onChange=${(event) => set(event.target.checked)} />
      <label for=${id}>${field.label}</label>
      <${Hint} field=${field} id=${id} />
    </div>
  `;
}

/** One with much to say shows how that begins, and all of it below once it is picked. */
function Chip({ id, group, option: { label, aside, about }, input }) {
  return html`
    <label class="chip">
      <input name=${group} aria-labelledby=${id}
        aria-describedby=${aside || about ? `${id}-more` : undefined} ...${input} />
      <span>
        <span id=${id}>${label}</span>
        ${aside && html`<b id="${id}-more">${aside}</b>`}
        ${about && html`<small id="${id}-more">${openingOf(about)}</small>`}
      </span>
    </label>
    ${
      input.checked &&
      isLong(about ?? "") &&
      html`<article class="rules-text in-full" tabindex="0" aria-label="All about ${label}">
        ${about}
      </article>`
    }
  `;
}

/** Of a long list, it shows what is picked and the first that match a search. */
function Chips({ field, id, options, chip }) {
  const [sought, setSought] = useState("");
  const [all, setAll] = useState(false);
  const long = options.some(({ label, about }) => about || label.length > LONGEST_CHIP);
  const searched = options.length > MOST_CHIPS;
  const found = searched
    ? matching(options, sought, ({ label, about }) => [label, about])
    : options;
  const first = all || !searched ? found : found.slice(0, long ? MOST_CHIPS / 3 : MOST_CHIPS);
  const shown = [
    ...options.filter((each) => chip(each.key).checked && !first.includes(each)),
    ...first,
  ];
  return html`
    <${Grouped} field=${field} id=${id}>
      ${
        searched &&
        html`<input type="search" aria-label="Find among: ${field.label}" value=${sought}
          placeholder="Find among ${options.length}" onInput=${({ target }) => setSought(target.value)}
          onKeyDown=${(event) => event.key === "Enter" && event.preventDefault()} />`
      }
      <div class="chips ${long ? "long" : ""}">
        ${shown.map(
          (option) => html`
            <${Chip} key=${option.key} id="${id}-${options.indexOf(option)}" group=${id}
              option=${option} input=${chip(option.key)} />
          `,
        )}
      </div>
      ${
        found.length > first.length &&
        html`<button type="button" class="small quiet" onClick=${() => setAll(true)}>
          Show the other ${found.length - first.length}
        </button>`
      }
    <//>
  `;
}

function One({ field, id, value, set }) {
  const none = { key: null, label: field.none ?? "None" };
  const needed = field.required || Boolean(field.initial);
  const options = needed ? field.options : [none, ...field.options];
  const at = options.findIndex((option) => option.key === (value ?? null));
  // A pick that is no longer offered shows as none.
  const picked = at < 0 && !needed ? 0 : at;
  if (!field.compact) {
    const chip = (key) => ({
      type: "radio",
      required: needed && !field.unchecked,
      checked: key === options[picked]?.key,
      onChange: () => set(key),
    });
    return html`<${Chips} field=${field} id=${id} options=${options} chip=${chip} />`;
  }
  return html`
    <${Labelled} field=${field} id=${id}>
      <select ...${common(field, id)} value=${String(picked)}
        onChange=${(event) => set(options[event.target.value].key)}>
        ${options.map((option, at) => html`<option value=${at}>${option.label}</option>`)}
      </select>
    <//>
  `;
}

function Many({ field, id, value, set }) {
  const picked = (value ?? []).filter((key) => field.options.some((each) => each.key === key));
  const chip = (key) => ({
    type: "checkbox",
    checked: picked.includes(key),
    onChange: ({ target }) =>
      set(target.checked ? [...picked, key] : picked.filter((each) => each !== key)),
  });
  return html`<${Chips} field=${field} id=${id} options=${field.options} chip=${chip} />`;
}

function List({ field, id, value, set }) {
  const items = value ?? [];
  function add({ target }) {
    set([...items, blank(field.item)]);
    requestAnimationFrame(() =>
      target.previousElementSibling?.querySelector("input, textarea, select")?.focus(),
    );
  }
  const row = (item, at) => {
    const label = `${field.label} ${at + 1}`;
    return html`
      <div class="item">
        <${Field} field=${{ ...field.item, label, unlabelled: true }} value=${item}
          set=${(next) => set(items.with(at, next))} />
        <button type="button" class="quiet" aria-label="Remove ${label}"
          onClick=${() => set(items.toSpliced(at, 1))}>✕</button>
      </div>
    `;
  };
  return html`
    <${Grouped} field=${field} id=${id}>
      ${items.map(row)}
      <button type="button" class="small" aria-label="Add to ${field.label}" onClick=${add}
        hidden=${items.length >= field.max}>+ Add</button>
    <//>
  `;
}

function Group({ field, id, value, set }) {
  const inner = html`<${Fields} fields=${field.fields} values=${value ?? {}} set=${set} />`;
  const allNumbers = field.fields.every((each) => each.kind === "number");
  if (field.unlabelled || (allNumbers && !field.folded)) {
    return html`<${Grouped} field=${field} id=${id}>${inner}<//>`;
  }
  return html`
    <details class="field">
      <summary>${field.label}</summary>
      <${Grouped} field=${{ ...field, unlabelled: true }} id=${id}>${inner}<//>
    </details>
  `;
}

const CONTROLS = {
  text: Words,
  prose: Words,
  number: Stepper,
  boolean: Tick,
  one: One,
  many: Many,
  list: List,
  group: Group,
};

export function Field({ field, value, set }) {
  const id = useId();
  const Control = field.Control ?? CONTROLS[field.kind];
  if (!Control || field.readOnly || field.options?.length === 0) return null;
  return html`<${Control} field=${field} id=${id} value=${value} set=${set} />`;
}

export function Fields({ fields, values, set }) {
  return html`
    <div class="fields">
      ${fields.map(
        (field) => html`
          ${field.heading && html`<h4>${field.heading}</h4>`}
          <${Field} key=${field.key} field=${field} value=${values[field.key]}
            set=${(value) => set({ ...values, [field.key]: value })} />
        `,
      )}
    </div>
  `;
}
