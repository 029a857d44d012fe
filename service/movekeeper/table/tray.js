// The dice tray, for any roll that is not a move's.

import { useTabState } from "./drafts.js";
import { Form } from "./forms.js";
import { mayEnterDice } from "./move-form.js";
import { actingAs } from "./posts.js";
import { filled } from "./schema.js";
import { html, useReading, useTable } from "./view.js";
import { percent } from "./words.js";

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_BARS = 120;
const NOTE = { key: "note", label: "What for?", kind: "text" };
const FACES = {
  key: "faces",
  label: "Faces of real dice",
  kind: "text",
  hint: "If you rolled by hand: each die's face, in order, such as 3 5.",
};

/** A formula's dice, and the number that it ends by adding. */
function partsOf(formula) {
  const [, dice, bonus = "0"] = formula.trim().match(/^(.*?)\s*([+-]\s*\d+)?$/s);
  return [dice, Number(bonus.replace(/\s/g, ""))];
}

const joined = (dice, bonus) =>
  bonus ? `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`.trim() : dice;

/** A formula with one more die. It joins plain dice of its size, if there are any. */
function withDie(formula, sides) {
  const same = new RegExp(`(^|\\+)(\\s*)(\\d*)d${sides}(?=\\s*(?:[+-]|$))`, "i");
  if (!same.test(formula)) {
    const [dice, bonus] = partsOf(formula);
    return joined(dice ? `${dice} + d${sides}` : `d${sides}`, bonus);
  }
  return formula.replace(same, (_, sign, gap, count) => `${sign}${gap}${Number(count || 1) + 1}d${sides}`);
}

/** A formula whose closing number is moved by one. */
function withBonus(formula, by) {
  const [dice, bonus] = partsOf(formula);
  return joined(dice, bonus + by);
}

function Formula({ field, value, set }) {
  const formula = value ?? "";
  const key = (text, label, next) => html`
    <button type="button" aria-label=${label} onClick=${() => set(next)}>${text}</button>
  `;
  return html`
    <div class="field">
      <div class="keys">
        ${SIDES.map((sides) => key(`d${sides}`, `Add a d${sides}`, withDie(formula, sides)))}
        ${key("−1", "−1 to the roll", withBonus(formula, -1))}
        ${key("+1", "+1 to the roll", withBonus(formula, 1))}
        ${
          !formula && field.last
            ? key("↻", `As last time: ${field.last}`, field.last)
            : key("✕", "Empty the tray", "")
        }
      </div>
      <input aria-label=${field.label} placeholder="Tap dice, or type 4d6kh3 + 1" required
        maxLength="200" autocapitalize="off" autocomplete="off" value=${formula}
        onInput=${(event) => set(event.target.value)} />
    </div>
  `;
}

/** A formula that is half typed, or too large to count, simply has none. */
function Spread({ formula }) {
  const { api } = useTable();
  const whole = /^\s*\d*d\d+(k[hl]\d+)?(\s*[+-]\s*(\d*d\d+(k[hl]\d+)?|\d+))*\s*$/i.test(formula ?? "");
  const { value } = useReading(async () => (whole ? api.ask("rolls/odds", { formula }) : null), [formula]);
  const totals = value?.totals ?? [];
  const highest = Math.max(...totals.slice(0, MOST_BARS).map(({ probability }) => probability));
  const bar = ({ total, probability }) => html`
    <i title="${total}: ${percent(probability)}" style=${{ height: `${(100 * probability) / highest}%` }} />
  `;
  return html`
    <div class="spread">
      <div aria-hidden="true">${totals.length <= MOST_BARS && totals.map(bar)}</div>
      <small>
        ${value && `${totals[0].total} to ${totals.at(-1).total}, ${+value.mean.toFixed(1)} on average`}
      </small>
    </div>
  `;
}

export function Tray({ close, sent }) {
  const table = useTable();
  const { api, me, isGm } = table;
  const [last, setLast] = useTabState(`${me.id}.dice`);
  const seers = isGm
    ? { TABLE: "Everyone", GM: "GMs only" }
    : { TABLE: "Everyone", GM_AND_ME: "The GM and me", GM: "The GM, and not me" };
  const options = Object.entries(seers).map(([key, label]) => ({ key, label }));
  const rare = [
    actingAs(table, "Rolled for"),
    { key: "audience", label: "Who sees it", kind: "one", options, initial: "TABLE" },
    ...(mayEnterDice(table) ? [FACES] : []),
  ];
  const fields = [
    { key: "formula", label: "Dice to roll", kind: "text", Control: Formula, last },
    NOTE,
    { key: "more", label: "More options", kind: "group", fields: rare },
  ];
  async function roll(values) {
    const { faces, ...more } = filled(rare, values.more);
    if (faces && !/^[\d\s,]+$/.test(faces)) {
      throw new Error("Give the faces as whole numbers, with spaces between them.");
    }
    const body = { formula: values.formula, ...filled([NOTE], values), ...more };
    await api.post("rolls", { ...body, dice: faces?.match(/\d+/g)?.map(Number) });
    setLast(values.formula);
    sent();
  }
  return html`
    <${Form} fields=${fields} actions=${{ "Roll them": roll }}
      close=${close} preview=${({ formula }) => html`<${Spread} formula=${formula} />`} />
  `;
}
