// What a sheet holds, as fields: from the game's schema, or from its file if it is one.

import { inWords } from "./carried.js";
import { cardOption, kindOf, playbooksOf } from "./catalogue.js";
import { editOf, entriesOf, fieldOf, inGroups, mayChange, valuesOf } from "./entries.js";
import { fieldsOf, ID_PATTERN, patchOf } from "./schema.js";
import { asOptions } from "./words.js";

// The parts of a file's sheet that describe themselves, or that its catalogue does.
const OF_A_FILE = ["kind", "playbook", "scores", "flags", "texts", "cards"];

export const isOfAFile = (sheet) => Array.isArray(sheet.scores);

/** The fields that the sheet's schema describes. */
export function schemaFields(sheet, table) {
  const { game, campaign } = table;
  function optionsOf(key, { pattern }) {
    const choices = game.sheetChoices.find(({ input }) => input === key);
    if (choices) return choices.options;
    if (pattern === ID_PATTERN) return asOptions(campaign.characters);
  }
  return fieldsOf(game.sheetSchema, optionsOf)
    .filter(({ key }) => !(isOfAFile(sheet) && OF_A_FILE.includes(key)))
    .map((field) => inWords(field, table, sheet));
}

function entryFields(entries, table) {
  const isStat = ({ kind }) => kind === "STAT";
  const lists = [
    ["Stats", entries.filter(isStat)],
    ["Numbers", entries.filter((each) => each.list === "scores" && !isStat(each))],
    ["Boxes", entries.filter(({ list }) => list === "flags")],
    ["Details", entries.filter(({ list }) => list === "texts")],
  ];
  return lists.flatMap(([usual, list]) =>
    inGroups(list).flatMap(([name, some]) =>
      some.map((entry, at) => ({
        ...fieldOf(entry, table),
        heading: at ? undefined : name || usual,
        isStat: isStat(entry),
        isDetail: entry.list === "texts" && !entry.quiet,
      })),
    ),
  );
}

/**
 * The `parts` of a sheet that this member can edit, each a group of fields; their `values`; and
 * `editFor(values)`, which gives the `sheet` of a request.
 */
export function editable(sheet, table) {
  const fields = schemaFields(sheet, table);
  const part = (key, label, fields, more) => ({ key, label, kind: "group", fields, ...more });
  const [own, kept] = [false, true].map((so) =>
    fields.filter(({ gmOnly }) => Boolean(gmOnly) === so),
  );
  const parts = [part("own", "Sheet", own, { unlabelled: true })];
  if (table.isGm) parts.push(part("kept", "Kept by the GM", kept, { folded: true }));
  const values = { own: sheet, kept: sheet };
  let entries = [];
  if (isOfAFile(sheet)) {
    const { game } = table;
    entries = entriesOf(sheet, kindOf(game, sheet)?.fields).filter((each) =>
      mayChange(each, table),
    );
    const [plain, quiet] = [false, true].map((so) =>
      entryFields(
        entries.filter(({ quiet }) => Boolean(quiet) === so),
        table,
      ),
    );
    const options = playbooksOf(game).map(({ key }) => cardOption(game, key));
    const hint = "A new one brings its own cards, and takes away the old one's.";
    const playbook = {
      key: "playbook",
      label: "Playbook",
      kind: "one",
      options,
      hint,
      compact: true,
    };
    const chosen = sheet.kind || !options.length ? [] : [playbook];
    parts.unshift(
      part("chosen", "Playbook", chosen, { unlabelled: true }),
      part("plain", "Sheet", plain, { unlabelled: true }),
    );
    parts.push(part("quiet", "Bookkeeping", quiet, { folded: true }));
    Object.assign(values, { chosen: sheet, plain: valuesOf(entries), quiet: valuesOf(entries) });
  }
  function editFor(edited, shown = parts) {
    const changes = (...keys) =>
      Object.assign(
        {},
        ...shown
          .filter(({ key }) => keys.includes(key))
          .map(({ key, fields }) => patchOf(fields, values[key], edited[key])),
      );
    return { ...changes("chosen", "own", "kept"), ...editOf(entries, changes("plain", "quiet")) };
  }
  return { parts: parts.filter((each) => each.fields.length), values, editFor };
}
