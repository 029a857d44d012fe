// The list of what is still being sent, and of what came of it. It lies over the page, so that
// nothing moves under a finger when it appears.

import { dismiss, useSending } from "./sending.js";
import { html } from "./view.js";

function Errand({ errand }) {
  const { label, signal, stop, unstoppable, write } = errand;
  if (signal.aborted) return html`<li><span>Stopping “${label}”…</span></li>`;
  return html`
    <li>
      <span>Sending “${label}”…</span>
      ${
        write &&
        !unstoppable &&
        html`<button class="small" aria-label="Stop ${label}" onClick=${stop}>Stop</button>`
      }
    </li>
  `;
}

function Notice({ notice }) {
  const { text, alarm, offer } = notice;
  function accept() {
    offer.act();
    dismiss(notice);
  }
  return html`
    <li class=${alarm ? "alarm" : ""}>
      <span>${text}</span>
      ${offer && html`<button class="small" onClick=${accept}>${offer.label}</button>`}
      <button class="small quiet" aria-label="Dismiss" onClick=${() => dismiss(notice)}>✕</button>
    </li>
  `;
}

export function Outbox() {
  const { errands, notices } = useSending();
  return html`
    <section class="outbox" aria-label="Sending" aria-live="polite">
      <ul>
        ${errands.map((errand) => html`<${Errand} key=${errand} errand=${errand} />`)}
        ${notices.map((notice) => html`<${Notice} key=${notice} notice=${notice} />`)}
      </ul>
    </section>
  `;
}
