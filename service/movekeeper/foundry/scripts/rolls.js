/** @import { Die, Roll } from "../types/api.ts" */
/** @import { RollData } from "../types/host.ts" */
import { inWords } from "./util.js";

/**
 * A Foundry roll that has already fallen as ours did. Of what a user wrote it holds only the
 * letters and digits of a group's name.
 * A pool has no sum, so its total is its successes.
 * @param {Roll | null} roll
 * @returns {RollData | null}
 */
export function foundryRoll(roll) {
  if (!roll?.dice.length) return null;
  const modifiers = (roll.modifiers ?? roll.bonuses ?? []).map(({ value }) => value).filter(Boolean);
  const signed = [
    ...groups(roll.dice).flatMap((dice) => [
      operator(dice[0].subtracted ? "-" : "+"),
      diceTerm(dice),
    ]),
    ...modifiers.flatMap((value) => [operator(value < 0 ? "-" : "+"), numeric(Math.abs(value))]),
  ];
  const parts = roll.dice[0].subtracted ? [numeric(0), ...signed] : signed.slice(1);
  const sum = [...faces(roll.dice, true), ...modifiers].reduce((total, each) => total + each, 0);
  return {
    class: "Roll",
    formula: parts.map(({ formula }) => formula).join(" "),
    total: roll.total ?? roll.successes ?? sum,
    evaluated: true,
    terms: parts.map(({ term }) => ({ options: {}, ...term, evaluated: true })),
  };
}

/** @param {Die[]} dice */
function groups(dice) {
  /** @type {Map<string, Die[]>} */
  const alike = new Map();
  for (const die of dice) {
    const key = `${die.sides} ${die.kind ?? die.group} ${die.subtracted}`;
    alike.set(key, [...(alike.get(key) ?? []), die]);
  }
  return [...alike.values()];
}

/**
 * @param {Die[]} dice
 * @param {boolean} kept
 */
const faces = (dice, kept) =>
  dice.filter((die) => (die.kept ?? true) === kept).map((die) => die.face);

/** @param {Die[]} dice */
function diceTerm(dice) {
  const [kept, dropped] = [faces(dice, true), faces(dice, false)];
  const highest = Math.min(...kept) >= Math.max(...dropped);
  const lowest = Math.max(...kept) <= Math.min(...dropped);
  // When a tie makes both true, the faces cannot say which was meant, and plain "k" claims less.
  const keep = highest && lowest ? "k" : highest ? "kh" : lowest ? "kl" : "";
  const modifiers = dropped.length && keep ? [`${keep}${kept.length}`] : [];
  const flavor = inWords(dice[0].kind ?? dice[0].group ?? "").replace(/[^\w ]/g, "");
  return {
    formula: `${dice.length}d${dice[0].sides}${modifiers.join("")}${flavor && `[${flavor}]`}`,
    term: {
      class: "Die",
      number: dice.length,
      faces: dice[0].sides,
      modifiers,
      options: flavor ? { flavor } : {},
      results: dice.map(({ face, kept = true }) => ({
        result: face,
        active: kept,
        discarded: !kept,
      })),
    },
  };
}

/** @param {string} sign */
const operator = (sign) => ({ formula: sign, term: { class: "OperatorTerm", operator: sign } });

/** @param {number} number */
const numeric = (number) => ({ formula: String(number), term: { class: "NumericTerm", number } });
