// Requests to the REST API. Addresses are relative, so a proxy may add a path prefix.

const PATIENCE_MS = 60_000;
const TIMEOUT_MS = 15_000;
const LOST = "The server cannot be reached. Trying again is safe: nothing will happen twice.";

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

async function send(url, options) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let failures = 0; Date.now() < deadline; failures++) {
    let wait = backoff(failures);
    try {
      const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (response.ok) return await response.json();
      wait = Math.max(wait, 1000 * Number(response.headers.get("Retry-After")) || 0);
      throw await failureOf(response);
    } catch (error) {
      if (error instanceof Refusal && error.status !== 429 && error.status <= 500) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  throw new Error(LOST);
}

// The keys of writes that were given up on. Making the same write again reuses its key.
const unanswered = new Map();

/** A client for the routes under `v1/`, or for those of one campaign. */
export function client({ token, campaignId } = {}) {
  const authorization = token ? { Authorization: `Bearer ${token}` } : {};
  const base = campaignId ? `v1/campaigns/${campaignId}` : "v1";
  const urlOf = (path) => (path ? `${base}/${path}` : base);

  function request(method, path, body, more) {
    const headers = new Headers({ ...authorization, ...more });
    if (body) headers.set("Content-Type", "application/json");
    return send(urlOf(path), { method, headers, body: JSON.stringify(body), cache: "no-store" });
  }

  async function write(method, path, body) {
    const what = JSON.stringify([token, method, path, body]);
    const key = unanswered.get(what) ?? randomKey();
    unanswered.delete(what);
    try {
      return await request(method, path, body, { "Idempotency-Key": key });
    } catch (error) {
      if (!(error instanceof Refusal)) unanswered.set(what, key);
      throw error;
    }
  }

  return {
    get: (path) => request("GET", path),
    /** A POST that changes nothing. */
    ask: (path, body) => request("POST", path, body),
    post: (path, body = {}) => write("POST", path, body),
    put: (path, body) => write("PUT", path, body),
    patch: (path, body) => write("PATCH", path, body),
    delete: (path) => write("DELETE", path),
    open: (path, signal) => fetch(urlOf(path), { headers: authorization, signal }),
  };
}
