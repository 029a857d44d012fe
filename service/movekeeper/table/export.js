// Taking a campaign away as a file.

import { download, fileName } from "./files.js";
import { Action } from "./forms.js";
import { html, useTable } from "./view.js";

export function Export() {
  const { api, campaign } = useTable();
  const name = fileName(campaign.name, `-${new Date().toISOString().slice(0, 10)}.json`);
  return html`
    <p>
      One file has the whole campaign. To play on from it, here or on another server, pick${" "}
      <b>An exported campaign</b> on the front page.
    </p>
    <small>It has your notes and every secret, so keep it from the players.</small>
    <div class="buttons">
      <${Action} class="main" act=${() => download(api, "export", name)}>Download the campaign<//>
    </div>
  `;
}
