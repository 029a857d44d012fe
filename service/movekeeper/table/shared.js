// What the characters have in common, such as a party's supply or a crew's heat.

import { Box, editOf, entriesOf, fieldOf, inGroups, isFixed, valuesOf, wordsOf } from "./entries.js";
import { Ask } from "./forms.js";
import { Folded } from "./laid-out.js";
import { patchOf } from "./schema.js";
import { Track, Values } from "./values.js";
import { html, useTable } from "./view.js";

function Entries({ entries }) {
  const table = useTable();
  const { api, campaign, isGm } = table;
  const of = (list) => entries.filter((entry) => entry.list === list);
  const may = (entry) => isGm && !isFixed(entry);
  function counter(entry) {
    const { key, label, value, min, max } = entry;
    const move = (by) =>
      api.patch("", { scores: { [key]: value + by }, expectedVersion: campaign.version });
    return html`<${Track} key=${key} label=${label} value=${value} min=${min} max=${max}
      move=${may(entry) && move} />`;
  }
  function box(entry) {
    const set = (on) => api.patch("", { flags: { [entry.key]: on } });
    return html`<${Box} key=${entry.key} entry=${entry} set=${may(entry) && set} />`;
  }
  const texts = of("texts").map((entry) => ({ ...entry, kind: "text" }));
  const words = Object.fromEntries(texts.map((entry) => [entry.key, wordsOf(entry, table)]));
  return html`
    ${of("scores").map(counter)}
    ${of("flags").length > 0 && html`<div class="boxes">${of("flags").map(box)}</div>`}
    <${Values} fields=${texts} values=${words} />
  `;
}

function EditTexts({ texts }) {
  const table = useTable();
  const fields = texts.map((entry) => fieldOf(entry, table));
  const save = (values, before) =>
    table.api.patch("", {
      ...editOf(texts, patchOf(fields, before, values)),
      expectedVersion: table.campaign.version,
    });
  return html`
    <${Ask} label="Edit" name="Edit what is shared" fields=${fields} current=${valuesOf(texts)}
      submit="Save" act=${save} />
  `;
}

export function Shared() {
  const { campaign, game, isGm } = useTable();
  const all = entriesOf(campaign, game.sharedFields).map((entry) => ({
    ...entry,
    label: entry.gmOnly ? `${entry.label} (GM only)` : entry.label,
    group: entry.quiet ? "Bookkeeping" : entry.group,
  }));
  // Players see only the boxes that are ticked.
  const shown = all.filter(({ list, value }) => isGm || list === "scores" || value);
  const texts = all.filter((entry) => entry.list === "texts" && !isFixed(entry));
  if (shown.length === 0) return null;
  const fold = ([name, entries]) => html`
    <${Folded} key=${name} name=${name} wanted=${entries.some(({ value, quiet }) => value && !quiet)}>
      <${Entries} entries=${entries} />
    <//>
  `;
  return html`
    <section class="card shared" aria-label="Shared">
      <header>
        <h2>Shared</h2>
        ${isGm && texts.length > 0 && html`<${EditTexts} texts=${texts} />`}
      </header>
      <${Entries} entries=${shown.filter(({ group }) => !group)} />
      ${inGroups(shown.filter(({ group }) => group)).map(fold)}
    </section>
  `;
}
