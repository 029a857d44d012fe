from tests.support import member_id, refused, types


def test_only_a_gm_can_undo_and_the_undone_roll_stays_in_the_log(table, dice):
    dice.next_roll(1, 1)
    missed = table.move("Ann", "deceive")
    with refused(403, "FORBIDDEN"):
        table.players["Ann"].post("undo")

    undone = table.gm.post("undo", reason="Wrong move")

    assert (table.sheet("Ann")["stress"], undone["changes"]["refetch"]) == (0, True)
    roll, undo = table.players["Bo"].get("log", after=missed["version"] - 1)["commits"]
    assert (roll["events"], roll["undone"], undo["undone"]) == (missed["events"], True, False)
    assert table.gm.get(f"plays/{missed['play']['id']}") == missed["play"] | {"undone": True}


def test_undo_never_gives_the_same_dice_again(table):
    def draw():
        events = table.move("Ann", "deceive")["events"]
        return next(event["draw"]["first"] for event in events if event["type"] == "ROLL_MADE")

    first = draw()
    table.gm.post("undo")

    assert draw() == first + 2


def test_each_undo_takes_one_more_whole_play_or_edit(table, dice):
    table.edit("Ann", grit=2)
    dice.next_roll(4, 4)
    table.players["Ann"].answer(table.move("Ann", "deceive")["prompts"][0], number=1)

    table.gm.post("undo")
    assert (table.sheet("Ann")["grit"], table.gm.get()["prompts"]) == (2, [])
    table.gm.post("undo")
    assert table.sheet("Ann")["grit"] == 0


def test_where_plays_interleave_undo_says_what_else_would_go(table, dice):
    dice.next_roll(5, 5)
    waiting = table.move("Ann", "face-danger", stat="WILL")
    table.move("Bo", "deceive")
    table.gm.answer(waiting["prompts"][0], "tough-choice")

    with refused(409, "RULES_FORBID", "toVersion") as refusal:
        table.gm.post("undo")

    assert "Bo plays Deceive" in refusal.value.detail
    assert f"undo to version {waiting['version'] - 1}" in refusal.value.detail
    assert refusal.value.to_version == waiting["version"] - 1


def test_undo_reopens_a_prompt_and_can_itself_be_undone(table, dice):
    dice.next_roll(5, 5)
    waiting = table.move("Ann", "face-danger", stat="WILL")
    answered = table.gm.answer(waiting["prompts"][0], "tough-choice")
    path = f"plays/{waiting['play']['id']}"

    table.gm.post("undo", toVersion=waiting["version"])
    assert table.gm.get(path) == waiting["play"]
    table.gm.post("undo", toVersion=answered["version"])
    assert (table.gm.get(path), table.gm.get()["prompts"]) == (answered["play"], [])


def test_undo_leaves_the_table_and_gives_a_departed_members_character_to_the_gm(table):
    version = table.gm.get()["version"]
    cy = table.seat("Cy")
    table.gm.patch(name="Renamed")
    table.gm.delete(f"members/{member_id(table.players['Bo'])}")

    table.gm.post("undo", toVersion=version)

    campaign = cy.get()
    assert campaign["name"] == "Renamed"
    assert [member["name"] for member in campaign["members"]] == ["GM", "Ann", "Cy"]
    assert [each["memberId"] is None for each in campaign["characters"]] == [False, True]


def test_a_sealed_bid_that_was_open_is_asked_for_again(table, dice):
    for name in ("Ann", "Bo"):
        table.edit(name, grit=9)
    (oppose,) = table.move("Ann", "deceive", targetId=table.characters["Bo"])["prompts"]
    dice.next_roll(5, 5)
    anns, bos = table.players["Bo"].answer(oppose, "insight")["prompts"]
    sealed = table.players["Ann"].answer(anns, number=7)["version"]
    table.players["Bo"].answer(bos, number=2)

    table.gm.post("undo", toVersion=sealed)

    first, second = table.gm.get()["prompts"]
    assert (first["id"], second["characterId"]) == (bos["id"], table.characters["Ann"])
    table.players["Bo"].answer(first, number=0)
    assert table.players["Ann"].answer(second, number=1)["play"]["roll"]["total"] == 11


def test_the_gm_replays_the_last_roll_with_the_same_dice_and_another_outcome(table, dice):
    dice.next_roll(1, 1)
    missed = table.move("Ann", "fight")["play"]
    with refused(422, "INVALID_INPUT", "reason"):
        table.gm.post("undo", outcome="PARTIAL")

    partial = table.gm.post("undo", outcome="PARTIAL", reason="He was drunk")["play"]
    assert (partial["id"], partial["roll"]) == (missed["id"], missed["roll"])
    assert (partial["outcome"], table.sheet("Ann")["stress"]) == ("PARTIAL", 2)
    assert "He was drunk" in partial["summary"]

    full = table.gm.post("undo", outcome="FULL", reason="Asleep, even")["play"]
    table.move("Bo", "deceive")
    assert (full["outcome"], table.sheet("Ann")["stress"]) == ("FULL", 0)
    assert table.gm.get(f"plays/{full['id']}") == full


def test_a_repeated_undo_undoes_once(table):
    table.edit("Ann", grit=1)
    table.edit("Ann", grit=2)

    first, again = (table.gm.request("POST", "undo", {}, key="once") for _ in range(2))

    assert (again, table.sheet("Ann")["grit"]) == (first, 1)


def test_anybody_calls_the_pause_unnamed_and_only_a_gm_lifts_it(table):
    called = table.seat("Cy", "SPECTATOR").post("pause")

    (commit,) = table.gm.get("log", after=called["version"] - 1)["commits"]
    assert (types(commit), commit["memberId"], table.gm.get()["paused"]) == (
        ["PAUSE_CALLED"],
        None,
        True,
    )
    with refused(409, "PAUSED"):
        table.move("Ann", "deceive")
    with refused(403, "FORBIDDEN"):
        table.players["Ann"].delete("pause")
    table.gm.post("undo", toVersion=called["version"] - 1)
    assert table.gm.get()["paused"]
    table.gm.delete("pause")
    assert table.move("Ann", "deceive")["play"]["status"] == "DONE"
