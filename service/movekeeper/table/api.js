// Requests to the REST API. Addresses are relative, so a proxy may add a path prefix.

import { store } from "./drafts.js";
import { joinErrand, notify, runErrand, Stopped, takeInterrupted } from "./sending.js";

const PATIENCE_MS = 60_000;
const TIMEOUT_MS = 15_000;
const SLOWEST_BYTES_PER_MS = 20;
const NOT_TWICE = "The first one had gone through, so the second was not sent.";
const MAY_HAVE_ARRIVED = "It may have arrived. Sending the same again is safe.";
const LOST = "The server cannot be reached. Trying again is safe: nothing will happen twice.";

/** Whether a refusal means that a token opens no seat, or that its campaign is gone. */
export const opensNoSeat = (error) =>
  ["UNAUTHENTICATED", "TOKEN_REVOKED", "NOT_FOUND"].includes(error?.code);

export class Refusal extends Error {
  constructor({ detail, code, status, field, toVersion }) {
    super(detail);
    this.code = code;
    this.status = status;
    this.field = field;
    this.toVersion = toVersion;
  }
}

/** The refusal in a response. A proxy's own error page is not one. */
export async function failureOf(response) {
  if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    return new Refusal(await response.json());
  }
  const error = `Something in front of the server answered ${response.status}.`;
  return new Refusal({ detail: error, status: response.status });
}

/** `crypto.randomUUID` is missing on plain HTTP, which a table on its own network may well use. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** How long to wait after some failures, spread out so that a table does not return all at once. */
export const backoff = (failures) => Math.min(250 * 1.5 ** failures, 2500) * (0.5 + Math.random());

const sleep = (milliseconds, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", resolve, { once: true });
  });

async function fetchOnce(url, options, signal) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  // A long file takes its time on a slow line.
  const timer = setTimeout(giveUp, TIMEOUT_MS + (options.body?.length ?? 0) / SLOWEST_BYTES_PER_MS);
  signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(url, { ...options, signal: attempt.signal });
    if (response.ok) return response.status === 204 ? {} : await response.json();
    const retryAfter = Number(response.headers.get("Retry-After"));
    throw Object.assign(await failureOf(response), { retryAfter });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

async function send(url, options, { signal, patience = PATIENCE_MS } = {}) {
  const deadline = Date.now() + patience;
  for (let failures = 0; Date.now() < deadline; failures++) {
    signal?.throwIfAborted();
    try {
      return await fetchOnce(url, options, signal);
    } catch (error) {
      if (error instanceof Refusal && error.status !== 429 && error.status <= 500) throw error;
      await sleep(Math.max(backoff(failures), 1000 * error.retryAfter || 0), signal);
    }
  }
  throw Object.assign(new Error(LOST), { unreachable: true });
}

/** Whether a write adds nothing to the campaign's log: a webhook's, a fork, or an erasure. */
const isBesideTheLog = (method, path) =>
  /^(webhooks|fork)/.test(path) || (method === "DELETE" && !path);

// By address, the last write that is under way. The next one waits for it, so they keep their order.
const underWay = new Map();

/** A client for the routes under `v1/`, or for those of one campaign. */
export function client({ token, campaignId, memberId } = {}) {
  const authorization = token ? { Authorization: `Bearer ${token}` } : {};
  const base = campaignId ? `v1/campaigns/${campaignId}` : "v1";
  const urlOf = (path) => (/^(\?|$)/.test(path) ? base + path : `${base}/${path}`);

  function request(method, path, body, { key, ...limits } = {}) {
    const headers = new Headers(authorization);
    if (key) headers.set("Idempotency-Key", key);
    if (body) headers.set("Content-Type", "application/json");
    const options = { method, headers, body: JSON.stringify(body), cache: "no-store" };
    return send(urlOf(path), options, limits);
  }

  /** It cannot be withdrawn, so until it is answered the tab keeps its key for the next try. */
  async function writeOutside(method, path, body, signal) {
    const place = `movekeeper.unanswered ${method} ${urlOf(path)}`;
    const earlier = sessionStorage.getItem(place);
    const key = earlier ?? randomKey();
    store(sessionStorage, place, key);
    try {
      const reply = await request(method, path, body, { key, signal });
      sessionStorage.removeItem(place);
      return reply;
    } catch (error) {
      if (error instanceof Refusal) sessionStorage.removeItem(place);
      // The earlier one arrived, and this is another.
      if (earlier && error.code === "IDEMPOTENCY_KEY_REUSED") {
        return writeOutside(method, path, body, signal);
      }
      throw error instanceof Stopped ? new Stopped(MAY_HAVE_ARRIVED) : error;
    }
  }

  async function withdraw(key) {
    const { tooLate } = await request("POST", "withdrawals", {}, { key, patience: Infinity });
    throw Object.assign(new Stopped(), { tooLate });
  }

  /** Runs `deliver` after the earlier writes to its address, as a part of the running errand. */
  async function inTurn(write, deliver) {
    const { signal, sends, resume } = joinErrand();
    signal?.throwIfAborted();
    sends(write);
    const address = `${write.method} ${urlOf(write.path)}`;
    const earlier = underWay.get(address);
    async function afterEarlier() {
      // Somebody who stops a roll and rolls again means to roll once.
      const { tooLate, twice } = (await earlier) ?? {};
      if (write.method === "POST" && (tooLate || twice)) {
        throw Object.assign(new Stopped(NOT_TWICE), { twice: true });
      }
      return deliver(signal);
    }
    const reply = afterEarlier();
    const over = reply.catch((error) => error);
    underWay.set(address, over);
    const outcome = await over;
    if (underWay.get(address) === over) underWay.delete(address);
    resume(!(outcome instanceof Error));
    return reply;
  }

  function write(method, path, body) {
    const key = randomKey();
    const logged = campaignId && !isBesideTheLog(method, path);
    return inTurn({ memberId, method, path, key: logged && key }, async (signal) => {
      if (!logged) return writeOutside(method, path, body, signal);
      try {
        return await request(method, path, body, { key, signal, patience: Infinity });
      } catch (error) {
        if (error instanceof Stopped) return withdraw(key);
        // A copy of this tab has withdrawn it.
        if (error.code === "IDEMPOTENCY_KEY_REUSED") throw new Stopped();
        throw error;
      }
    });
  }

  return {
    campaignId,
    get: (path) => request("GET", path),
    /** A POST that changes nothing. */
    ask: (path, body) => request("POST", path, body),
    post: (path, body = {}) => write("POST", path, body),
    put: (path, body) => write("PUT", path, body),
    patch: (path, body) => write("PATCH", path, body),
    delete: (path) => write("DELETE", path),
    open: (path, signal) => fetch(urlOf(path), { headers: authorization, signal, cache: "no-store" }),
    withdraw: (write) => inTurn(write, () => withdraw(write.key)),
  };
}

/** A reload stops what was being sent, as Stop does. Its form comes back unless it was too late. */
export function withdrawInterrupted(findSeat) {
  for (const { write, ...errand } of takeInterrupted()) {
    const seat = findSeat(write.memberId);
    if (!seat || !write.key) continue;
    runErrand(errand, ({ stop }) => {
      const withdrawal = client(seat).withdraw(write);
      stop();
      return withdrawal;
    }).catch((error) => notify(`${errand.label}: ${error.message}`, { alarm: true }));
  }
}
