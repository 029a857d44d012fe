import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from movekeeper.history.dice_audit import Audit, Verdict
from tests.support import member_id, refused, types


def last_summary(client):
    return client.log(order="DESC", limit=1)["commits"][0]["summary"]


def audit_of(commits):
    audit = Audit()
    for commit in commits:
        audit.read(commit)
    audit.finish(0)
    return audit


def test_a_formula_is_rolled_added_up_and_told(table, dice):
    dice.next_roll(5, 1, 4, 4)

    (event,) = table.players["Ann"].roll("4d6kh3 + 1", note="Strength")["events"]

    assert (event["type"], event["formula"], event["total"]) == ("DICE_ROLLED", "4d6kh3+1", 14)
    assert event["dice"] == [{"sides": 6, "face": f, "kept": f != 1} for f in (5, 1, 4, 4)]
    told = "Ann rolls 4d6kh3+1 and gets 14 (5, 4 and 4, dropping 1): “Strength”"
    assert last_summary(table.players["Bo"]) == told
    assert told in table.gm.get("recap")["markdown"]


def test_dice_by_hand_follow_the_setting_and_must_fit(table):
    ann = table.players["Ann"]
    with refused(403, "FORBIDDEN", "dice"):
        ann.roll("d100", dice=[100])
    table.gm.patch(settings={"enteredDice": "ANYONE"})
    for faces in ([], [8, 8], [8, 8, 5]):
        with refused(422, "INVALID_DICE", "dice"):
            ann.roll("2d8 + 1d4", dice=faces)

    (event,) = ann.roll("2d8 - 1d4", dice=[8, 7, 4])["events"]

    assert (event["total"], event["entered"], event["draw"]) == (11, True, None)


def test_a_roll_that_cannot_be_made_is_refused(table):
    ann = table.players["Ann"]
    for formula in ("99999999d6", "d0", "2d6kh3", "two dice", "7"):
        with refused(422, "INVALID_INPUT", "formula"):
            ann.roll(formula)
    with refused(403, "FORBIDDEN", "characterId"):
        ann.roll("d6", characterId=table.characters["Bo"])
    ann.call_pause()
    with refused(409, "PAUSED"):
        ann.roll("d6")


def test_a_secret_roll_has_the_secret_seed_and_reaches_its_audience_alone(table):
    gm, ann, bo = table.gm, *table.players.values()
    lurker = gm.create_character("Lurker", hidden=True)["character"]["id"]

    (hers,) = ann.roll("d20", audience="GM_AND_ME")["events"]
    blind = ann.roll("d20", audience="GM")
    (lurkers,) = gm.roll("d20", characterId=lurker)["events"]
    (open_,) = bo.roll("d20")["events"]

    assert (types(blind), "face" in json.dumps(blind)) == (["BLIND_DICE_ROLLED"], False)
    assert [tuple(each["draw"].values()) for each in (hers, lurkers, open_)] == [
        ("SECRET", 0),
        ("SECRET", 2),
        ("TABLE", 0),
    ]
    counted = [
        {each["memberId"]: each["rolls"] for each in client.get("dice-statistics")["players"]}
        for client in (gm, ann, bo)
    ]
    a, b = member_id(ann), member_id(bo)
    assert counted == [{a: 2, None: 1, b: 1}, {a: 1, b: 1}, {b: 1}]


def test_an_undone_roll_keeps_its_draw_and_verify_checks_every_face(table):
    ann = table.players["Ann"]
    undone = ann.roll("3d6")["version"]
    table.gm.undo()
    (again,) = ann.roll("3d1000")["events"]
    table.move("Ann", "deceive")
    table.gm.end_session()

    commits = ann.log()["commits"]
    assert again["draw"] == {"seed": "TABLE", "first": 3}
    assert [each["version"] for each in commits if each["undone"]] == [undone]
    audit = audit_of(commits)
    assert (audit.faults, audit.rolls[Verdict.RECOMPUTED]) == ([], 3)

    (commit,) = (each for each in commits if each["version"] == undone)
    die = commit["events"][0]["dice"][0]
    die["face"] = die["face"] % 6 + 1
    assert [fault.version for fault in audit_of(commits).faults] == [undone]


def test_the_odds_are_those_of_counting_every_throw(table):
    ways = Counter(sum(sorted(faces)[1:]) + 1 for faces in product(range(1, 7), repeat=4))

    odds = table.players["Ann"].dice_odds("4d6kh3+1")

    assert [(each["total"], each["fraction"]) for each in odds["totals"]] == [
        (total, str(Fraction(ways[total], 6**4))) for total in sorted(ways)
    ]
    assert (odds["totals"][0]["atLeast"], odds["totals"][-1]["atLeast"]) == (1, 21 / 1296)
    assert odds["mean"] == pytest.approx(13.2446, abs=1e-4)
    with refused(409, "LIMIT_REACHED", "formula"):
        table.gm.dice_odds("60d1000")
