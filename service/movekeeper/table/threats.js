// Threats and their tracks, in a game that has them, and the clues that have been found.

import { Ask, Form, NAME, Opener, REASON } from "./forms.js";
import { fieldsOf, filled, ID_PATTERN, mapFields, patchOf } from "./schema.js";
import { SecretNumbers, secretsOf } from "./secrets.js";
import { Track, Values } from "./values.js";
import { Card, html, useTable } from "./view.js";
import { asOptions, byId, titleOf } from "./words.js";

const HIDDEN = { key: "hidden", label: "Hidden from the players", kind: "boolean" };
const YES_OR_NO = [
  { key: true, label: "Yes" },
  { key: false, label: "No" },
];

function ThreatEditor({ threat, fields, close }) {
  const { api } = useTable();
  // Some switches are not on the threat itself, so where they stand now is not known.
  const blind = (field) => field.kind === "boolean" && !(field.key in threat);
  const form = [NAME, HIDDEN, ...fields, REASON].map((field) =>
    blind(field) ? { ...field, kind: "one", options: YES_OR_NO, none: "As it is" } : field,
  );
  const current = mapFields(form, ({ key, kind }) =>
    kind === "boolean" ? Boolean(threat[key]) : threat[key],
  );
  const save = (values, before) =>
    api.patch(`threats/${threat.id}`, {
      ...patchOf(form, before, values),
      expectedVersion: threat.version,
    });
  return html`
    <${Form} fields=${form} current=${current} actions=${{ Save: save }} close=${close} />
  `;
}

/** No schema describes a threat as it is read, so its values have to describe themselves. */
function fieldsFor(values, characters) {
  return Object.entries(values).map(([key, value]) => {
    const field = { key, label: titleOf(key), kind: typeof value };
    if (/Ids?$/.test(key)) {
      return { ...field, kind: key.endsWith("s") ? "many" : "one", options: characters };
    }
    if (Array.isArray(value)) return { ...field, kind: "list", item: {} };
    if (value && field.kind === "object") {
      return { ...field, kind: "group", fields: fieldsFor(value, characters) };
    }
    return field;
  });
}

function Threat({ threat }) {
  const { api, campaign, game, isGm } = useTable();
  const { id, type, version, name, namesake, label, secrets: _, hidden, marks, ...rest } = threat;
  const patch = (changes) => api.patch(`threats/${id}`, changes);
  const secrets = secretsOf(threat, isGm && patch);
  const characters = asOptions(campaign.characters);
  const editable = fieldsOf(game.threatEditSchema, (_, { pattern }) =>
    pattern === ID_PATTERN ? characters : undefined,
  );
  const max = editable.find(({ key }) => key === "marks")?.max;
  const mark = (by) => patch({ marks: marks + by, expectedVersion: version });
  const fields = fieldsFor(rest, characters);
  const editor = (close) =>
    html`<${ThreatEditor} threat=${threat} fields=${editable} close=${close} />`;
  const parts = fields.filter(({ kind }) => kind === "group");
  return html`
    <li class="threat" aria-label=${label}>
      <header>
        <h3>${label}</h3>
        ${parts.map(({ label }) => html`<span class="tag">${label}</span>`)}
        ${hidden && html`<span class="tag">Hidden</span>`}
      </header>
      <${Track} label="Marks" value=${marks} max=${max} move=${isGm && mark} />
      <${SecretNumbers} secrets=${secrets} numbers=${[{ path: "marks", label: "Marks" }]} />
      <${Values} fields=${fields} values=${rest} secrets=${secrets} />
      ${
        isGm &&
        html`
        <div class="buttons">
          <${Opener} label="Edit" name="Edit ${label}" place=${id}>${editor}<//>
          <${Ask} label="Remove" name="Remove ${label}" kind="small quiet" submit="Stop tracking it"
            act=${() => api.delete(`threats/${id}`)} />
        </div>
      `
      }
    </li>
  `;
}

export function Threats() {
  const { api, campaign, game, isGm } = useTable();
  if (!game.threatSchema || !(isGm || campaign.threats.length)) return null;
  const fields = [NAME, HIDDEN, ...fieldsOf(game.threatSchema)];
  return html`
    <${Card} title="Threats">
      <ul class="rows">
        ${campaign.threats.map((threat) => html`<${Threat} key=${threat.id} threat=${threat} />`)}
      </ul>
      ${
        isGm &&
        html`
        <div class="buttons">
          <${Ask} label="New threat" fields=${fields} submit="Track it"
            act=${(values) => api.post("threats", filled(fields, values))} />
        </div>
      `
      }
    <//>
  `;
}

export function Clues() {
  const { clues, characters } = useTable().campaign;
  const row = ({ text, characterId }) => html`
    <li><p>${text} <small>${byId(characters, characterId)?.label}</small></p></li>
  `;
  return (
    clues.length > 0 && html`<${Card} title="Clues"><ul class="rows">${clues.map(row)}</ul><//>`
  );
}
