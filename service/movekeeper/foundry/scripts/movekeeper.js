/** @import { Character } from "../types/api.ts" */
/** @import { Host } from "../types/host.ts" */
import { deskView, signInView } from "./desk.js";
import { el } from "./dom.js";
import { Election } from "./election.js";
import { explain, form } from "./forms.js";
import { characterOf } from "./links.js";
import { openMoves } from "./moves.js";
import { backoff, isFinal } from "./server.js";
import { OtherCampaign, Session } from "./session.js";
import { sleep } from "./util.js";

/** The module in one tab. */
export class Movekeeper {
  /** @type {Session | null} */
  session = null;
  /** Why there is no session. */
  problem = "";
  /** @type {HTMLElement | null} The content of the module's own window, while that is open. */
  #desk = null;
  #resuming = new AbortController();
  #host;
  #election;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#election = new Election(host);
  }

  /** Connects with the token that this browser has kept, waiting for a server that is down. */
  async resume() {
    const [credentials, { signal }] = [this.#host.credentials(), this.#resuming];
    for (let failures = 0; credentials && !signal.aborted; failures++) {
      try {
        const session = await Session.connect(this.#host, this.#election, credentials, false);
        if (!signal.aborted) this.#begin(session);
        return;
      } catch (error) {
        if (failures === 0 && !signal.aborted) this.#fail(error);
        if (isFinal(error) || error instanceof OtherCampaign) return;
        await sleep(backoff(error, failures), signal);
      }
    }
  }

  /**
   * @param {string} address
   * @param {string} token
   */
  async signIn(address, token) {
    const credentials = { url: address.trim().replace(/\/+$/, ""), token: token.trim() };
    // Anything else would be taken as a path on Foundry's own server, and the token sent there.
    if (!/^https?:\/\/[^/]/i.test(credentials.url)) throw new Error(this.#host.say("Error.Url"));
    const session = await Session.connect(this.#host, this.#election, credentials, true);
    await this.#host.saveCredentials(credentials);
    this.stop();
    this.#begin(session);
  }

  async signOut() {
    this.stop();
    await this.#host.saveCredentials(null);
    this.#draw();
  }

  stop() {
    this.#resuming.abort();
    this.session?.close();
    this.session = null;
    this.problem = "";
  }

  openDesk() {
    if (this.#desk) return this.#draw();
    this.#desk = el("div", {});
    this.#draw();
    this.#host.openWindow(this.#host.say("Title"), this.#desk, () => (this.#desk = null));
  }

  /**
   * Offers an actor's moves, first asking which character it is if it has no link.
   * @param {string} actorId
   */
  async play(actorId) {
    const actor = this.#host.actors().find(({ id }) => id === actorId);
    if (!this.session || !actor) return this.openDesk();
    const character = characterOf(actor, [...this.session.campaign.characters.values()]);
    return character ? this.openMoves(character) : this.link(actorId);
  }

  /** @param {string} actorId */
  link(actorId) {
    const [host, campaign] = [this.#host, this.session?.campaign];
    const actor = host.actors().find(({ id }) => id === actorId);
    if (!campaign || !actor) return this.openDesk();
    const characters = [...campaign.characters.values()].filter((each) => campaign.mayPlay(each));
    if (!characters.length) return host.warn(host.say("Link.Nobody"));
    const options = characters.map(({ id, label }) => ({ key: id, label }));
    const initial = characterOf(actor, characters)?.id;
    const inputs = form(
      host,
      [
        {
          key: "id",
          label: host.say("Link.Character"),
          kind: "one",
          required: true,
          options,
          initial,
        },
      ],
      {
        label: host.say("Link.Save"),
        run: async ({ id }) => {
          await host.linkActor(actor.id, id);
          pane.close();
          await this.play(actor.id);
        },
      },
    );
    const pane = host.openWindow(host.say("Link.Title", { name: actor.name }), inputs);
  }

  /** @param {Character} character */
  async openMoves(character) {
    const { session } = this;
    if (!session) return;
    try {
      await openMoves(this.#host, session.campaign, character, (play) => {
        // A blind roll is not streamed to its maker, who would otherwise see nothing happen.
        if (!play || play.publicSummary !== null || session.secrets.has(play.id)) return;
        session.secrets.set(play.id, play);
        this.openDesk();
      });
    } catch (error) {
      this.#host.warn(explain(this.#host, error));
    }
  }

  /** @param {Session} session */
  #begin(session) {
    this.session = session;
    this.problem = "";
    this.#draw();
    session
      .run((hasNewSecret) => (hasNewSecret ? this.openDesk() : this.#draw()))
      .catch((error) => this.session === session && this.#fail(error));
  }

  /** @param {unknown} error */
  #fail(error) {
    this.session = null;
    this.problem = explain(this.#host, error);
    this.#host.warn(this.problem);
    this.#draw();
  }

  #draw() {
    const [host, session] = [this.#host, this.session];
    this.#desk?.replaceChildren(session ? deskView(host, this, session) : signInView(host, this));
  }
}
