"""What a repeated request must not give away or use up, and the form of a time."""

from tests.support import member_id


def test_repeating_a_sealed_bid_with_a_guess_tells_nothing(table):
    for name in ("Ann", "Bo"):
        table.edit(name, grit=9)
    (oppose,) = table.move("Ann", "deceive", targetId=table.characters["Bo"])["prompts"]
    anns, _ = table.players["Bo"].answer(oppose, "insight")["prompts"]
    bot, path = table.gm.acting_as(member_id(table.players["Ann"])), f"prompts/{anns['id']}/answer"

    bid, wrong, right = (bot.request("POST", path, {"number": n}, key="k") for n in (7, 6, 7))

    assert wrong == right == bid


def test_a_repeated_move_uses_up_no_scripted_roll(table, dice):
    dice.next_roll(1, 1)
    dice.next_roll(9, 9)
    for _ in range(2):
        table.gm.request("POST", "moves/deceive", {"characterId": table.characters["Ann"]}, key="k")

    assert len(dice) == 1


def test_a_time_is_written_alike_in_rest_and_graphql(table):
    assert table.gm.get("log")["commits"][0]["at"].endswith("Z")
