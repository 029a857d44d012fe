from movekeeper.testing import Table


def listed(**values):
    return [{"key": key, "value": value} for key, value in values.items()]


def by_key(entries):
    return {entry["key"]: entry["value"] for entry in entries}


def test_a_weak_fighter_kills_a_goblin(api):
    table = Table(api, "dungeon-world", (), settings={"enteredDice": "ANYONE"})
    table.add_player("Ann", playbook="fighter", scores=listed(strength=18), flags=listed(weak=True))
    sheet = {"scores": listed(hp=1, armor=0)}
    goblin = table.gm.create_character("Goblin", sheet=sheet)["character"]["id"]

    missed = table.move("Ann", "hack-and-slash", targetId=goblin, dice=[2, 2])
    hit = table.move("Ann", "hack-and-slash", targetId=goblin, dice=[2, 3])

    assert [each["play"]["outcome"] for each in (missed, hit)] == ["MISS", "PARTIAL"]
    assert by_key(table.sheet("Ann")["scores"])["xp"] == 1
    assert by_key(table.gm.character(goblin)["sheet"]["flags"])["dead"] is True
