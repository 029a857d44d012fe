"""The forms in which a Foundry module comes, and the files that are refused."""

import json
import random
import tomllib

import pytest

from movekeeper.engine.refusals import Refusal
from movekeeper.importers.foundry_pbta.markup import Markup
from movekeeper.importers.report import Report
from movekeeper.language.file.reading import plain_data
from tests.importers.given_pbta import config, game_of, gaps, import_of, item, move

AS_OBJECT = {
    "rollFormula": "2d6",
    "rollResults": {
        "success": {"start": 10, "end": None, "label": "Full"},
        "partial": {"start": 7, "end": 9, "label": "Partial"},
        "failure": {"start": None, "end": 6, "label": "Miss"},
    },
    "actorTypes": {
        "character": {
            "stats": {"nerve": {"label": "Nerve", "value": 0}, "salt": {"label": "Sea legs"}},
            "moveTypes": {"basic": {"label": "Basic"}, "craft": "Crafts"},
        },
        "npc": {},
    },
}
SCRIPT = """export const setUp = () => {
  game.pbta.sheetConfig = {  // The whole of it
    rollFormula: '2d6', /* as ever */
    rollResults: {
      failure: {start: -Infinity, end: 6, label: "Miss"},
      partial: {start: 7, end: 9, label: `Partial`},
      success: {start: 10, end: null, label: "F\\u0075ll"},
    },
    "actorTypes": {npc: {}, character: {
      stats: {nerve: {label: "Nerve"}, salt: {label: game.i18n.localize("BAY.stats.salt")}},
      moveTypes: {basic: "Basic", craft: "Crafts"},
    }},
  };
};"""
COMMENTLESS = SCRIPT.replace("/* as ever */", "")
BEFORE_THE_TYPES = config().partition("[npc]")[0]
ROW, BAIL = move(), move("Bail", "salt")


def lines(*documents):
    return "".join(f"{json.dumps(each)}\n" for each in documents)


def old(document):
    return {"data" if key == "system" else key: value for key, value in document.items()}


@pytest.mark.parametrize(
    "files",
    [
        {"c.json": AS_OBJECT, "b.json": BAIL, "a.json": ROW},
        {"everything.json": [AS_OBJECT, BAIL, ROW]},
        {"c.json": json.dumps(json.dumps(AS_OBJECT)), "m.db": lines(old(ROW), old(BAIL))},
        {"m/sheet.txt": config(), "m/a.db": lines(ROW, BAIL), "m/src/row.json": ROW},
        {"m/s.js": f"const toml = `{config()}`;", "m/a.json": [ROW, BAIL]},
        {
            "m/s.mjs": SCRIPT,
            "m/drafts/old.toml": config(formula="2d8"),
            "m/lang/de.json": {"BAY.stats.salt": "Salz"},
            "m/lang/en.json": {"BAY": {"stats.salt": "Sea legs"}},
            "m/a.json": [ROW, BAIL],
        },
        {
            "c.toml": config(),
            "m.db": lines(
                move(roll="salt"), move("Gone"), BAIL, ROW, {"_id": "Gone", "$$deleted": True}
            ),
        },
    ],
    ids=["object", "one file", "old", "twice", "TOML in a script", "script", "a pack's history"],
)
def test_each_form_of_one_game_gives_the_same_file(files):
    assert import_of(files).file == game_of(config(), ROW, BAIL).file


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.json": ROW}, "no sheet config"),
        ({"c.toml": config()[:-40]}, "“c.toml” is not valid TOML, or is cut off"),
        ({"c.toml": BEFORE_THE_TYPES}, "no `character`"),
        ({"c.toml": f"{BEFORE_THE_TYPES}[character.stats]"}, "neither `moveTypes`.*cut off"),
        ({"m/s.js": f"/* Not in use\n{COMMENTLESS}*/"}, "no sheet config"),
        ({"c.toml": "a" + ".a" * 5000 + " = 1"}, "too deep"),
        ({"c.toml": config(), "m/a.db": lines(ROW, BAIL)[:-9]}, "“m/a.db” is cut off.*line 2"),
        ({"c.toml": config(), "a.json": {"oracles": {}}}, "“a.json” is not a sheet config"),
        ({"c.toml": config(), "notes.md": "Hello"}, "“notes.md” is not a sheet config"),
        ({"m/a.toml": config(), "m/b.toml": config(formula="2d8")}, "several sheet configs"),
        ({"c.toml": config('maxMod = "four"')}, "“four” for `maxMod`"),
        ({"c.toml": config(formula="2d6x")}, "cannot be rolled"),
        ({"c.toml": config().replace("7-9", "7 to 9")}, "the range “7 to 9”"),
        ({"m/s.js": SCRIPT.replace("'2d6'", "dice()")}, "no script is run.*console"),
        ({"m/s.js": SCRIPT[:-30]}, "no script is run"),
        ({"c.toml": config(), "m/packs/moves/CURRENT": "x"}, "“m/packs/moves”.*package unpack"),
    ],
    ids=range(16),
)
def test_a_wrong_file_is_refused_with_the_cause(files, cause):
    with pytest.raises(Refusal, match=cause):
        import_of(files)


