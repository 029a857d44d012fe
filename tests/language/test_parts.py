"""The parts of the language working together, as the hardest moves of real games need them."""

import pytest

from tests.language.given import cards, mistakes, table_of, value
from tests.rules.scene import GM, refused

FIGHT = """
  texts: {Damage: {type: dice, start: d8}}
  usual: {Miss: [{effect: gm-move}]}
  kinds:
    Monster:
      counters: {HP: {start: 6, gmOnly: true}, Armor: {gmOnly: true}}
procedures:
  Take damage:
    inputs: {amount: 0}
    steps:
      - change: {HP: "-max(0, amount - Armor)"}
        because: "{amount} damage, less {Armor} armour"
moves:
  Strike:
    trigger: You hit.
    roll: Might
    outcomes:
      Hit:
        - {roll: Damage, tags: damage, as: dealt}
        - {do: Take damage, who: target, with: {amount: dealt}}
      12+: [{forward: d4, to: damage}]
  Guard:
    trigger: You stand by.
    target: true
    steps: [{hold: 1}]
  Last Breath:
    trigger: You are dying.
    automatic: true
    roll: dice
    outcomes: {Hit: [{set: {HP: 1}}]}
reactions:
  Learn: {on: Miss, steps: {change: {XP: +1}}}
  Dying: {on: HP, if: HP == 0, steps: {play: Last Breath}}
  Step in:
    before: Take damage
    whose: others
    if: subject in holding(Guard)
    offer: Does {me} take the {amount} damage for {subject}?
    steps: [{hold: -1, for: Guard}, {let: {subject: me}}]
"""


def test_damage_is_a_roll_of_its_own_and_the_table_is_not_told_what_is_for_gms():
    scene, ann, _ = table_of(FIGHT)
    ogre = scene.npc("Ogre", kind="monster", scores={"armor": 1})
    played = scene.play(ann, "strike", targetId=ogre, roll=[[4, 4], [5]])

    assert value(scene, ogre, "hp") == 2
    assert [(roll.name, roll.total) for roll in played.play.rolls] == [(None, 8), ("Damage", 5)]
    told = " ".join(e.text for e in played.commit.entries if e.text and e.seen_by is None)
    assert told == "Ann plays Strike on Ogre and rolls 8 (4 + 4): Partial. Damage: 5."
    assert "5 damage, less 1 armour" in played.summary
    assert scene.table(ann).find_character(ogre).sheet.scores == ()


def test_forward_to_damage_waits_for_damage_and_a_range_needs_its_score():
    scene, ann, bo = table_of(FIGHT)
    scene.play(ann, "strike", roll=[[5, 6], [1]])
    assert scene.sheet(ann).forward == ()
    scene.play(ann, "strike", roll=[[6, 6], [1]])
    assert scene.play(ann, "strike", roll=[1, 1]).happened == ["GM_MOVE_OWED", "COUNTER_CHANGED"]
    played = scene.play(ann, "strike", targetId=bo, roll=[[4, 4], [2, 3]])
    assert (value(scene, bo, "hp"), scene.sheet(ann).forward) == (5, ())
    assert "Damage: 5 (2, Strike 3)." in played.summary


def test_a_guard_takes_the_blow_and_falls_into_another_move():
    scene, ann, bo = table_of(FIGHT)
    cy = scene.pc("Cy", scores={"hp": 3})
    scene.play(cy, "guard", targetId=bo)
    scene.play(ann, "strike", targetId=bo, roll=[[4, 4], [7]])
    assert scene.prompt("homebrew-offer", cy).ask.question == "Does Cy take the 7 damage for Bo?"

    played = scene.answer("homebrew-offer", "yes", roll=[4, 4])

    assert played.counters == [("Cy", "hp", 3, 0), ("Cy", "hp", 0, 1)]
    assert (played.status, scene.sheet(cy).held) == ("DONE", ())


def test_an_edit_sets_off_a_reaction_too():
    scene, ann, _ = table_of(FIGHT)
    assert "Ann plays Last Breath" in scene.edit(ann, scores={"hp": 0}).summary


