// Marking what a secret play wrote on a sheet or a threat, and revealing it.

import { Ask } from "./forms.js";
import { html } from "./view.js";

/**
 * The `paths` of a character's or threat's secrets, and `reveal(path)` if it is given a `patch`.
 * A path counts a list's entries, so it holds only for the version that is on show.
 */
export const secretsOf = ({ secrets, version }, patch) => ({
  paths: secrets,
  reveal: patch && ((path) => patch({ reveal: [path], expectedVersion: version })),
});

/** Nothing, unless this path is a secret. `what` names it for a screen reader. */
export function Secret({ secrets, path, what }) {
  if (!secrets?.paths.includes(path)) return null;
  return html`
    <span class="tag secret">Secret</span>
    ${
      secrets.reveal &&
      html`
      <${Ask} label="Reveal" name="Reveal ${what}" submit="Show the table"
        act=${() => secrets.reveal(path)} />
    `
    }
  `;
}

/** A line for each secret among some numbers. Several may share a `path`, as the stats do. */
export function SecretNumbers({ secrets, numbers }) {
  const labels = new Map(numbers.map(({ path, label }) => [path, label]));
  const line = (path) => html`
    <div key=${path} class="buttons">
      <small>${labels.get(path)}</small>
      <${Secret} secrets=${secrets} path=${path} what=${labels.get(path)} />
    </div>
  `;
  return secrets.paths.filter((path) => labels.has(path)).map(line);
}
