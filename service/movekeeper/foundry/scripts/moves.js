/** @import { Character, Game, Move, Option, Play, PlayableMove, Schema } from "../types/api.ts" */
/** @import { Field, Host } from "../types/host.ts" */
/** @import { Follower } from "./follower.js" */
import { el, hint } from "./dom.js";
import { form } from "./forms.js";
import { inWords } from "./util.js";

/** The inputs that every move has. They go below the move's own. */
const COMMON = ["note", "audience", "dice", "enterAllDice"];
const LONGEST_NAME = 200;

/**
 * Opens a window in which to pick one of a character's moves, fill it in and make it.
 * The catalogue is read each time, since a GM can add homebrew moves at any point.
 * @param {Host} host
 * @param {Follower} campaign
 * @param {Character} character
 * @param {(play: Play | null) => void} onPlayed
 */
export async function openMoves(host, campaign, character, onPlayed) {
  const { server } = campaign;
  /** @type {[Game, {moves: PlayableMove[]}]} */
  const [game, { moves }] = await Promise.all([
    server.get("game"),
    server.get(`characters/${character.id}/moves`),
  ]);
  const offers = [...game.moves, ...game.followUps].flatMap((move) => {
    const now = moves.find(({ key }) => key === move.key);
    return now && !move.automatic ? [{ move, now }] : [];
  });
  offers.sort((a, b) => Number(b.now.playable) - Number(a.now.playable));

  const choices = offers.map(({ now: { key, name, playable } }) =>
    el("option", { value: key }, playable ? name : host.say("Move.Unavailable", { name })),
  );
  const picker = el("select", { name: "move", onchange: draw }, ...choices);
  picker.ariaLabel = host.say("Move.Pick");
  const below = el("div", {});
  const title = host.say("Move.Title", { name: character.label });
  draw();
  const pane = host.openWindow(title, el("div", {}, picker, below));

  function draw() {
    const { move, now } = offers[picker.selectedIndex];
    const send = server.intent(`moves/${move.key}`);
    /** @param {object} values */
    const run = async (values) => {
      const { play } = await send({ ...values, characterId: character.id });
      pane.close();
      onPlayed(play);
    };
    const fields = moveFields(move, now)
      .filter(({ key }) => key !== "dice" || campaign.mayEnterDice)
      .map((field) => (field.key === "dice" ? { ...field, hint: host.say("Move.Dice") } : field));
    const body = now.playable
      ? form(host, fields, { label: host.say("Move.Make"), run })
      : el("p", { className: "problem" }, now.reason);
    below.replaceChildren(el("div", {}, hint(move.trigger), body));
  }
}

/**
 * @param {Move} move
 * @param {PlayableMove} now
 * @returns {Field[]}
 */
function moveFields({ inputSchema }, { choices }) {
  const fields = Object.entries(inputSchema.properties ?? {}).flatMap(([key, property]) => {
    const required = inputSchema.required?.includes(key) ?? false;
    const offered = choices.find(({ input }) => input === key)?.options;
    const nothingToPick = offered?.length === 0 && !required;
    if (key === "characterId" || key === "expectedVersion" || nothingToPick) return [];
    const schema = resolve(property, inputSchema);
    const field = {
      key,
      label: inWords(key.replace(/Id(s?)$/, "$1")),
      hint: schema.description,
      required,
      initial: schema.default,
      min: schema.minimum,
      max: schema.maximum,
    };
    return [{ ...field, ...kindOf(schema, inputSchema, offered) }];
  });
  /** @param {Field} field */
  const place = ({ key, required }) => (required ? -2 : COMMON.indexOf(key));
  return fields.sort((a, b) => place(a) - place(b));
}

/**
 * Follows references, and looks past "or null".
 * @param {Schema} schema
 * @param {Schema} root
 * @returns {Schema}
 */
function resolve({ $ref, anyOf, ...own }, root) {
  const kinds = anyOf?.filter(({ type }) => type !== "null");
  const inner = $ref ? root.$defs?.[$ref.replace("#/$defs/", "")] : kinds?.length === 1 && kinds[0];
  return inner ? { ...resolve(inner, root), ...own } : own;
}

/**
 * @param {Schema} schema
 * @param {Schema} root
 * @param {Option[] | undefined} offered
 * @returns {Pick<Field, "kind" | "options">}
 */
function kindOf(schema, root, offered) {
  const isList = schema.type === "array";
  const item = isList ? resolve(schema.items ?? {}, root) : schema;
  const values = item.enum ?? (item.const === undefined ? undefined : [item.const]);
  const options = offered ?? values?.map((key) => ({ key, label: inWords(String(key)) }));
  if (options) return { kind: isList ? "many" : "one", options };
  if (item.type === "integer") return { kind: isList ? "faces" : "number" };
  if (item.type === "boolean" && !isList) return { kind: "boolean" };
  if (item.type !== "string") return { kind: "json" };
  return { kind: isList ? "lines" : (item.maxLength ?? Infinity) > LONGEST_NAME ? "text" : "line" };
}
