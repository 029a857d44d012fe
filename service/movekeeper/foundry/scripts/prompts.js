/** @import { Prompt, Range } from "../types/api.ts" */
/** @import { Field, Host, Pane } from "../types/host.ts" */
/** @import { Follower } from "./follower.js" */
/** @import { Values } from "./forms.js" */
import { el } from "./dom.js";
import { form } from "./forms.js";
import { Refusal } from "./server.js";

/** @type {Record<string, Field["kind"]>} */
const KINDS = { NAME: "line", TEXT: "text", BOOLEAN: "boolean", OPTION: "one", OPTIONS: "many" };

/** A window for each prompt that is put to this member, for as long as the prompt is open. */
export class Prompts {
  /** @type {Map<string, string>} Each prompt's shape when it was last seen. */
  #shapes = new Map();
  /** @type {Map<string, Pane>} */
  #panes = new Map();
  #host;
  #campaign;

  /**
   * @param {Host} host
   * @param {Follower} campaign
   */
  constructor(host, campaign) {
    this.#host = host;
    this.#campaign = campaign;
  }

  /** A window that the user has closed stays closed until its prompt changes. */
  refresh() {
    const { prompts, me } = this.#campaign;
    for (const id of this.#shapes.keys()) if (!prompts.has(id)) this.#close(id);
    const before = this.#shapes;
    this.#shapes = new Map([...prompts].map(([id, prompt]) => [id, JSON.stringify(prompt)]));
    for (const [id, prompt] of prompts) {
      if (before.get(id) === this.#shapes.get(id)) continue;
      const isMine = prompt.memberId === me.id || prompt.memberId === null;
      if (prompt.canAnswer && (isMine || this.#panes.has(id))) this.open(prompt);
      else this.#close(id);
    }
  }

  closeAll() {
    for (const id of this.#panes.keys()) this.#close(id);
  }

  /** @param {Prompt} prompt */
  open(prompt) {
    const [host, { server, characters }] = [this.#host, this.#campaign];
    const [answer, cancel] = ["answer", "cancel"].map((verb) =>
      server.intent(`prompts/${prompt.id}/${verb}`),
    );
    /** @param {Promise<unknown>} sent */
    const settle = async (sent) => {
      await sent.catch((error) => {
        if (!(error instanceof Refusal && error.code === "PROMPT_CLOSED")) throw error;
        host.warn(error.message);
      });
      pane.close();
    };
    const cancelling = { label: host.say("Prompt.Cancel"), run: () => settle(cancel({})) };
    const inputs = form(
      host,
      promptFields(host, prompt),
      {
        label: host.say("Prompt.Answer"),
        run: (values) => settle(answer(answerOf(host, prompt, values))),
      },
      ...(prompt.canCancel ? [cancelling] : []),
    );
    const title = characters.get(prompt.characterId)?.label ?? host.say("Title");
    this.#close(prompt.id);
    const pane = host.openWindow(title, el("div", {}, el("p", {}, prompt.question), inputs), () => {
      if (this.#panes.get(prompt.id) === pane) this.#panes.delete(prompt.id);
    });
    this.#panes.set(prompt.id, pane);
  }

  /** @param {string} id */
  #close(id) {
    this.#panes.get(id)?.close();
    this.#panes.delete(id);
  }
}

/** @param {Range} range */
const span = ({ min, max }) => (min === max ? String(min) : `${min}–${max}`);

/**
 * @param {Host} host
 * @param {Prompt} prompt
 */
function promptFields(host, { options, pick, number, sealed, text, dice, fields }) {
  /** @type {Field[]} */
  const all = [];
  if (options) {
    const range = pick ?? { min: 1, max: 1 };
    const label = host.say("Prompt.Pick", { count: span(range) });
    all.push({ key: "options", label, kind: "many", options, ...range });
  }
  if (number) {
    const label = host.say("Prompt.Number", { range: span(number) });
    const hint = sealed ? host.say("Prompt.Sealed") : undefined;
    all.push({ key: "number", label, kind: "number", required: true, hint, ...number });
  }
  if (text) all.push({ key: "text", kind: "text", ...text });
  for (const [at, { count, sides, label }] of (dice ?? []).entries()) {
    const named = { key: `dice.${at}`, label: `${count}d${sides} (${label})` };
    if (count)
      all.push({ ...named, kind: "faces", required: true, hint: host.say("Prompt.Faces") });
  }
  for (const field of fields ?? []) {
    // An option such as declining may need no field. The server says when one is missing.
    const required = field.required && !options;
    const [key, kind] = [`fields.${field.key}`, KINDS[field.kind] ?? "line"];
    all.push({ key, label: field.label, kind, required, options: field.options ?? undefined });
  }
  return all;
}

/**
 * @param {Host} host
 * @param {Prompt} prompt
 * @param {Values} values
 */
function answerOf(host, prompt, values) {
  const { options, number, text } = values;
  // The server sees one list, so it could not tell that a face had been typed into the wrong group.
  const dice = prompt.dice?.flatMap(({ count, label }, at) => {
    const faces = values[`dice.${at}`] ?? [];
    if (faces.length === count) return faces;
    throw new Error(host.say("Error.FaceCount", { label, count: String(count) }));
  });
  const fields = prompt.fields?.map(({ key }) => [key, values[`fields.${key}`]]);
  return { options, number, text, dice, fields: fields && Object.fromEntries(fields) };
}
