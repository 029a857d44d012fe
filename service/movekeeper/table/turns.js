// Sharing a browser's few connections among its tabs.
//
// Over HTTP/1.1 a browser opens six to one server, for all its tabs together, and a stream holds
// one for good. So only the tabs that were used last keep a stream: they have a "turn". They tell
// the others when a campaign changes. Nothing here waits for an answer, since any tab may be frozen.

import { randomKey } from "./api.js";

const MOST_STREAMS = 3;

const channel = new BroadcastChannel("movekeeper.turns");
const me = randomKey();
// When each tab that wants a stream last said so.
const claims = new Map();

/** Sends `change` when the turn may have passed, and `ring:ID` when that campaign has changed. */
export const turns = new EventTarget();

const isMultiplexed = () =>
  /^h[23]/.test(performance.getEntriesByType("navigation")[0]?.nextHopProtocol);

function tabsAhead() {
  const mine = claims.get(me) ?? 0;
  return [...claims].filter(([tab, at]) => at > mine || (at === mine && tab > me)).length;
}

export const hasTurn = () => isMultiplexed() || (claims.has(me) && tabsAhead() < MOST_STREAMS);

function hear({ tab, at, campaignId }) {
  if (campaignId) return turns.dispatchEvent(new Event(`ring:${campaignId}`));
  if (at) claims.set(tab, at);
  else claims.delete(tab);
  turns.dispatchEvent(new Event("change"));
}
channel.onmessage = ({ data }) => hear(data);

function say(at) {
  channel.postMessage({ tab: me, at });
  hear({ tab: me, at });
}

/** Tells the tabs without a turn that a campaign has changed. */
export const ring = (campaignId) => channel.postMessage({ campaignId });

/** Asks for a turn now, and whenever somebody comes back to this tab, until `signal` aborts. */
export function wantTurn(signal) {
  const claim = () => say(Math.max(Date.now(), ...claims.values()) + 1);
  const used = () => document.hidden || (claims.has(me) && tabsAhead() === 0) || claim();
  const release = () => say(null);
  for (const type of ["focus", "pointerdown", "keydown", "visibilitychange", "pageshow", "resume"]) {
    addEventListener(type, used, { signal, capture: true });
  }
  for (const type of ["pagehide", "freeze"]) {
    addEventListener(type, release, { signal, capture: true });
  }
  signal.addEventListener("abort", release);
  claim();
}
