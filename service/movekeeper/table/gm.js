// The GM's tools for the campaign as a whole.

import { Discord } from "./discord.js";
import { Export } from "./export.js";
import { Ask, NAME, Opener } from "./forms.js";
import { Homebrew } from "./homebrew.js";
import { fieldsOf, patchOf } from "./schema.js";
import { Undo } from "./undo.js";
import { Card, html, useTable } from "./view.js";

export function GmTools() {
  const { api, campaign, game } = useTable();
  const rules = fieldsOf(game.settingsSchema).map((field) => ({
    ...field,
    hint: field.hint ?? field.meaning,
    required: true,
  }));
  const settings = [
    NAME,
    { key: "gmNotes", label: "GM notes", kind: "prose" },
    { key: "settings", label: "House rules", kind: "group", fields: rules, unlabelled: true },
  ];
  const save = (values, before) =>
    api.patch("", { ...patchOf(settings, before, values), expectedVersion: campaign.version });
  return html`
    <${Card} title="GM's tools" kind="gm-tools">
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
        <${Ask} label="Settings" fields=${settings} current=${campaign} submit="Save" act=${save} />
        <${Opener} label="Homebrew">${(close) => html`<${Homebrew} close=${close} />`}<//>
        <${Opener} label="Discord">${() => html`<${Discord} />`}<//>
        <${Opener} label="Export">${() => html`<${Export} />`}<//>
      </div>
    <//>
  `;
}
