// A link to pass on: as a QR code for a phone in the room, and as text for a chat.

import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { copy } from "./clipboard.js";
import { useFocus } from "./forms.js";
import { html } from "./view.js";

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

function QrCode({ label, text }) {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: 4 });
    const square = (x, y) => `M${x} ${y}h1v1h-1z`;
    const rows = data.map((row, y) => row.map((dark, x) => (dark ? square(x, y) : "")).join(""));
    return { size, squares: rows.join("") };
  }, [text]);
  return html`
    <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}
      shape-rendering="crispEdges">
      <rect width=${size} height=${size} fill="#fff" />
      <path d=${squares} fill="#000" />
    </svg>
  `;
}

export function CopyButton({ text, label = "Copy" }) {
  const [last, setLast] = useState({});
  const said = last.text === text && (last.done ? "Copied" : "Copy it by hand");
  return html`
    <button type="button" class="small" aria-live="polite"
      onClick=${async () => setLast({ text, done: await copy(text) })}>${said || label}</button>
  `;
}

/** `fragment` is what follows the page's address. */
export function Handout({ label, title, fragment, children }) {
  const url = new URL(`#${new URLSearchParams(fragment)}`, location).href;
  // Closing the phone's share sheet counts as a failure.
  const share = () => navigator.share({ title, url }).catch(() => {});
  return html`
    <div class="handing" tabindex="-1" ref=${useFocus()}>
      <h3>${title}</h3>
      <${QrCode} label="QR code of the ${label.toLowerCase()}" text=${url} />
      <div class="buttons">
        <input readonly aria-label=${label} value=${url}
          onFocus=${(event) => event.target.select()} />
        <${CopyButton} text=${url} />
        ${navigator.share && html`<button type="button" class="small" onClick=${share}>Share</button>`}
      </div>
      <small>${children}</small>
      ${
        THIS_MACHINE.includes(location.hostname) &&
        html`
        <p class="losses">
          This works only on this computer. For phones, open the table at an address that they can
          reach, and make the link there.
        </p>
      `
      }
    </div>
  `;
}
