import pytest

from tests.rules.dungeon_world.given import Delve

SCORES = ["strength", "constitution", "dexterity", "wisdom", "charisma"]


def test_a_fighter_is_made_step_by_step():
    delve = Delve()
    delve.move("make-a-character", **{"class": "Fighter"})
    delve.picks("fighter-dwarf", *SCORES, "scale-armor", ["shield", "22-coins"])
    delve.picks("axe", "ancient", "close", ["hooks-and-spikes", "sharp"], "fighter-good")
    delve.pick(text="Hard eyes")
    done = delve.pick("i-took-an-oath-to-guard-them")

    assert done.status == "DONE"
    assert delve.values(*SCORES, "intelligence") == (16, 15, 13, 12, 9, 8)
    assert delve.values("hp", "armor", "coin", "load", "weight") == (25, 3, 22, 14, 3 + 2 + 3 + 1)
    assert delve.cards("race", "alignment", "weapon") == ["Dwarf", "Signature Axe", "Good"]
    assert [delve.on_card("signature-arm", key) for key in ("damage", "piercing")] == [1, 2]
    assert delve.move("aid-or-interfere", [1, 1], targetId=delve.bo).roll.total == 3


@pytest.mark.parametrize(
    ("playbook", "armor", "weight", "moves"),
    [
        # With the first of each choice of gear.
        ("bard", 1, 1 + 1 + 2 + 1, 4),
        ("cleric", 1, 1 + 1 + 1 + 2, 5),
        ("druid", 1, 1 + 2 + 1, 5),
        ("fighter", 2, 1 + 2 + 2 + 3, 3),
        ("paladin", 2, 1 + 3 + 2 + 1, 4),
        ("ranger", 1, 1 + 1 + 1 + 2 + 2, 4),
        ("thief", 1, 1 + 1 + 2 + 1, 5),
        ("wizard", 1, 1 + 1 + 1 + 1, 5),
    ],
)
def test_the_move_finishes_what_an_edit_began_and_gives_nothing_twice(
    playbook, armor, weight, moves
):
    delve = Delve(playbook, strength=16)
    for _ in range(2):
        delve.move("make-a-character")
        delve.settle()
        assert delve.values("armor", "weight", "constitution") == (armor, weight, 10)
    assert [len(delve.cards(deck)) for deck in ("race", "alignment", "bond")] == [1, 1, 1]
    assert len(delve.cards("starting")) == moves
    assert all(card.ready for card in delve.sheet(delve.ann).cards)


def test_multiclassing_is_a_level_behind_and_takes_moves_that_belong_together():
    delve = Delve("bard")
    delve.learn("bard-multiclass-dabbler")
    assert {"backstab", "commune", "spellbook"} <= set(delve.options)
    assert not {"merciless", "cleric-cast-a-spell", "bardic-lore"} & set(delve.options)
    delve.pick("animal-companion")
    assert "Command" in delve.cards("starting")

    delve = Delve("bard", level=2)
    delve.learn("bard-multiclass-dabbler")
    assert "merciless" in delve.options


@pytest.mark.parametrize(
    ("playbook", "moves"),
    [
        ("fighter", ["fighter-multiclass-dabbler", "commune"]),
        ("paladin", ["divine-favor", []]),
        ("ranger", ["god-amidst-the-wastes", []]),
    ],
)
def test_a_borrowed_caster_starts_at_level_one(playbook, moves):
    delve = Delve(playbook, level=4)
    delve.learn(moves[0])
    delve.picks(moves[1], "wisdom")
    delve.move("commune")
    assert len(delve.options) == 7
    assert delve.picks("bless", "sanctuary").status == "DONE"
    delve.edit(delve.ann, scores={"level": 7})
    delve.move("commune")
    assert len(delve.options) == 7 + 5


def test_a_druid_learns_from_the_ranger_alone():
    delve = Delve("druid")
    delve.learn("hunters-brother")
    assert {"called-shot", "camouflage"} <= set(delve.options)
    assert not {"backstab", "half-elven", "strider"} & set(delve.options)


def test_half_elven_is_only_a_first_advance():
    delve = Delve("ranger", "Elf")
    delve.learn("half-elven")
    assert delve.cards("race") == ["Elf", "Human"]
    delve = Delve("ranger", level=2, xp=9)
    delve.move("level-up")
    assert "half-elven" not in delve.options
