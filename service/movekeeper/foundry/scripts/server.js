/** @import { LiveCommit } from "../types/api.ts" */
/** @import { Credentials } from "../types/host.ts" */
import { randomKey, sleep, TIMING } from "./util.js";

const ATTEMPTS = 4;

/** Movekeeper, or a proxy in front of it, said no. */
export class Refusal extends Error {
  /**
   * @param {{status: number, code?: string, detail?: string}} problem
   * @param {number} [retryAfter] Seconds.
   */
  constructor({ status, code, detail }, retryAfter = 0) {
    super(detail ?? `HTTP ${status}`);
    this.status = status;
    this.code = code;
    this.retryAfter = retryAfter;
  }

  /** @param {Response} response */
  static async from(response) {
    const problem = await response.json().catch(() => ({}));
    const retryAfter = Number(response.headers.get("Retry-After")) || 0;
    return new Refusal({ ...problem, status: response.status }, retryAfter);
  }
}

/**
 * Whether asking again would get the same answer.
 * @param {unknown} error
 */
export const isFinal = (error) =>
  error instanceof Refusal && error.status < 500 && ![408, 429].includes(error.status);

/**
 * @param {unknown} error
 * @param {number} failures How many came before this one.
 */
export function backoff(error, failures) {
  const asked = error instanceof Refusal ? error.retryAfter * 1000 : 0;
  return Math.max(asked, TIMING.retry * 2 ** Math.min(failures, 5) * (0.5 + Math.random()));
}

/** Movekeeper's REST API, as one member. A path with no leading slash is within the campaign. */
export class Server {
  campaignId = "";
  #url;
  #authorization;

  /** @param {Credentials} credentials */
  constructor({ url, token }) {
    this.#url = url;
    this.#authorization = `Bearer ${token}`;
  }

  /** @param {string} path */
  get(path) {
    return this.#request(path, {});
  }

  /**
   * One intent, such as one filled-in form. However often the same body is sent through the
   * function that this returns, the server acts on it once.
   * @param {string} path
   * @returns {(body: object) => Promise<any>}
   */
  intent(path) {
    /** @type {Map<string, string>} */
    const keys = new Map();
    return (values) => {
      const body = JSON.stringify(values);
      const key = keys.get(body) ?? randomKey();
      keys.set(body, key);
      const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
      return this.#request(path, { method: "POST", body, headers });
    };
  }

  /**
   * The commits after one, until the server closes the stream.
   * @param {{version: number, tag: string}} after
   * @param {AbortSignal} stop
   * @param {() => void} onOpen
   * @returns {AsyncGenerator<LiveCommit>}
   */
  async *stream(after, stop, onOpen) {
    const query = new URLSearchParams({ after: String(after.version) });
    if (after.tag) query.set("afterTag", after.tag);
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    let watchdog = setTimeout(hangUp, TIMING.silence);
    stop.addEventListener("abort", hangUp);
    try {
      stop.throwIfAborted();
      const response = await this.#fetch(`stream?${query}`, { signal: connection.signal });
      if (!response.body) return;
      onOpen();
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      let unread = "";
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, TIMING.silence);
        const blocks = (unread + chunk.value).split(/\r?\n\r?\n/);
        unread = blocks.pop() ?? "";
        for (const block of blocks) {
          const [name, data] = [fieldOf(block, "event"), fieldOf(block, "data")];
          if (name === "refusal") throw new Refusal(JSON.parse(data));
          if (data && !name) yield JSON.parse(data);
        }
      }
    } finally {
      clearTimeout(watchdog);
      stop.removeEventListener("abort", hangUp);
      hangUp();
    }
  }

  /**
   * @param {string} path
   * @param {RequestInit} init
   * @returns {Promise<any>}
   */
  async #request(path, init) {
    for (let failures = 0; ; failures++) {
      try {
        const signal = AbortSignal.timeout(TIMING.request);
        return await (await this.#fetch(path, { ...init, signal })).json();
      } catch (error) {
        if (isFinal(error) || failures + 1 === ATTEMPTS) throw error;
        await sleep(backoff(error, failures));
      }
    }
  }

  /**
   * @param {string} path
   * @param {RequestInit} init
   */
  async #fetch(path, init) {
    const campaign = `/v1/campaigns/${this.campaignId}`;
    const route = path.startsWith("/") ? path : path ? `${campaign}/${path}` : campaign;
    const headers = { ...init.headers, Authorization: this.#authorization };
    const response = await fetch(this.#url + route, { ...init, headers, cache: "no-store" });
    if (!response.ok) throw await Refusal.from(response);
    return response;
  }
}

/**
 * One field of a server-sent event.
 * @param {string} block
 * @param {string} name
 */
function fieldOf(block, name) {
  const lines = block.split(/\r?\n/).filter((line) => line.startsWith(`${name}:`));
  return lines.map((line) => line.slice(name.length + 1).trim()).join("\n");
}
