// Quick taps on + and −. Each one counts, and shows at once, however slow the connection is.
//
//   const { shown, tap, error } = useTaps({ label, value, min, max, move });
//
// `tap(by)` moves the number, and `tap(n - shown)` sets it. `move(by)` makes the write and returns
// its reply. Taps that come meanwhile go together in the next write, by which time the page has
// caught up, so `move` may use the thing's value and version. Draw `error` with `Refused`.

import { useRef, useState } from "preact/hooks";
import { useCatchingUp, useRequest } from "./requests.js";
import { useLatest, useTable } from "./view.js";

export function useTaps({ label, value, min = -Infinity, max = Infinity, move }) {
  const { reach } = useTable();
  const { run, busy, error } = useRequest();
  const catchingUp = useCatchingUp();
  const latest = useLatest(move);
  const taps = useRef({ unsent: 0, aim: null }).current;
  const [, redraw] = useState();

  async function send() {
    try {
      while (taps.unsent) {
        const by = taps.unsent;
        taps.unsent = 0;
        await reach((await catchingUp(() => latest.current(by))).version);
      }
    } finally {
      Object.assign(taps, { unsent: 0, aim: null });
    }
  }
  function tap(by) {
    const [from, idle] = [taps.aim ?? value, taps.aim === null];
    // The rules can take a number past its ends, and a tap must not then move it the wrong way.
    const to = Math.min(Math.max(max ?? Infinity, from), Math.max(Math.min(min, from), from + by));
    if (to === from) return;
    Object.assign(taps, { unsent: taps.unsent + to - from, aim: to });
    redraw({});
    if (idle) run(send, { label, again: true });
  }
  return { shown: taps.aim ?? value, tap, busy, error };
}
