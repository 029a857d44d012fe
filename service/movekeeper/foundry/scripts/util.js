// Foundry is often served over plain HTTP, where `crypto.randomUUID` and `crypto.subtle` are absent.

/** Milliseconds. */
export const TIMING = {
  /** The first wait before a retry. It doubles each time. */
  retry: 500,
  /** How long a request, or a stream between keep-alives, may stay silent. */
  request: 20_000,
  silence: 60_000,
  /** How long a tab listens for rivals before it posts: a round trip between two browsers. */
  ballot: 500,
  /** How long a player's tab leaves for a GM's to post first. */
  deference: 1500,
  /** How long a silent poster keeps its turn. */
  lease: 10_000,
};

export function randomKey() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}

/**
 * 64-bit FNV-1a as 16 hex digits, which is also the form of a Foundry document id.
 * @param {string} text
 */
export function digest(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/**
 * Ends early, without an error, when the signal aborts.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(ms, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * `offerGrit` and `GM_AND_ME` become "Offer grit" and "GM and me".
 * @param {string} name
 */
export function inWords(name) {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_-]/g, " ")
    .toLowerCase();
  return words.replace(/\bgm\b/g, "GM").replace(/^./, (first) => first.toUpperCase());
}
