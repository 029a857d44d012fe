/** @import { Campaign, Character, Details, LiveCommit, Member, Prompt } from "../types/api.ts" */
/** @import { Sighting } from "./history.js" */
/** @import { Server } from "./server.js" */
import { readHistory } from "./history.js";
import { backoff, isFinal } from "./server.js";
import { sleep } from "./util.js";

/**
 * @typedef {object} Listener
 * @property {(playId: string) => boolean} isShown
 * @property {(version: number) => Promise<void>} onRestored The database has gone back to a backup.
 * @property {(sightings: Sighting[]) => void} onChange
 */

/** Keeps a copy of the campaign current, through dropped connections and undos. */
export class Follower {
  isLive = false;
  /** @type {Map<string, Character>} */
  characters = new Map();
  /** @type {Map<string, Prompt>} */
  prompts = new Map();
  /** @type {Details} */
  details;
  #last = { version: 0, tag: "" };
  #stale = true;

  /**
   * @param {Server} server
   * @param {Member} me
   * @param {Campaign} campaign
   */
  constructor(server, me, campaign) {
    this.server = server;
    this.me = me;
    this.details = campaign;
  }

  /**
   * Runs until it is stopped. Throws if the server refuses for good, as it does a revoked token.
   * @param {number} after Plays since this version are reported too.
   * @param {Listener} listener
   * @param {AbortSignal} stop
   */
  async follow(after, listener, stop) {
    this.#last = { version: after, tag: "" };
    let failures = 0;
    /** @param {Sighting[]} sightings */
    const report = (sightings) => stop.aborted || listener.onChange(sightings);
    const onOpen = () => {
      this.isLive = true;
      failures = 0;
      report([]);
    };
    while (!stop.aborted) {
      let failure;
      try {
        if (this.#stale) report(await this.#read(listener));
        for await (const commit of this.server.stream(this.#last, stop, onOpen)) {
          this.#stale = commit.changes.refetch;
          if (this.#stale) break;
          report(this.#apply(commit));
        }
        if (this.#stale) continue;
      } catch (error) {
        if (isFinal(error)) throw error;
        failure = error;
      }
      this.isLive = false;
      report([]);
      await sleep(backoff(failure, failures++), stop);
    }
  }

  /** @param {Listener} listener */
  async #read({ isShown, onRestored }) {
    /** @type {Campaign} */
    const campaign = await this.server.get("");
    const { member } = await this.server.get("/v1/me");
    if (campaign.version < this.#last.version) await onRestored(campaign.version);
    const history = await readHistory(this.server, this.#last.version, campaign.version, isShown);
    this.me = member;
    this.details = campaign;
    this.characters = new Map(campaign.characters.map((each) => [each.id, each]));
    this.prompts = new Map(campaign.prompts.map((each) => [each.id, each]));
    this.#last = history.last;
    this.#stale = false;
    return history.sightings;
  }

  /** @param {LiveCommit} commit */
  #apply({ version, tag, changes }) {
    this.details = changes.details ?? this.details;
    for (const character of changes.characters) this.characters.set(character.id, character);
    for (const prompt of changes.prompts) this.prompts.set(prompt.id, prompt);
    for (const id of changes.removedIds) {
      this.characters.delete(id);
      this.prompts.delete(id);
    }
    this.#last = { version, tag };
    return changes.plays.map((play) => ({ play, version, isNews: true }));
  }

  /** @param {Character} character */
  mayPlay(character) {
    return (
      this.me.role === "GM" || (this.me.role === "PLAYER" && character.memberId === this.me.id)
    );
  }

  get mayEnterDice() {
    return ["ANYONE", this.me.role].includes(this.details.settings.enteredDice);
  }
}
