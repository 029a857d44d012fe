// A character's sheet, and its editor.

import { Decks } from "./cards.js";
import { Form, NAME, REASON, useFocus } from "./forms.js";
import { LaidOut } from "./laid-out.js";
import { filled, patchOf } from "./schema.js";
import { SecretNumbers, secretsOf } from "./secrets.js";
import { editable, isOfAFile, schemaFields } from "./sheet-fields.js";
import { Track, Values } from "./values.js";
import { html, useTable } from "./view.js";
import { asOptions, signed, titleOf } from "./words.js";

const GM_NOTES = { key: "gmNotes", label: "GM notes", kind: "prose" };
// A secret play may empty one of these, and then the whole of it is the secret.
const WHOLE_PARTS = ["playbook", "scores", "flags", "texts", "cards"].map((path) => ({
  path,
  label: titleOf(path),
}));

/** What a GM decides about a character, besides their sheet. */
export function castingFields(campaign) {
  const options = asOptions(campaign.members.filter(({ role }) => role !== "SPECTATOR"));
  return [
    { key: "memberId", label: "Played by", kind: "one", options, none: "Nobody (an NPC)" },
    { key: "hidden", label: "Hidden from the players", kind: "boolean" },
  ];
}

/** The game's counters, each with its value and the field of the schema that holds it. */
function countersOf(sheet, fields, game) {
  const counters = game.counters.map((counter) => {
    const path = counter.key.split(".");
    return {
      ...counter,
      field: fields.find(({ key }) => key === path[0]),
      // A number is a secret with the whole of its field.
      secret: { path: path[0], label: titleOf(path[0]) },
      label: titleOf(path.at(-1)),
      heading: path.length > 1 ? titleOf(path[0]) : "",
      value: path.reduce((holder, key) => holder?.[key], sheet),
    };
  });
  return counters.filter(({ value }) => value !== undefined);
}

function Counters({ character, counters, secrets, patch }) {
  const table = useTable();
  const stats = counters.filter((counter) => counter.isStat);
  const tracks = counters.filter((counter) => !counter.isStat);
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
  `;
}

export function Sheet({ character }) {
  const table = useTable();
  const { sheet, gmNotes } = character;
  const fields = schemaFields(sheet, table);
  const counters = isOfAFile(sheet) ? [] : countersOf(sheet, fields, table.game);
  const rest = fields.filter((field) => !counters.some((counter) => counter.field === field));
  const patch = (changes) => table.api.patch(`characters/${character.id}`, changes);
  const secrets = secretsOf(character, table.controls(character) && patch);
  const shared = { character, secrets, patch };
  const values = html`
    <${Values} fields=${[...rest, GM_NOTES]} values=${{ ...sheet, gmNotes }} secrets=${secrets} />
  `;
  if (!isOfAFile(sheet)) return html`<${Counters} ...${shared} counters=${counters} />${values}`;
  return html`
    <${LaidOut} ...${shared} />
    <${SecretNumbers} secrets=${secrets} numbers=${WHOLE_PARTS} />
    ${values}
    <${Decks} ...${shared} />
  `;
}

export function SheetEditor({ character, close }) {
  const table = useTable();
  const { parts, values, editFor } = editable(character.sheet, table);
  const details = [NAME, ...(table.isGm ? [...castingFields(table.campaign), GM_NOTES] : [])];
  const save = (edited) =>
    table.api.patch(`characters/${character.id}`, {
      ...patchOf(details, character, edited),
      ...filled([REASON], edited),
      sheet: editFor(edited),
      expectedVersion: character.version,
    });
  return html`
    <div class="editor" tabindex="-1" ref=${useFocus()}>
      <${Form} fields=${[...details, ...parts, REASON]} current=${{ ...character, ...values }}
        draft="sheet ${character.id}" label=${character.label} actions=${{ Save: save }}
        close=${close} />
    </div>
  `;
}
