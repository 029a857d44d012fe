"""Two of a name can be told apart wherever they are listed or spoken of."""

from tests.support import member_id


def labels(client, kind):
    return [each["label"] for each in client.get()[kind]]


def test_a_second_member_of_a_name_is_numbered_and_keeps_that_number(table):
    first, second = (table.gm.post("members", name=n, role="PLAYER") for n in ("Anna", "anna "))
    assert second["member"]["name"] == "anna "
    assert table.gm.get("log")["commits"][-1]["summary"] == "anna  (2) joins as a player."
    assert labels(table.gm, "members")[-2:] == ["Anna", "anna  (2)"]

    table.gm.delete(f"members/{first['member']['id']}")
    changed = table.gm.patch(f"members/{second['member']['id']}", role="SPECTATOR")

    assert table.gm.get("log", after=changed["version"] - 1)["commits"][0]["summary"] == (
        "anna  (2) is a spectator."
    )


def test_a_player_who_takes_anothers_name_does_not_take_their_label(table):
    bo = table.players["Bo"]
    bo.patch(f"members/{member_id(bo)}", name="GM")
    assert labels(bo, "members") == ["GM", "Ann", "GM (2)"]


def test_choices_and_summaries_tell_two_guards_apart(table):
    _, second = (table.gm.create_character("Guard")["character"]["id"] for _ in range(2))

    moves = table.players["Ann"].get(f"characters/{table.characters['Ann']}/moves")["moves"]

    (fight,) = (move for move in moves if move["key"] == "fight")
    assert [each["label"] for each in fight["choices"][0]["options"]] == [
        "Bo",
        "Guard",
        "Guard (2)",
    ]
    assert "on Guard (2)" in table.move("Ann", "fight", targetId=second)["play"]["summary"]


def test_a_number_does_not_give_away_a_hidden_namesake(quick):
    hidden = quick.gm.post("threats", name="Rot", hidden=True)["threat"]["id"]
    quick.gm.post("threats", name="Rot")
    assert labels(quick.players["Ann"], "threats") == ["Rot"]
    assert labels(quick.gm, "threats") == ["Rot (2)", "Rot"]

    quick.gm.patch(f"threats/{hidden}", hidden=False)

    assert labels(quick.players["Ann"], "threats") == ["Rot (2)", "Rot"]
