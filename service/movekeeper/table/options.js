// What helps somebody to pick among a move's or a prompt's options.

import { cardOf, cardOption, kindOf } from "./catalogue.js";
import { signed } from "./words.js";

/** A stat as its sheet shows it: what a roll adds, or the score that gives that. */
function statOf(game, sheet, { key, label }, rolled) {
  if (!sheet.scores) {
    const stat = game.counters.find(
      (each) => each.isStat && each.key.split(".").at(-1) === String(key).toLowerCase(),
    );
    return stat && signed(stat.key.split(".").reduce((holder, part) => holder[part], sheet));
  }
  const scoreOf = (wanted) => sheet.scores.find((each) => each.key === wanted);
  const score = scoreOf(key);
  if (score?.label !== label) return undefined;
  const added =
    rolled && scoreOf(kindOf(game, sheet)?.fields.find((each) => each.key === key)?.adds);
  const { value, min } = added || score;
  return added || min < 0 ? signed(value) : String(value);
}

/** Gives each stat its value as `aside`, and each card its text as `about`. */
export function explained(options, { game, character, rolled }) {
  return options.map((option) => {
    const card = cardOf(game, option.key);
    if (card && option.label.startsWith(card.name)) {
      return { ...cardOption(game, card.key), ...option };
    }
    return { ...option, aside: character && statOf(game, character.sheet, option, rolled) };
  });
}

/** The values less any pick that is no longer offered, such as a threat that has been hidden. */
export function stillOffered(fields, values) {
  const kept = { ...values };
  for (const { key, kind, options, fields: inner } of fields) {
    const offered = (pick) => options.some((option) => option.key === pick);
    if (kind === "one" && !offered(kept[key])) kept[key] = null;
    if (kind === "many") kept[key] = kept[key]?.filter(offered);
    if (kind === "group") kept[key] = stillOffered(inner, kept[key]);
  }
  return kept;
}
