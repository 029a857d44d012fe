/** @import { Character, Play } from "../types/api.ts" */
/** @import { Card, Host } from "../types/host.ts" */
import { actorOf } from "./links.js";
import { foundryRoll } from "./rolls.js";
import { digest } from "./util.js";

const LONGEST_QUOTE = 200;

/**
 * HTML that shows text as it was written. Foundry looks for `[[/r 1d6]]`, `@UUID[...]` and links
 * in text nodes, after entities are decoded, so each mark that they need gets a node of its own.
 * @param {string} text
 */
export const inert = (text) =>
  text.replace(/[<>"'&@:[\]{}]/g, (mark) => `<span>&#${mark.charCodeAt(0)};</span>`);

/**
 * Every browser works out the same id for a play's message.
 * @param {string} playId
 */
export const messageId = (playId) => digest(playId);

/**
 * A summary less its quotation of a note, which may be cut short, to show beside the note.
 * @param {string} summary
 * @param {string | null} note
 */
export function lessNote(summary, note) {
  const letters = [...(note ?? "")];
  const cut = `${letters.slice(0, LONGEST_QUOTE - 1).join("")}…`;
  return note ? summary.replace(` “${letters.length > LONGEST_QUOTE ? cut : note}”`, "") : summary;
}

/**
 * Words for how a play stands, if it is anything but done with the server's dice.
 * @param {Host} host
 * @param {Play} play
 */
export function remarks(host, play) {
  const keys = [
    play.undone && "Undone",
    !play.undone && play.status === "WAITING" && "Waiting",
    !play.undone && play.status === "CANCELLED" && "Cancelled",
    play.rolls.some(({ entered }) => entered) && "Entered",
  ];
  return keys.flatMap((key) => (key ? [host.say(`Play.${key}`)] : [])).join(" · ");
}

/**
 * The only way from a play into chat. Foundry sends every message to every browser, whispers
 * included, so a secret play has no card, and a card never draws on the viewer's own `summary`.
 * @param {Host} host
 * @param {Play} play
 * @param {number} version
 * @param {Character | undefined} character
 * @returns {Card | null}
 */
export function cardOf(host, play, version, character) {
  const { publicSummary, note, status, undone } = play;
  if (publicSummary === null) return null;
  const known = character && !character.hidden ? character : null;
  const rolls = play.rolls.flatMap((roll) => {
    const data = foundryRoll(roll);
    const named = play.rolls.length > 1 || play.roll === null;
    const isPool = roll.total === undefined && roll.successes !== undefined;
    return data ? [{ heading: named ? `<h5>${inert(roll.name)}</h5>` : "", isPool, data }] : [];
  });
  const standing = remarks(host, play);
  return {
    id: messageId(play.id),
    version,
    digest: digest(JSON.stringify([publicSummary, note, status, undone, rolls])),
    speaker: {
      // Foundry escapes an alias, but a game system's own chat template might not.
      alias: known?.label.replaceAll("<", "‹").replaceAll(">", "›") ?? "Movekeeper",
      actor: (known && actorOf(host, known)?.id) ?? null,
    },
    classes: undone ? "movekeeper-card undone" : "movekeeper-card",
    html: [
      note ? `<blockquote>${inert(note)}</blockquote>` : "",
      `<p>${inert(lessNote(publicSummary, note))}</p>`,
      standing && `<footer>${inert(standing)}</footer>`,
    ].join(""),
    rolls,
  };
}
