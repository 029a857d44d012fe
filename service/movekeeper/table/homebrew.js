// Replacing or removing a campaign's homebrew file.

import { useState } from "preact/hooks";
import { Fields } from "./fields.js";
import { Form, Opener } from "./forms.js";
import { html, useReading, useTable } from "./view.js";

export const HOMEBREW = { key: "homebrew", label: "Homebrew file", kind: "file" };
const GO_AHEAD = { key: "agreed", label: "Go ahead all the same", kind: "boolean" };
// A refusal ends by telling a program how to go ahead.
const FOR_PROGRAMS = / To go ahead[^.]*\.$/;

export async function textOf(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8, and pick it again.`);
  }
}

/**
 * A form whose `send(values, confirm)` changes the rules. It always asks without confirming
 * first, so that a GM's tick covers the losses that they were shown and no others.
 */
function RulesChange({ fields, submit, send, close, children }) {
  const [{ losses, agreed }, setWarning] = useState({});
  async function change(values) {
    try {
      await send(values, false);
    } catch (error) {
      if (error.field !== "confirm") throw error;
      if (agreed && error.message === losses) return send(values, true);
      setWarning({ losses: error.message });
      throw new Error("Sheets would lose by this, so nothing has changed.");
    }
  }
  const warning = () =>
    losses &&
    html`
      <p class="losses">${losses.replace(FOR_PROGRAMS, "")}</p>
      <${Fields} fields=${[GO_AHEAD]} values=${{ agreed }}
        set=${({ agreed }) => setWarning({ losses, agreed })} />
    `;
  return html`
    <${Form} fields=${fields} actions=${{ [submit]: change }} preview=${warning} close=${close}>
      <p>${children}</p>
    <//>
  `;
}

export function Homebrew({ close }) {
  const { api } = useTable();
  const { value: kept } = useReading(() => api.get("homebrew"), []);
  const replace = async ({ homebrew }, confirm) =>
    api.put("homebrew", { file: await textOf(homebrew), confirm });
  const remove = (_, confirm) => api.delete(`homebrew?confirm=${confirm}`);
  const removal = () => html`
    <${RulesChange} submit="Remove it" send=${remove} close=${close}>
      The campaign goes back to the game as it is installed.
    <//>
  `;
  return html`
    <${RulesChange} fields=${[{ ...HOMEBREW, required: true }]} submit="Use this file"
      send=${replace} close=${close}>
      The file takes the place of any homebrew that the campaign has.
    <//>
    ${
      kept?.file &&
      html`
      <div class="buttons">
        <${Opener} label="Remove the homebrew" kind="small quiet">${removal}<//>
      </div>
    `
    }
  `;
}
