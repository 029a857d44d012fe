from tests.support import member_id, refused, types


def faces(play):
    return [(die["face"], die["kept"]) for die in play["roll"]["dice"]]


def test_a_roll_lists_kept_and_dropped_dice_and_every_modifiers_source(table, dice):
    table.edit("Ann", stats={"guile": 2})
    dice.next_roll(6, 1, 5)

    result = table.move("Ann", "deceive", advantage=True, modifier=1)

    play = result["play"]
    assert (play["status"], play["outcome"], play["roll"]["total"]) == ("DONE", "FULL", 14)
    assert faces(play) == [(6, True), (1, False), (5, True)]
    assert [each["value"] for each in play["roll"]["modifiers"]] == [2, 1]
    assert all(each["source"] for each in play["roll"]["modifiers"])
    assert result["changes"]["plays"] == [play]


def test_advantage_and_disadvantage_cancel_and_both_are_shown(table, dice):
    dice.next_roll(5, 5)

    roll = table.move("Ann", "deceive", advantage=True, disadvantage=True)["play"]["roll"]

    assert (len(roll["dice"]), len(roll["advantages"]), len(roll["disadvantages"])) == (2, 1, 1)


def test_a_stored_advantage_outlasts_another_move_and_a_refusal_and_is_spent_once(table, dice):
    for roll in ([5, 5], [9, 9], [9, 9, 1], [9, 9]):
        dice.next_roll(*roll)
    table.move("Ann", "fight")
    table.move("Ann", "deceive")
    with refused(404, "NOT_FOUND", "targetId"):
        table.move("Ann", "fight", targetId="nobody")

    assert len(table.move("Ann", "fight")["play"]["roll"]["dice"]) == 3
    assert len(table.move("Ann", "fight")["play"]["roll"]["dice"]) == 2


def test_grit_is_offered_after_the_dice_and_before_any_effect(table, dice):
    table.edit("Ann", grit=2)
    dice.next_roll(4, 4)

    waiting = table.move("Ann", "deceive")
    (prompt,) = waiting["prompts"]
    assert (waiting["play"]["status"], waiting["play"]["outcome"]) == ("WAITING", None)
    assert (prompt["kind"], prompt["number"]) == ("spend-grit", {"min": 0, "max": 2})
    with refused(409, "ROLL_UNSETTLED"):
        table.move("Ann", "deceive")
    with refused(403, "FORBIDDEN"):
        table.players["Bo"].answer(prompt, number=1)
    with refused(403, "FORBIDDEN"):
        table.players["Ann"].post(f"prompts/{prompt['id']}/cancel")
    with refused(422, "INVALID_ANSWER", "number"):
        table.players["Ann"].answer(prompt, number=3)

    done = table.players["Ann"].answer(prompt, number=1)
    assert (done["play"]["outcome"], done["play"]["roll"]["total"]) == ("PARTIAL", 9)
    assert (table.sheet("Ann")["grit"], table.sheet("Ann")["stress"]) == (1, 0)
    with refused(409, "PROMPT_CLOSED"):
        table.gm.answer(prompt, number=0)


def test_a_finished_play_can_still_be_read(table, dice):
    dice.next_roll(5, 5)
    waiting = table.move("Ann", "face-danger", stat="WILL")
    path = f"plays/{waiting['play']['id']}"
    table.move("Bo", "deceive")
    assert table.gm.get(path) == waiting["play"]

    done = table.gm.answer(waiting["prompts"][0], "hard-bargain", text="Your purse or your boots")
    table.move("Bo", "deceive")

    assert table.players["Bo"].get(path) == done["play"]
    assert "Your purse or your boots" in done["play"]["summary"]
    with refused(404, "NOT_FOUND"):
        table.gm.get(path + "0")


def test_an_absent_players_prompt_stops_nobody_and_the_gm_can_answer_or_cancel_it(table, dice):
    for name in ("Ann", "Bo"):
        table.edit(name, grit=2)
        dice.next_roll(4, 4)
    (anns,), (bos,) = (table.move(name, "deceive")["prompts"] for name in ("Ann", "Bo"))

    answered = table.gm.answer(anns, number=0)
    cancelled = table.gm.post(f"prompts/{bos['id']}/cancel", reason="Gone home")

    assert answered["events"][0]["byGm"]
    assert (answered["play"]["outcome"], table.sheet("Ann")["stress"]) == ("MISS", 1)
    assert (cancelled["play"]["status"], table.sheet("Bo")["stress"]) == ("CANCELLED", 0)


def test_too_few_options_get_the_count_and_the_valid_ones_and_the_prompt_stays(table, dice):
    table.edit("Ann", witch={"demon": "LUST"}, spells=["ILLUSION"])
    dice.next_roll(5, 5)
    (prompt,) = table.move("Ann", "cast-a-spell", spell="ILLUSION")["prompts"]

    with refused(422, "INVALID_ANSWER", "options") as refusal:
        table.players["Ann"].answer(prompt, "strain")

    assert refusal.value.detail == (
        "Pick exactly 2 different ones of: "
        "strain, stronger-or-shorter, weaker-or-wider, attention, blighted-ground."
    )
    assert table.players["Ann"].get()["prompts"] == [prompt]


def test_entered_dice_follow_the_setting_and_are_checked(table):
    ann = table.characters["Ann"]
    with refused(403, "FORBIDDEN", "dice"):
        table.move("Ann", "deceive", dice=[9, 9])
    for bad in ([9], [9, 11], [9, 9, 9]):
        with refused(422, "INVALID_DICE", "dice"):
            table.gm.move("deceive", ann, dice=bad)

    play = table.gm.move("deceive", ann, dice=[9, 9])["play"]
    assert (faces(play), play["roll"]["entered"]) == ([(9, True), (9, True)], True)

    table.gm.patch(settings={"enteredDice": "NOBODY"})
    with refused(403, "FORBIDDEN", "dice"):
        table.gm.move("deceive", ann, dice=[9, 9])


