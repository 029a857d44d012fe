// Putting together what I changed and what somebody else changed meanwhile.
//
// An editor is a Form that is given `current`, and that Form calls this. Anything else can call
// `merge({ kind: "prose" }, base, mine, theirs)` itself, and draw its clashes with `Clashes`.
//
// Groups merge field by field, lists entry by entry, and prose line by line and then word by word.
// It is a clash only where both sides changed the same thing, each in their own way.

const MOST_COMPARISONS = 4_000_000;

const isGroup = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** A text to compare values by. It ignores the order of keys, and takes all blanks as equal. */
function meaningOf(value) {
  if (Array.isArray(value)) return value.length ? `[${value.map(meaningOf)}]` : "";
  if (!isGroup(value)) return (value ?? "") === "" || value === false ? "" : JSON.stringify(value);
  const parts = Object.entries(value).map(([key, each]) => [key, meaningOf(each)]);
  const given = parts.filter(([, each]) => each).sort();
  return given.length ? `{${given.map(([key, each]) => `${key}:${each}`)}}` : "";
}

export const alike = (one, other) => meaningOf(one) === meaningOf(other);

/**
 * The edits that turn one list of strings into another. Each replaces `old[from]` up to `old[to]`
 * with the entries of `now` whose indexes are in `added`.
 */
function editsOf(old, now) {
  let [start, oldEnd, nowEnd] = [0, old.length, now.length];
  while (start < oldEnd && start < nowEnd && old[start] === now[start]) start++;
  while (oldEnd > start && nowEnd > start && old[oldEnd - 1] === now[nowEnd - 1]) {
    oldEnd--;
    nowEnd--;
  }
  const [rows, columns] = [oldEnd - start, nowEnd - start];
  if (rows * columns > MOST_COMPARISONS) {
    return [{ from: start, to: oldEnd, added: Array.from({ length: columns }, (_, n) => start + n) }];
  }
  // `shared[i][j]` counts what the two have in common from those places on.
  const shared = Array.from({ length: rows + 1 }, () => new Uint16Array(columns + 1));
  const match = (i, j) => i < rows && j < columns && old[start + i] === now[start + j];
  for (let i = rows - 1; i >= 0; i--) {
    for (let j = columns - 1; j >= 0; j--) {
      shared[i][j] = match(i, j)
        ? shared[i + 1][j + 1] + 1
        : Math.max(shared[i + 1][j], shared[i][j + 1]);
    }
  }
  const edits = [];
  for (let i = 0, j = 0; i < rows || j < columns; ) {
    if (match(i, j)) {
      [i, j] = [i + 1, j + 1];
      continue;
    }
    if (edits.at(-1)?.to !== start + i) edits.push({ from: start + i, to: start + i, added: [] });
    if (j === columns || (i < rows && shared[i + 1][j] >= shared[i][j + 1])) {
      edits.at(-1).to = start + ++i;
    } else edits.at(-1).added.push(start + j++);
  }
  return edits;
}

function isRewordingOf(old, now) {
  const [before, after] = [old, now].map((piece) => new Set(piece.match(/[\p{L}\p{N}]+/gu)));
  const shared = [...before].filter((word) => after.has(word)).length;
  return shared > 0 && 2 * shared >= Math.min(before.size, after.size);
}

/** The same edits, with each reworded line by itself, so that a clash is no wider than need be. */
function narrowEditsOf(base, side) {
  return editsOf(base, side).flatMap(({ from, to, added }) => {
    const lines = [];
    while (from < to && added.length && isRewordingOf(base[from], side[added[0]])) {
      lines.push({ from, to: ++from, added: [added.shift()] });
    }
    while (from < to && added.length && isRewordingOf(base[to - 1], side[added.at(-1)])) {
      lines.push({ to, from: --to, added: [added.pop()] });
    }
    return from < to || added.length ? [...lines, { from, to, added }] : lines;
  });
}

/** Merges three lists of a text's pieces. `both` settles a stretch that both sides changed. */
function mergePieces(base, mine, theirs, both) {
  const edits = [mine, theirs]
    .flatMap((side) => narrowEditsOf(base, side).map((edit) => ({ ...edit, side })))
    .sort((one, other) => one.from - other.from || one.to - other.to);
  let [text, at] = ["", 0];
  while (edits.length) {
    const group = [edits.shift()];
    let { from, to } = group[0];
    while (edits.length && (edits[0].from < to || edits[0].to === from)) {
      group.push(edits.shift());
      to = Math.max(to, group.at(-1).to);
    }
    function stretchOf(side) {
      let [stretch, done] = ["", from];
      for (const edit of group.filter((each) => each.side === side)) {
        stretch += [...base.slice(done, edit.from), ...edit.added.map((n) => side[n])].join("");
        done = edit.to;
      }
      return stretch + base.slice(done, to).join("");
    }
    const [old, my, their] = [base, mine, theirs].map(stretchOf);
    text += base.slice(at, from).join("");
    text += my === old ? their : their === old || their === my ? my : both(old, my, their);
    at = to;
  }
  return text + base.slice(at).join("");
}

