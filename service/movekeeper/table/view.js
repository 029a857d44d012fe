// What every component is made with.

import htm from "htm";
import { createContext, h } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export const html = htm.bind(h);

export const TableContext = createContext(null);

/** All that `useCampaign` keeps, with `api`, `me`, `isGm` and `controls(character)`. */
export const useTable = () => useContext(TableContext);

/** A ref to the latest value, for code that runs after a wait. */
export function useLatest(value) {
  const ref = useRef();
  ref.current = value;
  return ref;
}

/**
 * For state that is kept outside any component. `use(read)` gives what `read` does, and draws its
 * component again after a `tell()` that changed it. With no `read`, it does so after every one.
 */
export function watched() {
  const watchers = new Set();
  function use(read = () => ({})) {
    const [, redraw] = useState();
    const last = useLatest({ read, value: read() });
    useLayoutEffect(() => {
      const check = () => last.current.read() === last.current.value || redraw({});
      watchers.add(check);
      check();
      return () => watchers.delete(check);
    }, []);
    return last.current.value;
  }
  return { use, tell: () => watchers.forEach((check) => check()) };
}

/**
 * Calls `read` whenever `inputs` change, and gives `{ value }` or `{ error }`. The last answer
 * stays, marked `stale`, until the next one comes. Quick changes share one call, and none is made
 * while `held`. One that cannot reach the server is made again until it does.
 */
export function useReading(read, inputs, held = false) {
  const asked = JSON.stringify(inputs);
  const [reading, setReading] = useState({});
  useEffect(() => {
    if (held) return;
    let wanted = true;
    const keep = (answer) => wanted && setReading({ ...answer, asked });
    function fail(error) {
      if (!error.unreachable || !wanted) return keep({ error });
      // The last answer stays, or a form that is drawn from it would close.
      setReading((old) => ({ ...old, error }));
      ask();
    }
    const ask = () => read().then((value) => keep({ value }), fail);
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