def test_a_script_may_have_old_configs_in_comments_and_join_texts():
    script = SCRIPT.replace('label: "Nerve"', 'label: "Ner" + "ve", steps: Array(3).fill(false)')
    comments = f'load("packs/*.db");\n// game.pbta.sheetConfig = {{}};\n/*{COMMENTLESS}*/\n'
    words = {"BAY.stats.salt": "Sea legs"}
    result = import_of({"m/s.js": comments + script, "m/lang/en.json": words})
    assert result.file == game_of(config()).file


def test_a_label_that_no_language_file_has_comes_from_its_key():
    result = import_of({"s.js": SCRIPT})
    assert "BAY" not in result.file and "Salt" in plain_data(result.file)["game"]["stats"]
    assert "language file" in gaps(result)["BAY.stats.salt"]


def test_toml_that_ends_in_a_type_with_no_moves_may_be_cut_off():
    assert "cut off" in gaps(game_of(config(more="[crew.stats]")))["crew"]


def test_all_that_does_not_come_over_is_named():
    result = import_of(
        {
            "m/c.toml": config("weather = 1", 'attributes.map = "Map"\nsails.jib = 1'),
            "m/module.json": {"title": "Bay", "authors": [{"name": "Ann"}], "license": "LICENSE"},
            "m/LICENSE": "Attribution-NonCommercial 4.0\n\nTerms",
            "m/packs/old/000005.ldb": "x",
            "m/a.json": [
                move(roll="luck", description='<section class="secret">The mate did it.</section>'),
                item("Hex", "bay.spell", description="Fog rises."),
                {"_id": "j", "name": "Lore", "pages": []},
                {"name": "Mara", "type": "character", "items": [BAIL]},
            ],
        }
    )
    named = {"weather", "Map (Map)", "m/packs/old", "Row: luck", "Row", "Hex (bay.spell)"}
    assert gaps(result).keys() >= named | {"Lore (journal)", "Mara", "character.sails"}
    assert result.report.enforced == ("Row", "Bail")
    assert "The mate" not in result.file
    credit = plain_data(result.file)["game"]["credit"]
    assert credit.startswith("Bay, by Ann") and "NON-COMMERCIAL" in credit


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<h2>Fog</h2><p>It&rsquo;s\n thick<br>tonight</p>", "Fog\nIt\u2019s thick\ntonight"),
        ("<ul><li><h4>A</h4><ul><li>B</li></ul></li><li>C</li></ul>D", "- A\n  - B\n- C\nD"),
        ("<ul><li><ul><li>A</li><li>B</li></ul></li></ul>", "- A\n- B"),
        ("@UUID[Item.a]{Row} or @UUID[Item.known] or @Item[Bail]", "Row or Steer or Bail"),
        ('<a title="<b>x</b>">1 < 2</a><!-- <p>no --> <a', "1 < 2 <a"),
        ("Roll [[/r 1d6]] or [[2d6]]{twice}", "Roll 1d6 or twice"),
        ("<script>alert(1)</script><img src=x onerror=y>Who is <u>   </u>?", "Who is ____?"),
    ],
)
def test_html_and_links_become_plain_text(html, text):
    assert Markup(Report(), {"known": "Steer"}).plain(html, "") == text


ODD = [
    None,
    True,
    -1,
    10**12,
    1.5,
    "",
    " ",
    "in",
    "d6",
    "{x}",
    "Я или ты",
    '"a", b: (c)',
    "🎲",
    [],
    {},
]
FULL = config(
    'statToggle = {label = "Hurt", modifier = -1}\nstatClock = 2\nstatShifting = true\nmaxMod = 3',
    """[character.attributes]
    oil = {type = "Resource", label = "Oil", max = 2, default = 1}
    wear = {type = "Clock", max = 2, default = 1, description = "Dents"}
    kit = {type = "ListMany", label = "Kit", condition = true, options = ["Net -1", "Pots|2 +1"]}
    boat = {type = "ListOne", options = ["Skiff", "Yawl"], default = 1, playbook = "Pilot"}
    punch = {type = "Roll", label = "Punch", default = "d6"}""",
)
ITEMS = [
    move(results={"partial": "Pick 1.<ul><li>A</li><li>B</li></ul>"}, rollMod=1, description="Go."),
    move("Sky", "formula", moveType="craft", rollFormula="2d8", uses=2, playbook="Pilot"),
    item("Hook", "equipment", quantity=2, tags='[{"value": "long"}]', equipmentType="gear"),
    item(
        "Pilot",
        "playbook",
        stats={"nerve": {"value": 1}},
        attributes={"wear": {"type": "Clock", "choices": [{"value": 1, "max": 3}]}},
        choiceSets=[{"title": "T", "grantOn": 1, "choices": [{"uuid": "Sky"}, {"uuid": "Hook"}]}],
    ),
]


def spoilt(data, dice, share):
    """With some of its keys and values swapped for odd ones."""
    if dice.random() < share:
        return dice.choice(ODD)
    if isinstance(data, dict):
        keys = (str(dice.choice(ODD)) if dice.random() < share else key for key in data)
        return dict(zip(keys, (spoilt(it, dice, share) for it in data.values()), strict=True))
    return [spoilt(each, dice, share) for each in data] if isinstance(data, list) else data


def test_odd_values_give_a_game_or_a_refusal_of_the_importers_own():
    dice, games = random.Random(1), 0
    for _ in range(40):
        try:
            import_of({"a.json": [spoilt(it, dice, 0.04) for it in (tomllib.loads(FULL), *ITEMS)]})
            games += 1
        except Refusal as refusal:
            assert "cannot be played" not in refusal.message
    assert games > 10
