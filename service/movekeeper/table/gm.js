// The GM's tools for the campaign as a whole.

import { useState } from "preact/hooks";
import { Ask, Form, NAME, Opener, REASON } from "./forms.js";
import { fieldsOf, filled, patchOf } from "./schema.js";
import { Card, html, useTable } from "./view.js";

export const HOMEBREW = { key: "homebrew", label: "Homebrew file", kind: "file" };

export async function textOf(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8, and pick it again.`);
  }
}

/** An undo that would take other plays with it is refused once, and names them. */
function Undo({ close }) {
  const { api } = useTable();
  const [toVersion, setToVersion] = useState();
  async function undo(values) {
    try {
      await api.post("undo", { ...filled([REASON], values), toVersion });
    } catch (error) {
      if (error.toVersion) setToVersion(error.toVersion);
      throw error;
    }
  }
  const actions = { [toVersion ? "Take them all back" : "Take it back"]: undo };
  return html`
    <${Form} fields=${[REASON]} actions=${actions} close=${close}>
      <p>The last move or edit is taken back. The log keeps it, struck out.</p>
    <//>
  `;
}

export function GmTools() {
  const { api, campaign, game } = useTable();
  const rules = fieldsOf(game.settingsSchema).map((field) => ({ ...field, required: true }));
  const settings = [
    NAME,
    { key: "gmNotes", label: "GM notes", kind: "prose" },
    { key: "settings", label: "House rules", kind: "group", fields: rules, unlabelled: true },
  ];
  return html`
    <${Card} title="GM's tools">
      <div class="buttons">
        <${Ask} label="End scene" submit="End scene ${campaign.scene}"
          act=${() => api.post("scene/end")}>
          What lasts a scene lapses, and what was owed falls due.
        <//>
        <${Ask} label="End session" submit="End session ${campaign.session}"
          act=${() => api.post("session/end")}>
          The scene ends too, and the next session starts by itself.
        <//>
        <${Opener} label="Undo">${(close) => html`<${Undo} close=${close} />`}<//>
        <${Ask} label="Settings" fields=${settings} initial=${campaign} submit="Save"
          act=${(values, opened) => api.patch("", patchOf(settings, opened, values))} />
        <${Ask} label="Homebrew" fields=${[{ ...HOMEBREW, required: true }]} submit="Use this file"
          act=${async ({ homebrew }) => api.put("homebrew", { file: await textOf(homebrew) })}>
          The file takes the place of any homebrew that the campaign has.
        <//>
      </div>
    <//>
  `;
}
