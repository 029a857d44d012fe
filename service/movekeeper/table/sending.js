// What is still being sent, and stopping it.
//
// Form, Action, `useRequest` and `useTaps` each run their act as an errand, and every write that
// `client` makes meanwhile belongs to it. There is nothing to do but to use those.
//
// A write is tried until it is answered. One that is stopped may have arrived all the same, so it
// is withdrawn: the server then either refuses it for ever, or says that it is too late.

import { store, toDiscard } from "./drafts.js";
import { watched } from "./view.js";

const STORED = "movekeeper.sending";
const SLOW_MS = 600;
const NOTICE_MS = 10_000;

const changes = watched();
let [errands, notices] = [[], []];
// The errand that last began or got a reply. A write that is made next is taken to be its own.
let active = null;

/** A write that was stopped ends with this. It is `tooLate` if it had already happened. */
export class Stopped extends Error {}

function change(errand, changed) {
  Object.assign(errand, changed);
  errands = errands.filter(({ over }) => !over);
  const unanswered = errands
    .filter(({ write, unstoppable }) => write && !unstoppable)
    .map(({ label, draft, write }) => ({ label, draft, write }));
  if (unanswered.length) store(sessionStorage, STORED, JSON.stringify(unanswered));
  else sessionStorage.removeItem(STORED);
  changes.tell();
}

export function dismiss(notice) {
  notices = notices.filter((each) => each !== notice);
  changes.tell();
}

/** Says something above every pane. An `alarm` stays until it is dismissed. */
export function notify(text, { alarm = false, offer } = {}) {
  const notice = { text, alarm, offer };
  notices = [...notices.filter((each) => each.text !== text), notice];
  if (!alarm) setTimeout(() => dismiss(notice), NOTICE_MS);
  changes.tell();
}

/** Runs `act`. `draft` is the key of the draft that it sends, which goes if a Stop is too late. */
export async function runErrand({ label, draft, unstoppable }, act) {
  const stopping = new AbortController();
  const errand = { label, draft, unstoppable, signal: stopping.signal, discard: toDiscard(draft) };
  errand.stop = () => {
    stopping.abort(new Stopped());
    change(errand, { slow: true });
  };
  errands = [...errands, errand];
  active = errand;
  changes.tell();
  const timer = setTimeout(() => change(errand, { slow: true }), SLOW_MS);
  const tooLate = () =>
    notify(`Too late to stop “${label}”: it had already gone through.`, { alarm: true });
  try {
    await act(errand);
    if (errand.signal.aborted && errand.wrote) tooLate();
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    if (error.tooLate) {
      errand.discard();
      tooLate();
    } else if (errand.wrote) {
      notify(`“${label}” was stopped, but a part of it had gone through.`, { alarm: true });
    } else notify(error.message || `“${label}” was stopped. Nothing came of it.`);
  } finally {
    clearTimeout(timer);
    change(errand, { over: true });
  }
}

/** The errand that a request made now belongs to. Call `resume(wrote)` when it is over. */
export function joinErrand() {
  const idle = (errand) => errand && !errand.over && !errand.write;
  const errand = (idle(active) ? active : errands.findLast(idle)) ?? null;
  return {
    signal: errand?.signal,
    sends: (write) => errand && change(errand, { write }),
    resume(wrote) {
      active = errand;
      if (errand) change(errand, { write: null, wrote: wrote || errand.wrote });
    },
  };
}

/** Stops what is being sent from any seat but those of these members. */
export function sendOnlyFor(memberIds) {
  // An offer holds somebody's text, which must not outlast their seat.
  notices.filter(({ offer }) => offer).forEach(dismiss);
  for (const { write, stop, unstoppable } of errands) {
    if (write?.memberId && !memberIds.includes(write.memberId) && !unstoppable) stop();
  }
}

/** The writes that were unanswered when this tab was reloaded. Each is given once. */
export function takeInterrupted() {
  const interrupted = JSON.parse(sessionStorage.getItem(STORED)) ?? [];
  sessionStorage.removeItem(STORED);
  return interrupted;
}

/** The errand that is sending a draft, even if the form that began it has been closed since. */
export const useErrandOf = (draft) =>
  changes.use(() => errands.find((each) => draft && each.draft === draft && !each.signal.aborted));

export function useSending() {
  changes.use();
  return { errands: errands.filter(({ slow }) => slow), notices };
}