function mergeProse(texts, settle) {
  const linesOf = (text) => (text ? `${text}\n`.match(/[^\n]*\n/g) : []);
  const wordsOf = (text) => text.match(/[\p{L}\p{N}]+|[^]/gu) ?? [];
  const together = (my, their) =>
    my.startsWith(their) ? my : their.startsWith(my) ? their : their + my;
  function lines(old, my, their) {
    if (!old) return together(my, their);
    let clashed = !my || !their;
    const merged = mergePieces(...[old, my, their].map(wordsOf), (was, one, other) => {
      // Two sentences that were added at one place can both stay, but not two words.
      clashed ||= Boolean(was) || ![one, other].every((each) => /[.!?]\s*$|^\s*\n/.test(each));
      return together(one, other);
    });
    return clashed ? settle(my, their, their + my) : merged;
  }
  return mergePieces(...texts.map(linesOf), lines).replace(/\n$/, "");
}

/** Whether one entry of a list is another after an edit, and not a new one in its place. */
function isEditOf(old, now) {
  if (!isGroup(old) || !isGroup(now)) return true;
  if (old.key && now.key) return old.key === now.key;
  const keys = Object.keys({ ...old, ...now });
  return 2 * keys.filter((key) => alike(old[key], now[key])).length >= keys.length;
}

/**
 * `kept[n]` is what `base[n]` became, or undefined if it was removed. `added[n]` lists the new
 * entries just before it, and the last of `added` those at the end.
 */
function fatesOf(base, side) {
  const nameOf = (entry) => entry?.key ?? meaningOf(entry);
  const kept = [];
  const added = Array.from({ length: base.length + 1 }, () => []);
  let next = 0;
  const end = { from: base.length, to: base.length, added: [] };
  for (const edit of [...editsOf(base.map(nameOf), side.map(nameOf)), end]) {
    while (kept.length < edit.from) kept.push(side[next++]);
    const entries = edit.added.map((at) => side[at]);
    const paired = entries.length === edit.to - edit.from;
    for (const old of base.slice(edit.from, edit.to)) {
      const entry = paired ? entries.shift() : undefined;
      const edited = paired && isEditOf(old, entry);
      if (paired && !edited) added[kept.length].push(entry);
      kept.push(edited ? entry : undefined);
    }
    added[edit.to].push(...entries);
    next += edit.added.length;
  }
  return { kept, added };
}

function mergeList(base, mine, theirs, mergeEntry) {
  const [my, their] = [mine, theirs].map((side) => fatesOf(base, side));
  const theirNew = their.added.flat();
  // What both sides added is kept once. Each of their entries cancels just one of mine.
  function isMineAlone(entry) {
    const at = theirNew.findIndex((each) => alike(each, entry));
    if (at >= 0) theirNew.splice(at, 1);
    return at < 0;
  }
  return my.added.flatMap((added, at) => {
    const entry = at < base.length ? mergeEntry(base[at], my.kept[at], their.kept[at], at) : null;
    return [...their.added[at], ...added.filter(isMineAlone), ...(entry == null ? [] : [entry])];
  });
}

/**
 * Gives the merged `value` and the `clashes`. Each has an `id`, its `field`, the `labels` that
 * lead to it, `mine`, `theirs` and perhaps `both`. `picks` maps an id to one of those three words;
 * a clash without a pick is `open`, and has my side for now. An id holds both sides, so a pick
 * lapses if either changes again.
 */
export function merge(root, original, myValue, theirValue, picks = {}) {
  const clashes = [];

  function walk(field, path, labels, base, mine, theirs) {
    if (alike(base, theirs) || alike(mine, theirs)) return mine;
    if (alike(base, mine)) return theirs;
    function settle(my, their, both) {
      const id = JSON.stringify([path, meaningOf(my), meaningOf(their)]);
      const sides = { mine: my, theirs: their, both };
      clashes.push({ id, field, labels, ...sides, open: !picks[id] });
      return sides[picks[id] ?? "mine"];
    }
    const sides = [base, mine, theirs];
    if (isGroup(mine) && isGroup(theirs)) {
      const merged = Object.keys({ ...base, ...theirs, ...mine }).map((key) => {
        const inner = field.fields?.find((each) => String(each.key) === key);
        // What has no field is not being edited.
        if (field.fields?.length && !inner) return [key, theirs[key]];
        const named = inner?.label && !inner.unlabelled ? [...labels, inner.label] : labels;
        return [key, walk(inner ?? {}, [...path, key], named, base?.[key], mine[key], theirs[key])];
      });
      return Object.fromEntries(merged);
    }
    if (field.kind === "many") {
      const [old, my, their] = sides.map((side) => side ?? []);
      const stays = (key) => !old.includes(key) || (my.includes(key) && their.includes(key));
      return [...new Set([...their, ...my])].filter(stays);
    }
    if (sides.some(Array.isArray)) {
      return mergeList(...sides.map((side) => side ?? []), (old, my, their, at) =>
        walk(field.item ?? {}, [...path, at], labels, old, my, their),
      );
    }
    if (field.kind === "prose") {
      return mergeProse(
        sides.map((side) => side ?? ""),
        settle,
      );
    }
    return settle(mine, theirs);
  }

  return { value: walk(root, [], [], original, myValue, theirValue), clashes };
}
