// Server-sent events, read with fetch because an EventSource cannot send a token.

import { failureOf, Refusal } from "./api.js";
import { hasTurn, ring, turns } from "./turns.js";

// The server writes something every 15 seconds.
const SILENCE_MS = 45_000;
const LOOK_EVERY_MS = 3000;
const LONGEST_VISIT_MS = 5000;

export const cursorAt = ({ version, tag }) => ({ after: version, afterTag: tag });

const valueOf = (lines, name) =>
  lines.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);

/** Yields each commit after the cursor, until the stream ends, falls silent or `signal` aborts. */
async function* streamAfter(api, cursor, signal, onOpen) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  // Timers stand still while a phone sleeps, so silence is measured by the clock.
  let heard = Date.now();
  const watch = setInterval(() => Date.now() - heard > SILENCE_MS && hangUp(), 1000);
  signal.addEventListener("abort", hangUp);
  try {
    signal.throwIfAborted();
    const response = await api.open(`stream?${new URLSearchParams(cursor)}`, connection.signal);
    if (!response.ok) throw await failureOf(response);
    onOpen();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      heard = Date.now();
      const events = (unfinished + chunk.value).split("\n\n");
      unfinished = events.pop();
      for (const lines of events.map((event) => event.split("\n"))) {
        const [name, data] = [valueOf(lines, "event"), valueOf(lines, "data")];
        if (name === "refusal") throw new Refusal(JSON.parse(data));
        if (data && !name) yield JSON.parse(data);
      }
    }
  } finally {
    clearInterval(watch);
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}

/**
 * Like `streamAfter`, but `until(end, signal)` may call `end` to stop it. Returns true if it was
 * stopped, and false if the server ended it.
 */
async function* streamUntil(until, api, cursor, signal, onOpen) {
  const over = new AbortController();
  const end = () => over.abort();
  signal.addEventListener("abort", end, { signal: over.signal });
  until(end, over.signal);
  try {
    yield* streamAfter(api, cursor, over.signal, onOpen);
    return false;
  } catch (error) {
    if (!over.signal.aborted) throw error;
    return true;
  } finally {
    end();
  }
}

const turnPasses = (end, signal) =>
  turns.addEventListener("change", () => hasTurn() || end(), { signal });

/** Resolves when a tab without a turn should look again. */
function nextLook(campaignId) {
  const over = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, LOOK_EVERY_MS);
    turns.addEventListener(`ring:${campaignId}`, resolve, { signal: over.signal });
    turns.addEventListener("change", () => hasTurn() && resolve(), { signal: over.signal });
  }).finally(() => over.abort());
}

/**
 * Yields each commit after the cursor, until the connection is lost or `signal` aborts.
 * A tab without a turn (see turns.js) opens the stream only for as long as it takes to catch up.
 */
export async function* commitsAfter(api, from, signal, onOpen) {
  let cursor = from;
  let lost = false;
  async function* read(until) {
    lost = !(yield* streamUntil(until, api, cursor, signal, onOpen));
  }
  while (!signal.aborted && !lost) {
    if (hasTurn()) {
      for await (const commit of read(turnPasses)) {
        cursor = cursorAt(commit);
        ring(api.campaignId);
        yield commit;
      }
      continue;
    }
    const waited = nextLook(api.campaignId);
    const response = await api.open("log?order=DESC&limit=1", AbortSignal.timeout(SILENCE_MS));
    if (!response.ok) throw await failureOf(response);
    const [last] = (await response.json()).commits;
    onOpen();
    if (last?.version > cursor.after) {
      for await (const commit of read((end) => setTimeout(end, LONGEST_VISIT_MS))) {
        cursor = cursorAt(commit);
        yield commit;
        if (commit.version >= last.version) break;
      }
    }
    await waited;
  }
}
