// A campaign's commits as server-sent events, resumed for as long as it takes.
import type { components } from "./generated/rest.js";
import { parsed, PASSING_CODES, PASSING_STATUSES, pause, Refused, type Fetch } from "./retries.js";

export type LiveCommit = components["schemas"]["LiveCommit"];
export type Problem = components["schemas"]["Problem"];
/** Where a stream starts: a campaign or a commit will do. */
export type Place = { version: number; tag?: string };

// Keep-alives come three times as often.
const SILENCE_SECONDS = 45;

export const refusedBy = (problem: Problem) =>
  new Refused(problem.code, problem.detail, problem.field, problem.toVersion);

class WrongAnswer extends Error {}

async function* eventsIn(body: ReadableStream<Uint8Array>, silent: () => void) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (;;) {
    const timer = setTimeout(silent, SILENCE_SECONDS * 1000);
    const { done, value } = await reader.read().finally(() => clearTimeout(timer));
    if (done) return;
    const blocks = (unfinished + decoder.decode(value, { stream: true })).split("\n\n");
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      const data = /^data: (.*)$/ms.exec(block)?.[1];
      if (data) yield { name: /^event: (.*)$/m.exec(block)?.[1], data };
    }
  }
}

async function bodyOf(response: Response) {
  if (response.ok && response.body) return response.body;
  if (response.headers.get("Content-Type") === "application/problem+json") {
    throw refusedBy((await response.json()) as Problem);
  }
  const Kind = PASSING_STATUSES.includes(response.status) ? Error : WrongAnswer;
  throw new Kind(`The stream was answered with the status ${response.status}.`);
}

const mayPass = (error: unknown) =>
  error instanceof Refused ? PASSING_CODES.includes(error.code) : !(error instanceof WrongAnswer);

export async function* follow(
  source: { url: string; headers: Record<string, string>; send: Fetch; retries: number },
  after: Place,
  signal?: AbortSignal,
): AsyncGenerator<LiveCommit, void> {
  let { version, tag } = after;
  let connected = false;
  for (let failures = 0; !signal?.aborted; failures++) {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    signal?.addEventListener("abort", hangUp);
    const unanswered = setTimeout(hangUp, SILENCE_SECONDS * 1000);
    try {
      const query = new URLSearchParams({ after: `${version}`, ...(tag && { afterTag: tag }) });
      const options = { headers: source.headers, signal: connection.signal };
      const request = new Request(`${source.url}?${query}`, options);
      const body = await bodyOf(await source.send(request));
      clearTimeout(unanswered);
      connected = true;
      for await (const { name, data } of eventsIn(body, hangUp)) {
        if (name === "refusal") throw refusedBy(parsed<Problem>(data));
        if (name) continue;
        const commit = parsed<LiveCommit>(data);
        ({ version, tag } = commit);
        failures = 0;
        yield commit;
      }
    } catch (error) {
      if (signal?.aborted) return;
      if (!mayPass(error) || (!connected && failures >= source.retries)) throw error;
    } finally {
      clearTimeout(unanswered);
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
    // At random, so that a stopped instance's clients do not all come back at once.
    await pause((0.1 + Math.random() / 10) * 2 ** Math.min(failures, 4), signal);
  }
}
