// Sending a request again, where that may help.

/** The server turned a request down, and changed nothing unless the `code` is `UNAVAILABLE`. */
export class Refused extends Error {
  override readonly name = "Refused";

  constructor(
    readonly code: string,
    readonly detail: string,
    /** The input at fault, if one is. */
    readonly field: string | null = null,
    /** For an undo that would take other plays with it: send this to go ahead. */
    readonly toVersion: number | null = null,
  ) {
    super(`${code}: ${detail}`);
  }
}

export type Fetch = (request: Request) => Promise<Response>;
export const PASSING_STATUSES = [429, 502, 503, 504];
export const PASSING_CODES = ["RATE_LIMITED", "UNAVAILABLE"];

/** The server's replies are taken to be as its schemas say. */
export const parsed: <Reply>(text: string) => Reply = JSON.parse;

export function newKey(): string {
  // A page that is not served by HTTPS has no `randomUUID`.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function pause(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : seconds * 1000);
    signal?.addEventListener("abort", wake);
  });
}

/** Sends the same bytes each time. `waitAskedIn` reads a passing refusal that came as a 200. */
export async function sendPatiently(
  request: Request,
  send: Fetch,
  retries: number,
  waitAskedIn: (body: ArrayBuffer) => number | undefined = () => undefined,
): Promise<Response> {
  for (let attempt = 0; attempt < retries; attempt++) {
    let wait: number | undefined;
    try {
      const response = await send(request.clone());
      // A reply that is cut off half way is as lost as one that never came.
      const body = await response.clone().arrayBuffer();
      wait = PASSING_STATUSES.includes(response.status)
        ? Number(response.headers.get("Retry-After"))
        : waitAskedIn(body);
      if (wait === undefined) return response;
    } catch {
      request.signal.throwIfAborted();
    }
    await pause(wait || 0.2 * 2 ** attempt, request.signal);
  }
  return send(request);
}
