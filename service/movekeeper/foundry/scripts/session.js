/** @import { Campaign, Play } from "../types/api.ts" */
/** @import { Binding, Credentials, Host } from "../types/host.ts" */
/** @import { Election } from "./election.js" */
/** @import { Sighting } from "./history.js" */
import { cardOf, messageId } from "./cards.js";
import { Follower } from "./follower.js";
import { Poster } from "./poster.js";
import { Prompts } from "./prompts.js";
import { Server } from "./server.js";

/** How many commits a fresh page reads back, to have the recent secrets on show again. */
const LOOK_BACK = 30;
const SECRETS_KEPT = 50;

/** The token is good, but this world plays another campaign. */
export class OtherCampaign extends Error {}

/** One tab's connection to the campaign: plays go to chat or stay here, and prompts open. */
export class Session {
  /** @type {Map<string, Play>} Plays of which this member knows more than the table does. */
  secrets = new Map();
  #host;
  #start;
  #stop = new AbortController();

  /**
   * Checks a token, and that it is for this world's campaign.
   * @param {Host} host
   * @param {Election} election
   * @param {Credentials} credentials
   * @param {boolean} mayRebind Whether a GM's token for another campaign moves the world to it.
   */
  static async connect(host, election, credentials, mayRebind) {
    const server = new Server(credentials);
    const { campaignId, member } = await server.get("/v1/me");
    server.campaignId = campaignId;
    /** @type {Campaign} */
    const campaign = await server.get("");
    const bound = host.binding();
    const isBound = bound !== null && bound.campaignId === campaignId;
    if (bound && !isBound && !(mayRebind && host.isGM()))
      throw new OtherCampaign(host.say("Error.Campaign"));
    // The bookmark is ahead of the campaign when its database has been restored from a backup.
    const version = isBound ? Math.min(bound.version, campaign.version) : campaign.version;
    const start = { url: credentials.url, campaignId, version };
    const isSaved = isBound && bound.url === start.url && bound.version === version;
    if (host.isGM() && !isSaved) await host.saveBinding(start);
    return new Session(
      host,
      election,
      new Follower(server, member, campaign),
      start,
      campaign.version,
    );
  }

  /**
   * @param {Host} host
   * @param {Election} election
   * @param {Follower} campaign
   * @param {Binding} binding
   * @param {number} version
   */
  constructor(host, election, campaign, binding, version) {
    this.#host = host;
    this.#start = Math.max(0, Math.min(binding.version, version - LOOK_BACK));
    this.campaign = campaign;
    this.prompts = new Prompts(host, campaign);
    this.poster = new Poster(host, election, binding, this.#stop.signal);
  }

  /**
   * Runs until it is closed, or throws the refusal that ended it.
   * @param {(hasNewSecret: boolean) => void} onChange
   */
  async run(onChange) {
    const [host, campaign] = [this.#host, this.campaign];
    let [role, paused, isFirst] = [campaign.me.role, false, true];
    /** @param {string} id */
    const isShown = (id) => this.secrets.has(id) || host.posted(messageId(id)) !== null;
    /** @param {number} version */
    const onRestored = (version) => this.poster.rewind(version);
    /** @param {Sighting[]} sightings */
    const changed = (sightings) => {
      if (campaign.me.role !== role) this.secrets.clear();
      if (campaign.details.paused && !paused) host.warn(host.say("Desk.Paused"));
      const news = sightings.map((sighting) => this.#show(sighting));
      this.prompts.refresh();
      onChange(news.includes(true) && !isFirst);
      [role, paused, isFirst] = [campaign.me.role, campaign.details.paused, false];
    };
    try {
      await campaign.follow(
        this.#start,
        { isShown, onRestored, onChange: changed },
        this.#stop.signal,
      );
    } finally {
      this.close();
    }
  }

  close() {
    this.#stop.abort();
    this.prompts.closeAll();
  }

  /**
   * @param {Sighting} sighting
   * @returns {boolean} Whether it told this member a secret.
   */
  #show({ play, version, isNews }) {
    const card = cardOf(this.#host, play, version, this.campaign.characters.get(play.characterId));
    if (card) this.poster.add(card, isNews && !play.undone);
    if (play.summary === play.publicSummary) {
      this.secrets.delete(play.id);
      return false;
    }
    const isNew = this.secrets.get(play.id)?.summary !== play.summary;
    this.secrets.set(play.id, play);
    for (const id of [...this.secrets.keys()].slice(0, -SECRETS_KEPT)) this.secrets.delete(id);
    return isNew;
  }
}