VOWS = """format: 1
game:
  name: Vows
  stats: {Iron: {start: 2}}
  counters:
    Momentum: {min: -6, max: 10 - count(Debilities), start: 2}
    Health: {max: 5, start: 5}
  flags: {Debilities: [Wounded, Shaken]}
  rolls:
    Action:
      dice: {action: d6, challenge: 2d10}
      cancel: {action: face == -Momentum}
      score: min(10, action + bonus)
      outcomes:
        Strong hit: all(score > die for die in challenge)
        Weak hit: any(score > die for die in challenge) or count(challenge) < 2
        Miss: otherwise
      also: {A match: min(challenge) == max(challenge)}
    Progress:
      dice: {challenge: 2d10}
      score: bonus
      modifiers: false
      outcomes:
        Strong hit: score > max(challenge)
        Weak hit: score > min(challenge)
        Miss: otherwise
shared:
  counters: {Supply: {max: 5, start: 5}}
tracks:
  Vow:
    size: 40
    texts: {Rank: {options: [Easy, Hard], start: Easy}}
    counters: {Ticks: {is: "nth(track.Rank, 12, 8)"}}
tables:
  Price: {dice: d100, rows: {1-50: It hurts., 51-98: It stings., 99-100: [{table: Price}]}}
moves:
  Face Danger:
    trigger: You act.
    roll: Iron
    outcomes:
      Strong hit: {change: {Momentum: +1}}
      Weak hit:
        - choose: At what cost?
          options:
            Supplies: {cost: {Supply: 1}}
            Blood: {play: Endure Harm, with: {harm: 7}}
      Miss: {table: Price}
      A match: A twist.
  Endure Harm:
    trigger: You are hurt.
    inputs: {harm: {min: 1, max: 9, default: 1}}
    before: {change: {Health: -harm}}
    roll: max(Health, Iron)
    outcomes: {Strong hit: , Weak hit: , Miss: {mark: Wounded}}
  Swear:
    trigger: You swear.
    inputs: {name: {type: text}, rank: [Easy, Hard]}
    steps: {add: Vow, who: me, name: "{name}", with: {Rank: rank}}
  Milestone:
    trigger: You get on.
    inputs: {vow: {from: tracks(Vow)}}
    steps: {change: {vow.filled: vow.Ticks}}
  Fulfil:
    trigger: You finish.
    inputs: {vow: {from: tracks(Vow)}}
    using: Progress
    roll: vow.filled / 4
    outcomes: {Strong hit: {remove: vow}, Weak hit: , Miss: {change: {vow.Rank: +1}}}
reactions:
  Spill: {on: Health, if: amount <= 0 and Health == 0, steps: {change: {Momentum: -excess}}}
  No healing: {before: Health, if: Wounded and amount > 0, steps: {let: {amount: 0}}}
  Burn:
    on: dice
    to: Action
    offer: Burn {Momentum} momentum?
    steps:
      - {cancel: challenge, where: face < Momentum}
      - set: {Momentum: 2}
"""


@pytest.fixture
def vows():
    return table_of(file=VOWS)[:2]


def test_the_odds_of_dice_that_are_not_summed_are_exact(vows):
    scene, ann = vows
    # A score of n beats one d10 in n - 1 of 10 throws, and n runs from 3 to 8.
    strong = sum((n - 1) ** 2 for n in range(3, 9))
    assert strong == 139
    odds = {"STRONG_HIT": "139/600", "WEAK_HIT": "131/300", "MISS": "199/600", "A_MATCH": "1/10"}
    assert scene.odds(ann, "face-danger") == odds


def test_an_offer_opens_only_if_it_could_change_the_outcome(vows):
    scene, ann = vows
    scene.edit(ann, scores={"momentum": 6})
    assert scene.play(ann, "face-danger", roll=[6, 1, 2]).outcome == "STRONG_HIT"
    assert scene.play(ann, "face-danger", roll=[[1, 9, 9], [1]]).outcome == "MISS"
    assert scene.play(ann, "face-danger", roll=[1, 5, 6]).outcome is None
    burnt = scene.answer("homebrew-offer", "yes")
    assert (burnt.outcome, value(scene, ann, "momentum")) == ("STRONG_HIT", 3)
    assert "3 (action 1, challenge 5 cancelled and 6 cancelled, Iron +2)" in burnt.summary


