// Keys and numbers, as people read them.

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** `nextStep` is "Next step", `helperIds` "Helpers" and `GM_AND_ME` "GM and me". */
export function titleOf(key) {
  const words = key
    .replace(/Id(s?)$/, "$1")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_-]/g, " ")
    .toLowerCase();
  return capitalised(words).replace(/\bgm\b/i, "GM");
}

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** A chance that is not nil or certain is never rounded to either. */
export function percent(probability) {
  if (probability > 0 && probability < 0.01) return "<1%";
  if (probability > 0.99 && probability < 1) return ">99%";
  return `${Math.round(probability * 100)}%`;
}

const LONGEST_QUOTE = 200;

/** A summary less its quotation of a note, which may be cut short, to show beside the note. */
export function lessNote(summary, note) {
  const letters = [...(note ?? "")];
  const cut = `${letters.slice(0, LONGEST_QUOTE - 1).join("")}…`;
  return note ? summary.replace(` “${letters.length > LONGEST_QUOTE ? cut : note}”`, "") : summary;
}

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The things that have every word sought. `textsOf` gives a name and more; names come first. */
export function matching(things, sought, textsOf) {
  const words = plain(sought).split(/\s+/);
  const has = (text) => words.every((word) => text.includes(word));
  const [named, others] = [[], []];
  for (const thing of things) {
    const [name, more] = textsOf(thing);
    if (has(plain(name))) named.push(thing);
    else if (has(plain(`${name} ${more ?? ""}`))) others.push(thing);
  }
  return [...named, ...others];
}

export const byId = (things, id) => things.find((thing) => thing.id === id);

/** Members, characters and threats have a `label`, which tells namesakes apart. */
export const asOptions = (things) =>
  things.map((thing) => ({ key: thing.id ?? thing.key, label: thing.label ?? thing.name }));
