// Server-sent events, read with fetch because an EventSource cannot send a token.

import { failureOf, Refusal } from "./api.js";

// The server writes something every 15 seconds.
const SILENCE_MS = 45_000;

const valueOf = (lines, name) =>
  lines.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);

/** Yields each commit after the cursor, until the stream ends, falls silent or `signal` aborts. */
export async function* commitsAfter(api, cursor, signal, onOpen) {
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
