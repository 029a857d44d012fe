// A stand-in for a Foundry server and the browsers on it. Each tab runs the module's real files,
// main.js and foundry.js included, with globals of its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import vm from "node:vm";
import { JSDOM } from "jsdom";
import { foundryGlobals, MODULE } from "./globals.js";

const LATENCY = 4;
const QUICK = { retry: 10, ballot: 25, deference: 80, lease: 5000 };
export const { document } = new JSDOM().window;

/** Waits for a check to give something truthy without throwing. */
export async function until(check) {
  for (const deadline = Date.now() + 15_000; ; await sleep(5)) {
    try {
      const found = await check();
      assert.ok(found, `Gave up waiting for ${check}`);
      return found;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class World {
  messages = new Map();
  settings = new Map();
  actors = new Map();
  tabs = new Set();
  /** Every creation and update of a message. A second creation with one id is not refused. */
  writes = [];
  /** All that has passed through the Foundry server, and so might reach any browser. */
  traffic = "";
  inFlight = new Set();

  constructor(t) {
    t.after(() => this.tabs.forEach((tab) => tab.close()));
  }

  /** A browser is a user and its client settings. Tabs of one browser share them. */
  async open(browser, timing = {}) {
    const tab = new Tab(this, browser);
    await tab.load({ ...QUICK, ...timing });
    return tab;
  }

  /** A new browser, whose user pastes a token into the module's window. */
  async join(member, timing) {
    const browser = { user: member.name, isGM: member.role === "GM", storage: new Map() };
    const tab = await this.open(browser, timing);
    await tab.signIn(member.url, member.token);
    await tab.connected();
    tab.window("Movekeeper").close();
    return tab;
  }

  /** Sends something to the Foundry server, which applies it and tells the tabs. */
  async relay(payload, apply) {
    const text = JSON.stringify(payload);
    this.traffic += text;
    const delivery = sleep(LATENCY).then(() => apply(JSON.parse(text)));
    this.inFlight.add(delivery);
    await delivery;
    this.inFlight.delete(delivery);
  }

  /** Waits until no tab has a request under way or a short timer running. */
  async settle() {
    let calm = 0;
    await until(() => {
      calm = this.inFlight.size || [...this.tabs].some((tab) => tab.isBusy) ? 0 : calm + 1;
      return calm > 8;
    });
  }

  get chat() {
    return [...this.messages.values()].map((data) => {
      const element = Object.assign(document.createElement("div"), { innerHTML: data.content });
      return {
        ...data,
        element,
        text: element.textContent,
        roll: JSON.parse(data.rolls[0] ?? null),
      };
    });
  }

  get creations() {
    return this.writes.filter(({ action }) => action === "create");
  }

  addActor(id, name) {
    this.actors.set(id, { id, name, flags: {} });
  }
}

class Tab {
  windows = new Set();
  warnings = [];
  requests = [];
  hooks = new Map();
  listeners = [];
  /** Replace this to put faults between the tab and Movekeeper. */
  network = fetch;
  #timers = new Map();
  #pending = 0;
  #connections = new AbortController();
  #closed = false;

  constructor(world, browser) {
    this.world = world;
    this.browser = browser;
    world.tabs.add(this);
  }

  async load(timing) {
    const context = vm.createContext({
      ...{ AbortController, AbortSignal, DOMException, Error, TypeError, URLSearchParams },
      ...{ TextDecoderStream, TextEncoder, performance, queueMicrotask, document },
      crypto: { getRandomValues: (array) => crypto.getRandomValues(array) },
      fetch: (url, init) => this.#fetch(url, init),
      setTimeout: (run, ms) => this.#setTimeout(run, ms),
      clearTimeout: (timer) => this.#clearTimeout(timer),
      ...foundryGlobals(this),
    });
    const modules = new Map();
    const load = (name) => {
      const source = () => readFileSync(new URL(`scripts/${name}`, MODULE), "utf8");
      if (!modules.has(name)) modules.set(name, new vm.SourceTextModule(source(), { context }));
      return modules.get(name);
    };
    await load("./main.js").link(load);
    await load("./main.js").evaluate();
    Object.assign(load("./util.js").namespace.TIMING, timing);
    this.hooks.get("init")();
    this.hooks.get("ready")();
  }

  /** As a browser does it: the page gets no chance to tidy up. */
  close() {
    this.#closed = true;
    this.world.tabs.delete(this);
    for (const timer of this.#timers.keys()) this.#clearTimeout(timer);
    this.dropConnections();
  }

  dropConnections() {
    this.#connections.abort();
    this.#connections = new AbortController();
  }

  get isBusy() {
    return this.#pending > 0 || [...this.#timers.values()].some((ms) => ms < 10_000);
  }

  window(title) {
    return [...this.windows].find((each) => each.title === title);
  }

  desk() {
    const directory = document.createElement("section");
    this.hooks.get("renderActorDirectory")({}, directory);
    directory.querySelector("button").click();
    return until(() => this.window("Movekeeper"));
  }

  async signIn(url, token) {
    const desk = await this.desk();
    desk.fill({ url, token }).submit();
    return desk;
  }

  async connected() {
    const desk = await this.desk();
    await until(() => desk.text.includes("Connected to"));
  }

  /** Picks an entry of an actor's context menu, as version 13 or 14 would. */
  rightClick(actorId, key, generation = 13) {
    const [entries, row] = [[], { dataset: { entryId: actorId } }];
    this.hooks.get("getActorContextOptions")({}, entries);
    const entry = entries.find((each) => each[generation === 13 ? "name" : "label"].endsWith(key));
    assert.ok(generation === 13 ? entry.condition(row) : entry.visible(row));
    return generation === 13 ? entry.callback(row) : entry.onClick({}, row);
  }

  async moveWindow(name, move) {
    (await this.desk()).press(name);
    return (await until(() => this.window(`A move for ${name}`))).fill({ move });
  }

  async #fetch(url, init) {
    if (this.#closed) return new Promise(() => {});
    this.requests.push({ url, ...init });
    // Node may collect a signal from `AbortSignal.any` before it fires.
    const either = new AbortController();
    for (const signal of [init.signal, this.#connections.signal]) {
      signal.addEventListener("abort", () => either.abort());
    }
    this.#pending++;
    try {
      return await this.network(url, { ...init, signal: either.signal });
    } finally {
      this.#pending--;
    }
  }

  #setTimeout(run, ms) {
    if (this.#closed) return null;
    const timer = setTimeout(async () => {
      // On a busy machine the shortened timers could otherwise overtake the socket.
      await Promise.all(this.world.inFlight);
      if (this.#timers.delete(timer)) run();
    }, ms);
    this.#timers.set(timer, ms);
    return timer;
  }

  #clearTimeout(timer) {
    clearTimeout(timer);
    this.#timers.delete(timer);
  }
}