def test_a_die_that_the_roll_always_cancels_counts_in_the_odds_too(vows):
    scene, ann = vows
    scene.edit(ann, scores={"momentum": -6})
    assert scene.odds(ann, "face-danger")["STRONG_HIT"] == f"{139 - 49 + 1}/600"
    assert scene.play(ann, "face-danger", roll=[[6, 3, 4], [1]]).roll.total == 2


def test_one_move_leads_to_another_and_what_a_bound_cuts_off_spills_over(vows):
    scene, ann = vows
    scene.play(ann, "face-danger", roll=[3, 4, 9])
    played = scene.answer("homebrew-choice", "blood", roll=[1, 9, 10])
    assert played.counters == [("Ann", "health", 5, 0), ("Ann", "momentum", 2, 0)]
    assert (value(scene, ann, "wounded"), scene.sheet(ann).entry("momentum").max) == (True, 9)


def test_an_option_that_cannot_be_paid_for_is_not_offered(vows):
    scene, ann = vows
    for left in (4, 3, 2, 1, 0):
        scene.play(ann, "face-danger", roll=[3, 4, 9])
        scene.answer("homebrew-choice", "supplies")
        assert value(scene, None, "supply") == left
    scene.play(ann, "face-danger", roll=[3, 4, 9])
    assert scene.offered("homebrew-choice") == ["blood"]


def test_a_table_may_roll_on_itself(vows):
    scene, ann = vows
    played = scene.play(ann, "face-danger", roll=[[1, 9, 9], [100], [51]])
    assert played.summary.endswith("Price: 100. Price: 51. It stings. A twist.")
    assert scene.play(ann, "roll-on-a-table", roll=[3]).summary.endswith("It hurts.")


def test_inputs_are_given_or_asked_for_and_a_track_has_fields(vows):
    scene, ann = vows
    with refused("MOVE_UNAVAILABLE", "no vow"):
        scene.play(ann, "milestone")
    scene.play(ann, "swear", name="Find {her}")
    scene.answer("homebrew-input", "hard")
    for _ in range(3):
        scene.play(ann, "milestone")
    (track,) = scene.state.tracks.values()
    assert (track.name, track.filled, track.size) == ("Find {her}", 24, 40)
    assert scene.odds(ann, "fulfil", vow=track.id)["STRONG_HIT"] == "1/4"
    scene.play(ann, "fulfil", roll=[1, 5])
    assert scene.state.tracks == {}


CLASSES = """
    Level: {start: 1}
    Armor:
    Toughness: {is: playbook.Base + Might}
    Vigour: {max: Toughness, start: Toughness}
decks:
  Playbook: {facts: {Base: 0}}
  Starting: {granted: true}
  Advanced: {locked: true}
  Spell:
    facts: {Circle: 1}
    flags: [Prepared]
    cards: {Spark: , Gust: , Storm: {values: {Circle: 2}}}
  Gear:
    blank: true
    counters: {Plating: }
    modifiers: {Worn: {field: Armor, add: card.Plating, stack: armour}}
playbooks:
  Mage:
    values: {Base: 4}
    gives: [Spark, Gust, Storm]
    cards:
      Starting:
        Prepare:
          move:
            trigger: You study.
            steps:
              - choose: Which spells?
                from: cards(Spell)
                as: spell
                budget: Level + 1
                price: spell.Circle
                steps: {mark: spell.Prepared}
        Cast:
          move:
            trigger: You cast.
            inputs: {spell: {from: "[s for s in cards(Spell) if s.Prepared]"}}
            roll: Wits
            outcomes: {Full: , Partial: {ongoing: -1, to: Cast, until: Prepare}, Miss: }
      Advanced:
        Ward: {modifiers: {Ward: {field: Armor, add: 1}}}
        Greater Ward: {replaces: Ward, modifiers: {Ward: {field: Armor, add: 3}}}
        Sly: {modifiers: {Sly: {to: Cast, add: 1, when: Nobody is watching.}}}
  Priest:
    values: {Base: 8}
    cards: {Starting: {Cast: {move: {trigger: You pray.}}}}
moves:
  Level Up:
    trigger: You grow.
    steps:
      - {choose: Which move?, from: offered(Advanced), as: new}
      - add: new
"""


