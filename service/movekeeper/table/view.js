// What every component is made with.

import htm from "htm";
import { createContext, h } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";

export const html = htm.bind(h);

export const TableContext = createContext(null);

/** All that `useCampaign` keeps, with `api`, `me`, `isGm` and `controls(character)`. */
export const useTable = () => useContext(TableContext);

/**
 * Calls `read` whenever `inputs` change, and gives `{ value }` or `{ error }`. The last answer
 * stays, marked `stale`, until the next one comes. Quick changes share one call, and none is made
 * while `held`.
 */
export function useReading(read, inputs, held = false) {
  const asked = JSON.stringify(inputs);
  const [reading, setReading] = useState({});
  useEffect(() => {
    if (held) return;
    let wanted = true;
    const keep = (answer) => wanted && setReading({ ...answer, asked });
    const ask = () =>
      read().then(
        (value) => keep({ value }),
        (error) => keep({ error }),
      );
    const timer = setTimeout(ask, reading.asked ? 60 : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, held]);
  return { ...reading, stale: reading.asked !== asked };
}

/** Whether the focus is nowhere, as after what had it has left the page. */
export const focusIsLost = () => document.activeElement === document.body;

export const Note = ({ text }) => text && html`<q>${text}</q>`;

export function Card({ title, kind = "", children }) {
  return html`
    <section class="card ${kind}" aria-label=${title}>
      <h2>${title}</h2>
      ${children}
    </section>
  `;
}
