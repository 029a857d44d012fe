"""The page's three-way merge, run in the browser on its own."""

MERGE_EACH = """async (cases) => {
  const { merge } = await import("./table/merge.js");
  return cases.map(([field, base, mine, theirs]) => {
    const { value, clashes } = merge(field, base, mine, theirs);
    return clashes.length ? { asks: clashes.map((clash) => [clash.mine, clash.theirs]) } : value;
  });
}"""
# Each side changes, removes or adds after some lines of its own, and leaves the other's alone.
MERGE_AT_RANDOM = """async () => {
  const { merge } = await import("./table/merge.js");
  let seed = 16;
  const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const wrong = [];
  for (let round = 0; round < 2000; round++) {
    const [base, both, sides] = [[], [], [[], []]];
    for (let at = 0; at < 6; at++) {
      const [old, who, kept] = [`a${at} b${at}`, below(2), `kept${at}`];
      const now = [[old], [], [`${old} more`], [old, `new${at}`]][below(4)];
      base.push(old, kept);
      both.push(...now, kept);
      sides[who].push(...now, kept);
      sides[1 - who].push(old, kept);
    }
    const list = merge({ kind: "list" }, base, ...sides);
    const prose = merge({ kind: "prose" }, ...[base, ...sides].map((lines) => lines.join("\\n")));
    const asked = list.clashes.length + prose.clashes.length;
    const right = `${list.value}` === `${both}` && prose.value === both.join("\\n");
    if (asked || !right) wrong.push(sides);
  }
  return wrong;
}"""
PROSE, LIST, MANY, ANY = {"kind": "prose"}, {"kind": "list"}, {"kind": "many"}, {}
ROPE = {"name": "Rope", "uses": 3}
CUT, BURN = ({"key": key, "text": key, "healed": False} for key in ("cut", "burn"))


def asks(*clashes):
    return {"asks": [list(clash) for clash in clashes]}


# The field, what it was, mine, theirs, and what should come of them.
CASES = [
    (ANY, {"hp": 9, "xp": 1}, {"hp": 7, "xp": 1}, {"hp": 9, "xp": 2}, {"hp": 7, "xp": 2}),
    (ANY, {"hp": 9}, {"hp": 7}, {"hp": 7}, {"hp": 7}),
    (ANY, {"hp": 9}, {"hp": 0}, {"hp": 8}, asks((0, 8))),
    (ANY, {"note": None}, {"note": ""}, {"note": "Hm"}, {"note": "Hm"}),
    ({"kind": "text"}, "Old Tom", "Young Tom", "Old Tim", asks(("Young Tom", "Old Tim"))),
    (MANY, ["a", "b"], ["b", "c"], ["a", "b", "d"], ["b", "d", "c"]),
    (LIST, None, ["mine"], ["theirs"], ["theirs", "mine"]),
    (LIST, ["a"], ["a", "b"], ["a", "b", "c"], ["a", "b", "c"]),
    (LIST, ["a", "b"], ["b"], ["a"], []),
    (LIST, ["a", "b"], ["x", "b"], ["y", "b"], asks(("x", "y"))),
    (LIST, ["a", "b"], ["b"], ["y", "b"], asks((None, "y"))),
    (LIST, [ROPE], [ROPE | {"name": "Silk"}], [ROPE | {"uses": 2}], [{"name": "Silk", "uses": 2}]),
    (LIST, [CUT, BURN], [CUT, BURN | {"text": "Scald"}], [BURN], [BURN | {"text": "Scald"}]),
    (PROSE, "", "Mine.", "Theirs.", "Theirs.\nMine."),
    (PROSE, "One.", "One. Mine.", "One. Theirs.", "One. Theirs. Mine."),
    (PROSE, "A red door", "A big red door", "A red gate", "A big red gate"),
    (PROSE, "A door", "A red door", "A blue door", asks(("A red door\n", "A blue door\n"))),
    (PROSE, "One\nTwo x", "One", "One\nTwo y", asks(("", "Two y\n"))),
]


def test_both_sides_changes_are_kept_and_only_a_true_clash_is_asked_about(person):
    page = person().arrive().page

    merged = page.evaluate(MERGE_EACH, [list(case[:4]) for case in CASES])

    assert merged == [case[4] for case in CASES]
    assert page.evaluate(MERGE_AT_RANDOM) == []