def test_a_playbook_brings_its_cards_and_its_moves_and_the_sheet_is_worked_out():
    scene, ann, bo = table_of(CLASSES)
    scene.edit(ann, playbook="mage", scores={"might": 2})
    assert cards(scene, ann) == ["Mage", "Prepare", "Cast", "Spark", "Gust", "Storm"]
    assert (value(scene, ann, "toughness"), value(scene, ann, "vigour")) == (6, 6)
    assert {"mage-cast", "priest-cast", "prepare"} <= scene.game.moves.keys()
    with refused("MOVE_UNAVAILABLE", "Bo does not have Prepare"):
        scene.play(bo, "prepare")


def test_cards_are_picked_within_a_budget():
    scene, ann, _ = table_of(CLASSES)
    scene.edit(ann, playbook="Mage")
    scene.play(ann, "prepare")
    scene.answer("homebrew-choice", "spark")
    assert scene.offered("homebrew-choice") == ["gust"]
    scene.answer("homebrew-choice")
    assert scene.choices(ann, "mage-cast")["spell"] == ["spark"]
    scene.play(ann, "mage-cast", roll=[4, 4])
    assert [scene.play(ann, "mage-cast", roll=[6, 6]).roll.total for _ in range(2)] == [11, 11]


def test_modifiers_of_a_field_follow_the_cards_and_some_do_not_stack():
    scene, ann, _ = table_of(CLASSES)
    gear = [
        {"deck": "gear", "name": name, "scores": {"plating": n}}
        for name, n in (("Mail", 1), ("Plate", 2))
    ]
    scene.edit(ann, by=ann, playbook="Mage", cards=gear)
    assert value(scene, ann, "armor") == 2
    with refused("FORBIDDEN"):
        scene.edit(ann, by=ann, cards=["Ward"])
    for pick, offered, armor in (
        ("ward", ["ward", "sly"], 3),
        ("greater-ward", ["greater-ward", "sly"], 5),
    ):
        scene.play(ann, "level-up")
        assert scene.offered("homebrew-choice") == offered
        scene.answer("homebrew-choice", pick)
        assert value(scene, ann, "armor") == armor
    scene.edit(ann, cards=[{"key": "plate-1", "remove": True}])
    assert value(scene, ann, "armor") == 4


def test_a_modifier_that_rests_on_the_story_is_a_tick_box():
    scene, ann, _ = table_of(CLASSES)
    scene.edit(
        ann, by=GM, playbook="Mage", cards=["Sly", {"key": "spark", "flags": {"prepared": True}}]
    )
    assert scene.choices(ann, "mage-cast")["claims"] == ["sly"]
    assert scene.play(ann, "mage-cast", claims=["Sly"], roll=[5, 6]).roll.total == 12
    assert scene.play(ann, "mage-cast", roll=[5, 6]).roll.total == 11


POOL = """format: 1
game:
  name: Pool
  stats: {Prowl: {min: 0, max: 4}}
  counters: {Stress: {max: 9}}
  rolls:
    Pool:
      dice: {pool: "dice(bonus, 6) if bonus > 0 else worst(2d6)"}
      score: max(pool)
      outcomes:
        Critical: count(face == 6 for face in pool) >= 2
        Success: score == 6
        Partial: score >= 4
        Bad: otherwise
moves:
  Act:
    trigger: You act.
    inputs: {push: false}
    modifiers: {Pushing: {add: 1, if: push}}
    steps: {change: {Stress: +2}, if: push}
    roll: Prowl
    outcomes: {Critical: , Success: , Partial: , Bad: }
  Lead:
    trigger: You lead.
    steps:
      - each: party
        as: ally
        steps: {play: Act, who: ally, as: went}
        collect: went
        into: results
      - change: {Stress: count(r.Bad for r in results)}
reactions:
  Luck: {on: dice, if: Stress == 8, offer: Try again?, steps: {reroll: pool, pick: 0 to 2}}
"""


