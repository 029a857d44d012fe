// Making a request from a control, and showing its refusal for as long as that is true.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { notify, runErrand } from "./sending.js";
import { html, useLatest, useTable } from "./view.js";
import { titleOf } from "./words.js";

const MOST_CONFLICTS = 5;
const READING_MS = 6000;
// The statuses of a refusal that rests on the state of play.
const OF_THE_MOMENT = [403, 404, 409];
const SHUT_OUT = "This device no longer has the seat. A GM can give you a new link to it.";

/** The server's words, less the versions and paths that are meant for programmers. */
function plainly({ code, status, field, message }) {
  if (status === 401 && message.includes("token")) return SHUT_OUT;
  if (code === "VERSION_CONFLICT") return "Somebody has just changed this. Look, and try again.";
  const name = field?.split(".").findLast((part) => Number.isNaN(Number(part)));
  return name ? message.replace(`${field}:`, `${titleOf(name)}:`) : message;
}

/** An error. One that answers a press is scrolled into sight, or else said above every pane. */
export function Refused({ error }) {
  const line = useRef();
  useLayoutEffect(() => {
    if (!error?.answersPress) return;
    if (line.current.offsetParent) line.current.scrollIntoView({ block: "nearest" });
    else notify(`${error.answersPress}: ${plainly(error)}`, { alarm: true });
  }, [error]);
  return error && html`<p class="refusal" role="alert" ref=${line}>${plainly(error)}</p>`;
}

/** What the state of play forbade may be allowed once play has gone on. */
function useLapse({ error, version }, clear) {
  const campaign = useTable()?.campaign;
  const movedOn = OF_THE_MOMENT.includes(error?.status) && campaign?.version !== version;
  useEffect(() => {
    if (!movedOn) return;
    if (error.code === "PAUSED") return void (campaign.paused || clear());
    const timer = setTimeout(clear, READING_MS);
    return () => clearTimeout(timer);
  }, [error, movedOn, campaign?.paused]);
}

/**
 * Gives `run(act, { label })`, whether it is `busy`, its last `error`, and a way to `clear` that.
 * `run` does nothing while it is busy, unless it is told to run `again`. The label names the act in
 * the list of what is being sent.
 */
export function useRequest() {
  const [state, setState] = useState({ busy: false });
  const table = useLatest(useTable());
  const own = useRef({ errand: null, shown: true }).current;
  const clear = () => setState((old) => (old.error ? { busy: false } : old));
  useLapse(state, clear);
  useLayoutEffect(() => () => (own.shown = false), []);

  async function run(act, { label = "A change", again, ...more } = {}) {
    if (own.errand && !own.errand.signal.aborted && !again) return;
    let [mine, error] = [];
    setState({ busy: true });
    try {
      await runErrand({ label, ...more }, (errand) => act((own.errand = mine = errand)));
    } catch (failure) {
      error = Object.assign(failure, { answersPress: label });
    }
    if (error && !own.shown) notify(`${label}: ${plainly(error)}`, { alarm: true });
    if (own.errand !== mine) return;
    own.errand = null;
    setState({ busy: false, error, version: table.current?.campaign.version });
  }
  return { busy: state.busy, error: state.error, run, clear };
}

/** Gives a way to try a write again, with the page caught up, if somebody else's came first. */
export function useCatchingUp() {
  const table = useTable();
  return async function (attempt) {
    for (let conflicts = 0; ; conflicts++) {
      try {
        return await attempt();
      } catch (error) {
        if (error.code !== "VERSION_CONFLICT" || conflicts === MOST_CONFLICTS) throw error;
        await table.catchUp();
      }
    }
  };
}
