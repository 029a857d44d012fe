// Hold, and what has been taken forward or ongoing, in words.

import { kindOf, moveOf } from "./catalogue.js";
import { byId, signed, titleOf } from "./words.js";

const nameOf = (id, { campaign }) => byId(campaign.characters, id)?.label ?? "somebody";

function holdInWords({ count, move, targetId }, table) {
  const from = moveOf(table.game, move)?.name ?? titleOf(move);
  return `${count} from ${from}${targetId ? `, on ${nameOf(targetId, table)}` : ""}`;
}

function forwardInWords(forward, table, sheet) {
  const { source, advantage, disadvantage, bonus, dice, ongoing, until, to, score } = forward;
  const field = kindOf(table.game, sheet)?.fields.find(({ key }) => key === score);
  const aims = score ? [field?.label ?? titleOf(score)] : to;
  const parts = [
    advantage && "advantage",
    disadvantage && "disadvantage",
    dice && (dice.startsWith("-") ? dice : `+${dice}`),
    bonus && signed(bonus),
    ongoing ? "ongoing" : "forward",
    aims.length && `to ${aims.map((aim) => moveOf(table.game, aim)?.name ?? aim).join(" or ")}`,
    forward.targetId && `against ${nameOf(forward.targetId, table)}`,
    ["scene", "session"].includes(until) && `until the ${until} ends`,
    forward.when && `(${forward.when})`,
  ];
  return `${source}: ${parts.filter(Boolean).join(" ")}`;
}

/** Gives the fields that every game has for these a `label`, and their entries a `line`. */
export function inWords(field, table, sheet) {
  const keys = field.item?.fields?.map(({ key }) => key) ?? [];
  const worded = (line, label = field.label) => ({
    ...field,
    label,
    item: { ...field.item, line },
  });
  if (keys.includes("move") && keys.includes("count")) {
    return worded((hold) => holdInWords(hold, table), field.key === "held" ? "Hold" : undefined);
  }
  return field.key === "forward" ? worded((each) => forwardInWords(each, table, sheet)) : field;
}
