"""A secret stays one wherever a file's steps pass it, and an open field of its name stays open."""

import pytest

from movekeeper.engine.revealing import reveal
from movekeeper.views.visibility import Sight
from tests.language.given import cards, mistakes, table_of, value
from tests.rules.scene import GM, refused

GAME = """
  texts: {Plan: }
  kinds:
    Monster:
      stats: {Might: {gmOnly: true}}
      counters: {HP: {start: 77, max: 88, gmOnly: true}, Rage: {gmOnly: true}}
decks: {Note: {blank: true}}
tracks: {Hunt: {size: 4}}
tables:
  Size: {rows: {1-99: [{let: {result: "'big'"}}]}}
  Echo: {rows: {1-99: "It is {total}."}}
procedures:
  Tell: {inputs: {n: 0}, steps: "It is {n}."}
  Look: {steps: {let: {result: HP}}}
  Peek: {inputs: {n: {type: number, default: HP}}, steps: "It is {n}."}
  Wound: {inputs: {n: 0}, steps: {let: {result: n}}}
  Ask: {inputs: {n: 0}, steps: {choose: "It is {n}.", options: ["Take {n}", Leave]}}
reactions:
  Echo: {before: Wound, steps: "It is {n}."}
moves:
  Retell: {trigger: You tell., inputs: {n: 0}, steps: "It is {n}."}
  Reroll:
    trigger: You roll, and then tell.
    for: anyone
    inputs: {n: 0}
    roll: Might
    outcomes: {Hit: "It is {n}.", Miss: "It is {n}."}
  Plot: {trigger: You plot., target: true, steps: [{set: {Plan: Treason}}, {hold: 3}]}
  Try:
    trigger: You try.
    target: true
"""


def trying(steps, *more):
    scene, ann, bo = table_of(GAME, f"    steps: {steps}", *more)
    return scene, ann, bo, scene.npc("Ogre", kind="monster")


def told(played):
    return " ".join(e.text for e in played.commit.entries if e.text and e.seen_by is None)


@pytest.mark.parametrize(
    "steps",
    [
        '"It is {target.HP}."',
        '[{let: {n: target.HP}}, "It is {n}."]',
        "{do: Tell, with: {n: target.HP}}",
        "{do: Wound, with: {n: target.HP}}",
        "{do: Peek, who: target}",
        '[{do: Look, who: target, as: n}, "It is {n}."]',
        "{play: Retell, with: {n: target.HP}}",
        "{play: Reroll, with: {n: target.HP}}",
        "{table: Echo, total: target.HP}",
        '[{table: Size, total: target.HP, as: row}, "It is {row.score}."]',
        '[{roll: target.HP, as: n}, "It is {n}."]',
        '{each: "[0, target.HP]", as: n, steps: "It is {n}."}',
        '[{each: "[target, me]", collect: it.HP, into: ns, steps: Hm.}, "It is {first(ns)}."]',
        '{change: {XP: 1}, because: "It is {target.HP}"}',
    ],
)
def test_a_heros_number_is_told_to_the_table_and_a_monsters_to_the_gm(steps):
    scene, ann, bo, ogre = trying(steps)
    assert "It is 10" in told(scene.play(ann, "try", targetId=bo))
    played = scene.play(ann, "try", targetId=ogre)
    assert "It is 77" in played.summary
    assert "77" not in told(played)


def test_a_secret_fields_bounds_are_secret():
    scene, ann, _, ogre = trying('"It is {most(target.HP)}."')
    played = scene.play(ann, "try", targetId=ogre)
    assert "88" in played.summary and "88" not in told(played)


@pytest.mark.parametrize(
    "steps",
    [
        '[{let: {n: target.HP}}, {let: {n: 77}}, "It is {n}."]',
        '"It is {openly(target.HP)}."',
    ],
)
def test_what_no_longer_comes_from_a_secret_is_told(steps):
    scene, ann, _, ogre = trying(steps)
    assert "It is 77" in told(scene.play(ann, "try", targetId=ogre))


def test_a_secret_lasts_through_a_wait_and_no_question_or_option_shows_it():
    scene, ann, _, ogre = trying(
        '[{let: {n: target.HP}}, {do: Ask, with: {n: n}}, "It was {n}.", {change: {XP: n / 70}}]'
    )
    scene.play(ann, "try", targetId=ogre)
    ask = scene.prompt("homebrew-choice").ask
    assert (ask.question, ask.options[0].label) == ("It is (secret).", "Take (secret)")
    answered = scene.answer("homebrew-choice", ask.options[0].key)
    assert "It was 77" in answered.summary and "77" not in told(answered)
    assert value(scene, ann, "xp") == 1