def test_dice_wait_for_their_roll_and_are_asked_for_again_if_the_pool_changes(table):
    table.gm.patch(settings={"enteredDice": "ANYONE"})
    (oppose,) = table.move("Ann", "fight", targetId=table.characters["Bo"], dice=[9, 9])["prompts"]
    with refused(403, "FORBIDDEN", "dice"):
        table.players["Bo"].answer(oppose, "might", dice=[1, 1])

    (asked,) = table.players["Bo"].answer(oppose, "might", fields={"advantage": True})["prompts"]

    assert (asked["kind"], asked["memberId"]) == ("dice", member_id(table.players["Ann"]))
    assert [(group["count"], group["sides"]) for group in asked["dice"]] == [(3, 10)]
    play = table.players["Ann"].answer(asked, dice=[9, 9, 2])["play"]
    assert (play["roll"]["total"], play["roll"]["entered"]) == (11, True)


def test_a_try_rolls_the_whole_pool_with_each_dies_source(quick, dice):
    quick.edit("Ann", concept="Courier", flaw="Reckless", harms=[{"kind": "PHYSICAL"}])
    dice.next_roll(2, 3, 6)

    result = quick.move("Ann", "try", invoke=["courier", "RECKLESS"])

    roll = result["play"]["roll"]
    assert [die["kind"] for die in roll["dice"]] == ["ADVANTAGE", "ASPECT", "CALAMITY"]
    assert "Courier" in roll["dice"][0]["source"]
    assert (roll["successes"], roll["perils"], roll["complication"]) == (0, 1, True)
    assert (result["play"]["outcome"], result["prompts"][0]["kind"]) == ("ONLY", "try-price")
    assert "GM_MOVE_OWED" in types(quick.players["Ann"].answer(result["prompts"][0], "fail"))


def test_odds_are_exact_and_change_nothing(table, quick):
    version = table.gm.get()["version"]

    def odds(at, move, **inputs):
        reply = at.players["Ann"].move(f"{move}/odds", at.characters["Ann"], **inputs)
        return {row["outcome"]: row["fraction"] for row in reply["outcomes"]}

    assert odds(table, "deceive") == {"FULL": "7/25", "PARTIAL": "11/25", "MISS": "7/25"}
    assert odds(quick, "try", extraAdvantage=2, extraAspect=1, extraCalamity=2) == {
        "AS_PLANNED": "19/24",
        "ONLY": "5/24",
        "COMPLICATION": "23/96",
    }
    assert table.gm.get()["version"] == version


def test_playable_moves_give_the_refusal_that_playing_would(table):
    listed = table.players["Ann"].get(f"characters/{table.characters['Ann']}/moves")["moves"]
    moves = {move["key"]: move for move in listed}

    assert (moves["deceive"]["playable"], moves["poison"]["playable"]) == (True, False)
    with refused(409, moves["poison"]["code"]) as refusal:
        table.move("Ann", "poison")
    assert refusal.value.detail == moves["poison"]["reason"]


def test_a_move_of_another_game_is_not_found(table):
    for move in ("try", "no-such-move"):
        with refused(404, "NOT_FOUND", "move"):
            table.move("Ann", move)


def test_the_gm_asks_for_a_roll_and_the_players_answer_makes_it(table, dice):
    asked = table.gm.move("face-danger/request", table.characters["Ann"], stat="MIGHT")
    (prompt,) = asked["prompts"]
    assert (prompt["kind"], prompt["memberId"]) == ("roll-request", member_id(table.players["Ann"]))
    dice.next_roll(8, 8)

    play = table.players["Ann"].answer(prompt, "roll")["play"]

    assert (play["move"], play["outcome"], play["status"]) == ("face-danger", "FULL", "DONE")


def test_the_gm_rules_on_a_roll_while_it_is_unsettled(table, dice):
    table.edit("Ann", grit=1)
    dice.next_roll(4, 4)
    path = f"plays/{table.move('Ann', 'deceive')['play']['id']}/outcome"
    with refused(422, "INVALID_INPUT", "outcome"):
        table.gm.post(path, outcome="GREAT", reason="Why not")

    result = table.gm.post(path, outcome="FULL", reason="The guard is asleep")

    assert (result["play"]["outcome"], result["prompts"]) == ("FULL", [])
    assert "The guard is asleep" in result["play"]["summary"]
    assert (table.sheet("Ann")["grit"], table.sheet("Ann")["stress"]) == (1, 0)
    with refused(409, "RULES_FORBID", "outcome"):
        table.gm.post(path, outcome="FULL", reason="Once more")


def test_a_game_session_cannot_end_again_until_its_prompts_are_closed(table):
    prompts = table.gm.post("session/end")["prompts"]
    assert [prompt["kind"] for prompt in prompts] == ["beliefs-driven"] * 2

    with refused(409, "RULES_FORBID"):
        table.gm.post("session/end")
    for prompt in prompts:
        table.gm.post(f"prompts/{prompt['id']}/cancel")
    table.gm.post("session/end")
    assert (table.gm.get()["session"], table.gm.get()["scene"]) == (3, 3)


def test_an_option_is_picked_in_any_letter_case(table, dice):
    (oppose,) = table.move("Ann", "deceive", targetId=table.characters["Bo"])["prompts"]

    answered = table.players["Bo"].answer(oppose, "INSIGHT")

    assert answered["events"][0]["options"] == ["insight"]