def test_a_pool_reads_its_best_die_or_with_none_the_worse_of_two():
    scene, ann, _ = table_of(file=POOL)
    assert scene.odds(ann, "act")["SUCCESS"] == "1/36"
    scene.edit(ann, scores={"prowl": 2})
    pushed = scene.odds(ann, "act", push=True)
    assert (pushed["CRITICAL"], pushed["BAD"]) == ("2/27", "1/8")
    played = scene.play(ann, "act", push=True, roll=[6, 1, 6])
    assert (played.outcome, value(scene, ann, "stress")) == ("CRITICAL", 2)


def test_a_group_action_waits_for_each_roll_and_collects_them():
    scene, ann, bo = table_of(file=POOL)
    scene.edit(bo, scores={"stress": 8})
    lead = scene.play(ann, "lead", roll=[[1, 5], [2, 6]])
    assert lead.status == "WAITING"
    scene.answer("homebrew-offer", "yes")
    done = scene.answer("homebrew-reroll", "1", roll=[3])
    assert done.counters == [("Ann", "stress", 0, 2)]
    assert done.state.plays[lead.play.id].status == "DONE"


def test_all_the_mistakes_come_at_once_each_with_its_line_and_the_likely_name():
    found = mistakes("""
moves:
  One:
    trigger: T
    steps:
      - change: {HPP: -1}
      - say: "{target.Amo}"
  Two:
    trigger: T
    steps: {play: Onee}
""")
    assert [
        (each.line, each.problem.split("Did you mean ")[1].split("?")[0]) for each in found
    ] == [
        (16, "HP"),
        (17, "Ammo"),
        (20, "One"),
    ]


def test_an_endless_chain_is_refused_before_any_die_and_cancelled_after_one():
    scene, ann, _ = table_of("""
moves:
  Spin: {trigger: T, steps: {play: Spin}}
  Roll: {trigger: T, roll: dice, outcomes: {6-: , 7+: {do: Spin}}}
procedures:
  Spin: {steps: {do: Spin}}
""")
    with refused("LIMIT_REACHED", "set each other off"):
        scene.play(ann, "spin")
    played = scene.play(ann, "roll", roll=[4, 4])
    assert (played.status, played.roll.total) == ("CANCELLED", 8)


def test_a_request_may_name_a_moves_one_stat_and_no_other():
    scene, ann, _ = table_of(FIGHT)
    assert scene.play(ann, "strike", stat="might", roll=[1, 1]).outcome == "MISS"
    with refused("INVALID_INPUT", "Use Might"):
        scene.play(ann, "strike", stat="wits")


def test_a_quiet_field_changes_untold():
    scene, ann, _ = table_of(
        "  flags: {Seen: {quiet: true}, Hurt: }",
        "moves: {Look: {trigger: T, steps: {mark: [Seen, Hurt]}}}",
    )
    assert scene.play(ann, "look").summary == "Ann plays Look. Ann marks Hurt."
    assert value(scene, ann, "seen") is True


def test_odds_that_turn_on_an_answer_say_so():
    scene, ann, _ = table_of(
        "moves: {Go: {trigger: T, inputs: {far: {type: flag, ask: Is it far?}}, roll: dice,",
        "  outcomes: {Hit: , Miss: }}}",
    )
    with refused("RULES_FORBID", "no odds until this is settled: Is it far?"):
        scene.odds(ann, "go")


def test_the_text_of_a_tables_result_is_its_first_sentence_as_it_was_told():
    scene, ann, _ = table_of(
        'tables: {Omen: {rows: {1-6: ["{me} sees {total} crows.", It is cold.]}}}',
        'moves: {Look: {trigger: Up., steps: [{table: Omen, as: omen}, "Again, {omen.text}"]}}',
    )
    assert scene.play(ann, "look", roll=[3]).summary.endswith("Again, Ann sees 3 crows.")


def test_a_counter_called_stat_is_changed_and_not_the_stat_that_is_rolled():
    scene, ann, _ = table_of(
        "    Stat:",
        "moves: {Go: {trigger: Go., roll: Wits, outcomes: {Hit: {change: {Stat: 2}}, Miss: }}}",
    )
    assert scene.play(ann, "go", roll=[6, 6]).counters == [("Ann", "stat", 0, 2)]
