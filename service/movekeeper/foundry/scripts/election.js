/** @import { Host, Signal } from "../types/host.ts" */
import { randomKey, sleep, TIMING } from "./util.js";

/**
 * Lets one tab at a time write to chat. Tabs stand, not users, since a GM may have two open, and
 * only when they have something to post, so a tab that is closed or has no token is never chosen.
 *
 * A tab announces a claim and listens for a moment. It doesn't claim while another's claim stands.
 * Of claims that cross on the way, the lowest tab id wins.
 */
export class Election {
  #host;
  #tab = randomKey();
  /** @type {Map<string, {until: number, holds: boolean}>} */
  #rivals = new Map();
  #released = new AbortController();

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    host.onSignal(({ type, tab }) => {
      if (type === "release") {
        this.#rivals.delete(tab);
        this.#released.abort();
        this.#released = new AbortController();
      } else {
        this.#rivals.set(tab, { until: performance.now() + TIMING.lease, holds: type === "hold" });
      }
    });
  }

  /**
   * Does the work if this tab wins. If not, it returns once it is worth looking again.
   * @param {(stillWorking: () => void) => Promise<void>} work
   */
  async stand(work) {
    if (this.#standing().length) return sleep(TIMING.ballot, this.#released.signal);
    this.#signal("claim");
    try {
      await sleep(TIMING.ballot);
      if (this.#standing().some(([tab, { holds }]) => holds || tab < this.#tab)) return;
      await work(() => this.#signal("hold"));
    } finally {
      this.#signal("release");
    }
  }

  #standing() {
    return [...this.#rivals].filter(([, { until }]) => until > performance.now());
  }

  /** @param {Signal["type"]} type */
  #signal(type) {
    this.#host.signal({ type, tab: this.#tab });
  }
}
