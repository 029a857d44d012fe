// As much of Foundry's client API as the module uses, for one tab.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const MODULE = new URL("../../../service/movekeeper/foundry/", import.meta.url);
const WORDS = JSON.parse(readFileSync(new URL("lang/en.json", MODULE), "utf8"));

function format(key, values) {
  const text = key.split(".").reduce((within, part) => within?.[part], WORDS);
  assert.equal(typeof text, "string", `lang/en.json lacks ${key}`);
  return text.replace(/{(\w+)}/g, (_, name) => values[name] ?? assert.fail(`${key} needs ${name}`));
}

class Roll {
  static fromJSON(json) {
    return Object.assign(new Roll(), JSON.parse(json));
  }

  async render() {
    return `<div class="dice-roll"><h4 class="dice-total">${this.total}</h4></div>`;
  }
}

/** A window, with the ways in which a test reads it and fills it in. */
const applicationFor = (tab) =>
  class {
    constructor({ window }) {
      this.title = window.title;
    }

    async render() {
      const body = await this._renderHTML();
      this.element = body.ownerDocument.createElement("div");
      this._replaceHTML(body, this.element);
      body.ownerDocument.body.append(this.element);
      tab.windows.add(this);
    }

    async close() {
      this.element.remove();
      if (tab.windows.delete(this)) this._onClose();
    }

    get text() {
      return this.element.textContent;
    }

    get problem() {
      return [...this.element.querySelectorAll(".problem")]
        .map((each) => each.textContent)
        .join("");
    }

    inputs(name) {
      return [...this.element.querySelectorAll(`[name="${name}"]`)];
    }

    fill(values) {
      for (const [name, value] of Object.entries(values)) {
        const [input, ...others] = this.inputs(name);
        assert.ok(input, `There is no ${name} in: ${this.text}`);
        if (Array.isArray(value))
          for (const box of [input, ...others]) box.checked = value.includes(box.value);
        else if (typeof value === "boolean") input.checked = value;
        else input.value = value;
        input.onchange?.();
      }
      return this;
    }

    submit() {
      this.element.querySelector("[type=submit]").click();
    }

    press(label) {
      [...this.element.querySelectorAll("button")]
        .find((each) => each.textContent === label)
        .click();
    }
  };

export function foundryGlobals(tab) {
  const { world, browser } = tab;
  const registered = new Map();
  const isLocal = (key) => registered.get(key).scope === "client";
  const flagged = (data) => ({ ...data, getFlag: (scope, key) => data.flags[scope]?.[key] });

  const write = (action, id, data) =>
    world.relay(data, (received) => {
      world.writes.push({ action, id, tab });
      world.messages.set(id, { author: browser.user, ...world.messages.get(id), ...received });
    });

  function message(data) {
    const isAuthor = data.author === browser.user;
    const update = async (changes) => {
      assert.ok(isAuthor || browser.isGM, "Only its author or a GM may update a message");
      await write("update", data._id, changes);
    };
    return { ...flagged(data), isAuthor, update };
  }

  const actor = (data) => ({
    ...flagged(data),
    uuid: `Actor.${data.id}`,
    isOwner: true,
    setFlag: (scope, key, value) =>
      world.relay({ [scope]: { [key]: value } }, (flags) => (data.flags = flags)),
  });

  const game = {
    world: { id: "harbour" },
    user: { id: browser.user, isGM: browser.isGM },
    users: {
      get activeGM() {
        return [...world.tabs].find((each) => each.browser.isGM) ?? null;
      },
    },
    i18n: { format },
    settings: {
      register: (_, key, config) => registered.set(key, config),
      get: (_, key) =>
        (isLocal(key) ? browser.storage : world.settings).get(key) ?? registered.get(key).default,
      async set(_, key, value) {
        if (isLocal(key)) return void browser.storage.set(key, structuredClone(value));
        assert.ok(browser.isGM, "Only a GM may change a world setting");
        await world.relay(value, (received) => world.settings.set(key, received));
      },
    },
    actors: {
      map: (change) => [...world.actors.values()].map(actor).map(change),
      get: (id) => world.actors.has(id) && actor(world.actors.get(id)),
    },
    messages: { get: (id) => world.messages.has(id) && message(world.messages.get(id)) },
    socket: {
      connected: true,
      on: (_, listener) => tab.listeners.push(listener),
      emit: (_, data) =>
        world.relay(data, (received) => {
          for (const other of world.tabs)
            if (other !== tab) other.listeners.forEach((hear) => hear(received));
        }),
    },
  };
  tab.socket = game.socket;

  async function create(data, { keepId } = {}) {
    tab.beforeCreate?.();
    const id = keepId ? data._id : crypto.randomUUID().replaceAll("-", "").slice(0, 16);
    assert.match(id, /^[a-zA-Z0-9]{16}$/);
    await write("create", id, { ...data, _id: id });
  }

  const hook = (name, run) => tab.hooks.set(name, run);
  return {
    game,
    Roll,
    ChatMessage: { implementation: { create } },
    Hooks: { on: hook, once: hook },
    ui: { notifications: { warn: (html) => tab.warnings.push(html) } },
    foundry: { applications: { api: { ApplicationV2: applicationFor(tab) } } },
  };
}
