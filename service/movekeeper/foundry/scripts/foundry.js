// With main.js, the only file that touches Foundry's globals.

/** @import { Card, Host } from "../types/host.ts" */
import { inert } from "./cards.js";

const ID = "movekeeper";
const CHANNEL = `module.${ID}`;

export function registerSettings() {
  // Every player can read settings of the `world` and `user` scopes.
  game.settings.register(ID, "credentials", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
  });
  game.settings.register(ID, "binding", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
  });
}

/** A browser has one store of client settings for all of a server's worlds and users. */
const seat = () => `${game.world.id}/${game.user.id}`;

/** A window around an element that is built already, so Foundry never parses or enriches it. */
class Frame extends foundry.applications.api.ApplicationV2 {
  /**
   * @param {string} title
   * @param {HTMLElement} body
   * @param {() => void} [onClose]
   */
  constructor(title, body, onClose) {
    super({ classes: [ID], window: { title, resizable: true }, position: { width: 460 } });
    this.body = body;
    this.closed = onClose;
  }

  /** @override */
  async _renderHTML() {
    return this.body;
  }

  /**
   * @override
   * @param {HTMLElement} body
   * @param {HTMLElement} content
   */
  _replaceHTML(body, content) {
    content.replaceChildren(body);
  }

  /** @override */
  _onClose() {
    this.closed?.();
  }
}

/** @param {string} html */
const asPool = (html) => `<div class="pool">${html}</div>`;

/**
 * Foundry leaves out a message's rolls when its content is HTML, so they are rendered into it.
 * @param {Card} card
 */
async function messageData({ classes, html, rolls: ours, version, digest }) {
  const rolls = ours.map(({ data }) => Roll.fromJSON(JSON.stringify(data)));
  const drawn = await Promise.all(rolls.map((roll) => roll.render()));
  const dice = ours
    .map(({ heading, isPool }, at) => heading + (isPool ? asPool(drawn[at]) : drawn[at]))
    .join("");
  return {
    content: `<div class="${classes}">${dice}${html}</div>`,
    rolls: rolls.map((each) => JSON.stringify(each)),
    flags: { [ID]: { version, digest } },
  };
}

/** @type {Host} */
export const host = {
  isGM: () => game.user.isGM,
  isGMPresent: () => Boolean(game.users.activeGM),
  isOnline: () => game.socket.connected,
  say: (key, values = {}) => game.i18n.format(`MOVEKEEPER.${key}`, values),
  warn: (text) => ui.notifications.warn(inert(text)),

  openWindow(title, content, onClose) {
    const frame = new Frame(title, content, onClose);
    const rendered = frame.render({ force: true });
    return { close: () => rendered.then(() => frame.close()) };
  },

  credentials: () => game.settings.get(ID, "credentials")[seat()] ?? null,
  saveCredentials: (credentials) =>
    game.settings.set(ID, "credentials", {
      ...game.settings.get(ID, "credentials"),
      [seat()]: credentials,
    }),
  binding() {
    const { url = "", campaignId, version = 0 } = game.settings.get(ID, "binding");
    return campaignId ? { url, campaignId, version } : null;
  },
  saveBinding: (binding) => game.settings.set(ID, "binding", binding),

  actors: () =>
    game.actors.map((actor) => ({
      id: actor.id,
      uuid: actor.uuid,
      name: actor.name,
      characterId: actor.getFlag(ID, "characterId"),
    })),
  linkActor: async (actorId, characterId) =>
    game.actors.get(actorId)?.setFlag(ID, "characterId", characterId),

  posted(id) {
    const message = game.messages.get(id);
    if (!message) return null;
    return {
      version: message.getFlag(ID, "version") ?? 0,
      digest: message.getFlag(ID, "digest") ?? "",
      mayUpdate: game.user.isGM || message.isAuthor,
    };
  },
  async post(card) {
    const data = { _id: card.id, speaker: card.speaker, ...(await messageData(card)) };
    return ChatMessage.implementation.create(data, { keepId: true });
  },
  update: async (card) => game.messages.get(card.id)?.update(await messageData(card)),

  signal: (signal) => game.socket.emit(CHANNEL, signal),
  onSignal: (listener) => game.socket.on(CHANNEL, listener),
};
