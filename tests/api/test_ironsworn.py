from movekeeper.testing import Table


def by_key(entries):
    return {entry["key"]: entry["value"] for entry in entries}


def test_a_vow_made_by_hand_is_fulfilled(api):
    table = Table(api, "ironsworn", ["Ann"], settings={"enteredDice": "ANYONE"})
    table.edit("Ann", scores=[{"key": "heart", "value": 2}])
    rank = [{"key": "rank", "text": "Troublesome"}]
    table.gm.post("tracks", name="Find her", kind="vow", fields=rank)

    # Without `claims`, the tests' GraphQL client would take this for Blightburg's Face Danger.
    dared = table.move("Ann", "face-danger", stat="heart", claims=[], dice=[3, 4, 4])
    for _ in range(3):
        table.move("Ann", "reach-a-milestone")
    kept = table.move("Ann", "fulfill-your-vow", dice=[8, 2])

    assert [each["play"]["outcome"] for each in (dared, kept)] == ["STRONG_HIT", "STRONG_HIT"]
    scores = by_key(table.sheet("Ann")["scores"])
    assert (scores["momentum"], scores["experience"]) == (3, 1)
    assert table.gm.campaign()["tracks"] == []


def test_supply_that_is_edited_away_leaves_everybody_unprepared(api):
    table = Table(api, "ironsworn")

    table.gm.request("PATCH", "", {"scores": [{"key": "supply", "value": 0}]})

    assert [by_key(table.sheet(name)["flags"])["unprepared"] for name in ("Ann", "Bo")] == [
        True
    ] * 2
    assert by_key(table.gm.campaign()["flags"]) == {"unprepared": True}
