/** @import { Binding, Card, Host } from "../types/host.ts" */
/** @import { Election } from "./election.js" */
import { messageOf, sleep, TIMING } from "./util.js";

const ATTEMPTS = 3;

/** @typedef {{card: Card, isNews: boolean, failures: number}} Entry */

/** Brings chat up to date with the cards that it is given, unless another tab does so first. */
export class Poster {
  /** @type {Map<string, Entry>} */
  #queue = new Map();
  #running = false;
  #latest = 0;
  #host;
  #election;
  #start;
  #stop;

  /**
   * @param {Host} host
   * @param {Election} election
   * @param {Binding} start
   * @param {AbortSignal} stop
   */
  constructor(host, election, start, stop) {
    this.#host = host;
    this.#election = election;
    this.#start = start;
    this.#stop = stop;
  }

  /**
   * Moves the bookmark back, since the versions after this one will be used again.
   * @param {number} version
   */
  async rewind(version) {
    this.#latest = version;
    if (this.#host.isGM()) await this.#host.saveBinding({ ...this.#start, version });
  }

  /**
   * @param {Card} card
   * @param {boolean} isNews If not, the card can only update a message that is already there.
   */
  add(card, isNews) {
    this.#queue.set(card.id, { card, isNews, failures: 0 });
    this.#latest = Math.max(this.#latest, card.version);
    if (this.#running) return;
    this.#running = true;
    queueMicrotask(() => this.#run());
  }

  async #run() {
    const host = this.#host;
    try {
      while (this.#queue.size && !this.#stop.aborted) {
        // A GM can update anybody's message later, and a player only their own.
        if (!host.isGM() && host.isGMPresent() && this.#next()) await sleep(TIMING.deference);
        while (this.#next()) {
          if (host.isOnline()) await this.#election.stand((renew) => this.#write(renew));
          else await sleep(TIMING.retry);
        }
        await this.#bookmark();
      }
    } catch (error) {
      host.warn(host.say("Error.Chat", { reason: messageOf(error) }));
    } finally {
      this.#running = false;
    }
  }

  /** The first card that chat still lacks. Those before it are dropped. */
  #next() {
    for (const [id, entry] of this.#queue) {
      if (this.#isDue(entry)) return entry;
      this.#queue.delete(id);
    }
    return null;
  }

  /** @param {Entry} entry */
  #isDue({ card, isNews }) {
    const binding = this.#host.binding() ?? this.#start;
    if (this.#stop.aborted || binding.campaignId !== this.#start.campaignId) return false;
    const posted = this.#host.posted(card.id);
    // A message that is missing from before the bookmark was deleted, and stays so.
    if (!posted) return isNews && card.version > binding.version;
    return posted.mayUpdate && card.version > posted.version && card.digest !== posted.digest;
  }

  /** @param {() => void} renew */
  async #write(renew) {
    const host = this.#host;
    for (let entry = this.#next(); entry && host.isOnline(); entry = this.#next()) {
      const { card } = entry;
      renew();
      try {
        await (host.posted(card.id) ? host.update(card) : host.post(card));
      } catch (error) {
        if (++entry.failures < ATTEMPTS) return;
        host.warn(host.say("Error.Chat", { reason: messageOf(error) }));
      }
      if (this.#queue.get(card.id) === entry) this.#queue.delete(card.id);
    }
  }

  async #bookmark() {
    const binding = this.#host.binding();
    if (this.#stop.aborted || this.#queue.size || !this.#host.isGM()) return;
    if (binding?.campaignId === this.#start.campaignId && binding.version < this.#latest) {
      await this.#host.saveBinding({ ...binding, version: this.#latest });
    }
  }
}
