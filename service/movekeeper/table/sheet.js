// A character's sheet and its editor, drawn from the game's counters and its sheet's schema.

import { Form, NAME, REASON, useFocus } from "./forms.js";
import { fieldsOf, filled, ID_PATTERN, patchOf } from "./schema.js";
import { SecretNumbers, secretsOf } from "./secrets.js";
import { Track, Values } from "./values.js";
import { html, useTable } from "./view.js";
import { asOptions, signed, titleOf } from "./words.js";

const GM_NOTES = { key: "gmNotes", label: "GM notes", kind: "prose" };

/** What a GM decides about a character, besides their sheet. */
export function castingFields(campaign) {
  const options = asOptions(campaign.members.filter(({ role }) => role !== "SPECTATOR"));
  return [
    { key: "memberId", label: "Played by", kind: "one", options, none: "Nobody (an NPC)" },
    { key: "hidden", label: "Hidden from the players", kind: "boolean" },
  ];
}

/**
 * A sheet's fields and values, and its counters.
 *
 * A game that is all data has a list of scores that describe themselves. Its schema also takes
 * them as an object with any keys, which is how they are treated here.
 */
function readSheet(sheet, { game, campaign }) {
  function optionsOf(key, { pattern }) {
    const choices = game.sheetChoices.find(({ input }) => input === key);
    if (choices) return choices.options;
    if (pattern === ID_PATTERN) return asOptions(campaign.characters);
  }
  const fields = fieldsOf(game.sheetSchema, optionsOf);
  const open = fields.find((field) => field.fields?.length === 0);
  const scores = open ? sheet[open.key] : [];
  const values = { ...sheet };
  if (open) {
    open.fields = scores.map((score) => ({ ...score, kind: "number" }));
    open.hint = undefined;
    values[open.key] = Object.fromEntries(scores.map(({ key, value }) => [key, value]));
  }
  const counters = game.counters.map((counter) => {
    const score = scores.find(({ key }) => key === counter.key);
    const path = score ? [open.key, score.key] : counter.key.split(".");
    return {
      ...counter,
      field: fields.find(({ key }) => key === path[0]),
      // A score is a secret by itself, and any other number with the whole of its field.
      secret: score
        ? { path: `${open.key}.${scores.indexOf(score)}`, label: score.label }
        : { path: path[0], label: titleOf(path[0]) },
      label: score?.label ?? titleOf(path.at(-1)),
      heading: !score && path.length > 1 ? titleOf(path[0]) : "",
      value: path.reduce((holder, key) => holder?.[key], values),
    };
  });
  return { fields, values, counters: counters.filter(({ value }) => value !== undefined) };
}

export function Sheet({ character }) {
  const table = useTable();
  const { fields, values, counters } = readSheet(character.sheet, table);
  const stats = counters.filter((counter) => counter.isStat);
  const tracks = counters.filter((counter) => !counter.isStat);
  const rest = fields.filter((field) => !counters.some((counter) => counter.field === field));
  const patch = (changes) => table.api.patch(`characters/${character.id}`, changes);
  const secrets = secretsOf(character, table.controls(character) && patch);

  const stat = ({ label, value }) => html`<div><dt>${label}</dt><dd>${signed(value)}</dd></div>`;
  function track({ key, field, secret, ...counter }) {
    const mayMove = table.isGm || (table.controls(character) && !field.gmOnly);
    const move = (by) => patch({ deltas: [{ counter: key, by }] });
    return html`<${Track} key=${key} ...${counter} move=${mayMove && move} />`;
  }
  function trackGroup(heading) {
    const group = tracks.filter((counter) => counter.heading === heading);
    if (!heading) return html`<div>${group.map(track)}</div>`;
    return html`
      <details open=${group.some((counter) => counter.value)}>
        <summary>${heading}</summary>
        ${group.map(track)}
      </details>
    `;
  }
  return html`
    <dl class="stats">${stats.map(stat)}</dl>
    ${[...new Set(tracks.map((counter) => counter.heading))].map(trackGroup)}
    <${SecretNumbers} secrets=${secrets} numbers=${counters.map(({ secret }) => secret)} />
    <${Values} fields=${[...rest, GM_NOTES]} values=${{ ...values, gmNotes: character.gmNotes }}
      secrets=${secrets} />
  `;
}

export function SheetEditor({ character, close }) {
  const table = useTable();
  const { fields, values } = readSheet(character.sheet, table);
  const own = fields.filter((field) => !field.gmOnly);
  const kept = table.isGm ? fields.filter((field) => field.gmOnly) : [];
  const details = [NAME, ...(table.isGm ? [...castingFields(table.campaign), GM_NOTES] : [])];
  const form = [
    ...details,
    { key: "own", label: "Sheet", kind: "group", fields: own, unlabelled: true },
    ...(kept.length ? [{ key: "kept", label: "Kept by the GM", kind: "group", fields: kept }] : []),
    REASON,
  ];

  const save = (edited) =>
    table.api.patch(`characters/${character.id}`, {
      ...patchOf(details, character, edited),
      ...filled([REASON], edited),
      sheet: { ...patchOf(own, values, edited.own), ...patchOf(kept, values, edited.kept) },
      expectedVersion: character.version,
    });
  return html`
    <div class="editor" tabindex="-1" ref=${useFocus()}>
      <${Form} fields=${form} current=${{ ...character, own: values, kept: values }}
        draft="sheet ${character.id}" label=${character.label} actions=${{ Save: save }}
        close=${close} />
    </div>
  `;
}
