/** @import { Host } from "../types/host.ts" */
/** @import { Movekeeper } from "./movekeeper.js" */
/** @import { Session } from "./session.js" */
import { lessNote, remarks } from "./cards.js";
import { button, el, hint } from "./dom.js";
import { form } from "./forms.js";

/**
 * The module's own window before it has connected.
 * @param {Host} host
 * @param {Movekeeper} app
 */
export function signInView(host, app) {
  const url = host.credentials()?.url ?? host.binding()?.url;
  const inputs = form(
    host,
    [
      { key: "url", label: host.say("Desk.Url"), kind: "line", required: true, initial: url },
      { key: "token", label: host.say("Desk.Token"), kind: "password", required: true },
    ],
    { label: host.say("Desk.Connect"), run: ({ url = "", token = "" }) => app.signIn(url, token) },
  );
  const problem = el("p", { className: "problem" }, app.problem);
  return el("div", {}, problem, inputs, hint(host.say("Desk.TokenHint")));
}

/**
 * The same once it has: characters to play, open prompts, and what chat must not be told.
 * @param {Host} host
 * @param {Movekeeper} app
 * @param {Session} session
 */
export function deskView(host, app, { campaign, prompts, secrets }) {
  /**
   * @param {string} key
   * @param {HTMLElement[]} items
   */
  const section = (key, items) =>
    items.length > 0 && el("section", {}, el("h4", {}, host.say(key)), ...items);

  const names = { campaign: campaign.details.name, member: campaign.me.label };
  const characters = [...campaign.characters.values()]
    .filter((character) => campaign.mayPlay(character))
    .map((character) => button(character.label, () => app.openMoves(character)));
  const questions = [...campaign.prompts.values()].map((prompt) =>
    prompt.canAnswer
      ? button(prompt.question, () => prompts.open(prompt))
      : el("p", {}, prompt.question),
  );
  const plays = [...secrets.values()]
    .reverse()
    .map((play) =>
      el(
        "article",
        { className: play.undone ? "movekeeper-card undone" : "movekeeper-card" },
        play.note && el("blockquote", {}, play.note),
        el("p", {}, lessNote(play.summary, play.note)),
        el("footer", {}, remarks(host, play)),
      ),
    );
  return el(
    "div",
    {},
    el("p", {}, host.say(campaign.isLive ? "Desk.Live" : "Desk.Reconnecting", names)),
    campaign.details.paused && el("p", { className: "problem" }, host.say("Desk.Paused")),
    section("Desk.Secrets", plays),
    section("Desk.Prompts", questions),
    section("Desk.Characters", characters),
    el(
      "footer",
      {},
      button(host.say("Desk.Forget"), () => app.signOut()),
    ),
  );
}
