// The sheet of a game that is a file, laid out by that file's fields and their groups.

import { useLayoutEffect, useRef } from "preact/hooks";
import { kindOf } from "./catalogue.js";
import { Box, entriesOf, inGroups, isFixed, mayChange, wordsOf } from "./entries.js";
import { SecretNumbers } from "./secrets.js";
import { Track, Values } from "./values.js";
import { html, useTable } from "./view.js";
import { signed } from "./words.js";

const MOST_DOTS = 6;

const numberOf = ({ value, min }) => (min < 0 ? signed(value) : value);

const Headed = ({ name, children }) =>
  name ? html`<div role="group" aria-label=${name}><h4>${name}</h4>${children}</div>` : children;

/** It opens once it is `wanted`, and only a person closes it. */
export function Folded({ name, wanted, children }) {
  const details = useRef();
  useLayoutEffect(() => void (details.current.open ||= wanted), [wanted]);
  return html`<details class="folded" ref=${details}><summary>${name}</summary>${children}</details>`;
}

/** A group of stats that start from nothing is a column of dots, and any other a row of tiles. */
function Stats({ name, stats, all }) {
  if (name && stats.every(({ min, max }) => min === 0 && max <= MOST_DOTS)) {
    const row = ({ key, label, value, max }) =>
      html`<${Track} key=${key} label=${label} value=${value} max=${max} />`;
    return html`<${Headed} name=${name}><div class="dots">${stats.map(row)}</div><//>`;
  }
  function tile(stat) {
    const added = all.find(({ key }) => key === stat.adds);
    return html`
      <div key=${stat.key} title=${stat.text}>
        <dt>${stat.label}</dt>
        <dd>${added ? html`${signed(added.value)} <small>${stat.value}</small>` : numberOf(stat)}</dd>
      </div>
    `;
  }
  return html`<${Headed} name=${name}><dl class="stats">${stats.map(tile)}</dl><//>`;
}

export function LaidOut({ character, secrets, patch }) {
  const table = useTable();
  const all = entriesOf(character.sheet, kindOf(table.game, character.sheet)?.fields);
  const added = new Set(all.map(({ adds }) => adds));
  const may = (entry) => table.controls(character) && mayChange(entry, table);

  function counter(entry) {
    const { key, label, value, min, max } = entry;
    const move = (by) => patch({ deltas: [{ counter: key, by }] });
    return html`<${Track} key=${key} label=${label} value=${value} min=${min} max=${max}
      move=${may(entry) && move} />`;
  }
  function box(entry) {
    const set = (on) => patch({ sheet: { flags: { [entry.key]: on } } });
    return html`<${Box} key=${entry.key} entry=${entry} set=${may(entry) && set} />`;
  }
  // Past the first, a group starts folded unless something in it is ticked.
  function boxes([name, flags], at) {
    const row = html`<div class="boxes">${flags.map(box)}</div>`;
    return name && at > 0
      ? html`<${Folded} key=${name} name=${name} wanted=${flags.some(({ value }) => value)}>${row}<//>`
      : html`<${Headed} name=${name}>${row}<//>`;
  }
  const figure = ({ key, label, value, text }) =>
    html`<div key=${key} title=${text}><dt>${label}</dt><dd>${value}</dd></div>`;

  function part(entries) {
    const of = (list) => entries.filter((entry) => entry.list === list);
    const stats = of("scores").filter(({ kind }) => kind === "STAT");
    const numbers = of("scores").filter(({ kind, key }) => kind !== "STAT" && !added.has(key));
    // Others see only what is ticked.
    const flags = of("flags").filter((flag) => flag.value || may(flag));
    const texts = of("texts").map((entry) => ({ ...entry, kind: "text" }));
    const words = Object.fromEntries(texts.map((entry) => [entry.key, wordsOf(entry, table)]));
    return html`
      ${inGroups(stats).map(
        ([name, some]) => html`<${Stats} name=${name} stats=${some} all=${all} />`,
      )}
      <dl class="figures">${numbers.filter(isFixed).map(figure)}</dl>
      ${inGroups(numbers.filter((entry) => !isFixed(entry))).map(
        ([name, some]) => html`<${Headed} name=${name}><div>${some.map(counter)}</div><//>`,
      )}
      ${inGroups(flags).map(boxes)}
      <${Values} fields=${texts} values=${words} />
    `;
  }
  const quiet = all.filter((entry) => entry.quiet);
  return html`
    ${part(all.filter((entry) => !entry.quiet))}
    ${
      quiet.length > 0 &&
      table.controls(character) &&
      html`<details class="folded bookkeeping"><summary>Bookkeeping</summary>${part(quiet)}</details>`
    }
    <${SecretNumbers} secrets=${secrets} numbers=${all} />
  `;
}