def test_no_option_turns_on_a_secret():
    scene, ann, bo, ogre = trying(
        "{choose: How?, options: {Slay: {if: target.HP > 5}, Go: , Wait: }}"
    )
    scene.play(ann, "try", targetId=bo)
    assert scene.offered("homebrew-choice") == ["slay", "go", "wait"]
    scene.answer("homebrew-choice", "go")
    scene.play(ann, "try", targetId=ogre)
    assert scene.offered("homebrew-choice") == ["go", "wait"]


def test_no_card_or_track_is_named_after_a_secret():
    scene, ann, _, ogre = trying(
        '[{add: Note, name: "{target.HP}"}, {add: Hunt, name: "{target.HP}"}]'
    )
    scene.play(ann, "try", targetId=ogre)
    assert [*cards(scene, ann), *(t.name for t in scene.state.tracks.values())] == ["(secret)"] * 2


def test_a_reaction_to_a_secret_fields_change_does_not_tell_by_how_much():
    file = GAME.replace(
        "reactions:", 'reactions:\n  Ouch: {on: HP, for: anyone, steps: "By {amount}."}'
    )
    scene, ann, bo = table_of(file, "    steps: {change: {HP: -4}, who: target}")
    assert "By -4" in told(scene.play(ann, "try", targetId=bo))
    played = scene.play(ann, "try", targetId=scene.npc("Ogre", kind="monster"))
    assert "By -4" in played.summary and "-4" not in told(played)


def test_a_hero_pays_and_rolls_with_a_field_that_is_secret_on_a_monster():
    scene, ann, _, ogre = trying("Done.", "    cost: {HP: 2}")
    scene.play(ann, "try")
    assert value(scene, ann, "hp") == 8
    with refused("RULES_FORBID", "only a GM can see it rolled"):
        scene.play(ogre, "reroll", by=GM)
    assert scene.play(ogre, "reroll", by=GM, audience="GM", roll=[6, 6]).outcome == "FULL"


def test_a_secret_is_a_mistake_in_an_open_field_of_its_own_sheet_and_in_any_question():
    file = GAME.replace("Rage: {gmOnly: true}", "Rage: {gmOnly: true}, Half: {is: HP / 2}")
    assert "Players would learn" in mistakes(file)[0].problem
    assert "Players would learn" in mistakes(GAME, '    steps: {ask: "{target.Rage}?"}')[0].problem


def test_what_a_secret_play_wrote_is_not_told_by_anothers_open_play():
    scene, ann, bo, _ = trying('["It is {target.Plan}.", "{hold(Plot, target)} held."]')
    scene.play(bo, "plot", audience="GM_AND_ME")
    played = scene.play(ann, "try", targetId=bo)
    assert told(played) == "Ann plays Try on Bo. 0 held."
    assert "It is Treason." in played.summary


def test_hold_on_somebody_hidden_lists_nobody_in_an_open_play():
    scene, ann, _, _ = trying('"{count(holding(Plot))} held."')
    scene.play(ann, "plot", by=GM, targetId=scene.npc("Spy", hidden=True))
    assert "0 held." in told(scene.play(ann, "try"))


def test_a_field_for_gms_does_not_show_others_that_a_list_has_a_secret():
    scene, ann, bo = table_of(
        "  texts: {Plan: , Fate: {gmOnly: true}}",
        "moves: {Plot: {trigger: You plot., steps: {set: {Plan: Treason}}}}",
    )
    scene.play(ann, "plot", audience="GM_AND_ME")
    scene.edit(ann, texts={"Fate": "Doomed"})

    def secrets(by):
        return Sight(scene.state, scene.viewer(by)).character(scene.state.characters[ann]).secrets

    assert [secrets(by) for by in (bo, ann, GM)] == [(), ("texts.0",), ("texts.0",)]
    with refused("INVALID_INPUT", "The secret ones are: texts.0."):
        scene.do(lambda table: reveal(table, ann, ["texts.1"]), by=ann)


def test_an_edit_of_a_secret_and_a_field_for_gms_at_once_shows_others_nothing():
    scene, ann, bo = table_of(
        "  texts: {Plan: , Fate: {gmOnly: true}}",
        "moves: {Plot: {trigger: You plot., steps: {set: {Plan: Treason}}}}",
    )
    scene.play(ann, "plot", audience="GM_AND_ME")

    def seen():
        return Sight(scene.state, scene.viewer(bo)).character(scene.state.characters[ann])

    before = seen()
    edited = scene.edit(ann, texts={"Plan": "Murder", "Fate": "Doomed"})

    assert told(edited) == ""
    assert [entry for entry in edited.commit.entries if entry.instead] == []
    assert seen() == before


def test_a_bonus_to_a_field_cannot_be_aimed_at_somebody():
    step = "{ongoing: +1, field: XP, against: target}"
    (mistake,) = mistakes(f"moves: {{Ward: {{trigger: You ward., target: true, steps: {step}}}}}")
    assert "`against`" in str(mistake)
