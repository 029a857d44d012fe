"""What a secret play writes stays with its audience until it is used in the open or revealed."""

import json

import pytest

from movekeeper.testing import Table
from tests.support import member_id, refused, types

WITCH = {"witch": {"demon": "DEATH"}, "spells": ["DIVINATION"]}
SECRET = {"audience": "GM_AND_ME"}


@pytest.fixture
def table(_on_sqlite):
    """The properties try every way out. Here one is enough."""
    _on_sqlite.dice.clear()
    table = Table(_on_sqlite.client)
    table.add_player("Cy")
    return table


@pytest.fixture
def quick(_on_sqlite):
    _on_sqlite.dice.clear()
    return Table(_on_sqlite.client, "the-quick")


@pytest.fixture
def dice(_on_sqlite):
    return _on_sqlite.dice


def path(table, name):
    return f"characters/{table.characters[name]}"


def seen(table, name, by):
    return table.players[by].get(path(table, name))


def everything(client):
    return json.dumps([client.get(), client.get("log"), client.get("recap")])


def news(client, after):
    return client.get("log", after=after)["commits"]


def seal(table, dice, terms, **inputs):
    dice.next_roll(10, 10)
    return table.move("Ann", "seal-a-pact", terms=terms, **inputs)


def read_bo(table, dice, **inputs):
    """Bo lets it happen, which gives 3 hold."""
    made = table.move("Ann", "read-body-language", targetId=table.characters["Bo"], **inputs)
    return table.gm.answer(made["prompts"][0], "yield")


def test_a_secret_pact_changes_nothing_that_the_table_sees(table, dice):
    table.edit("Ann", **WITCH)
    before, version = seen(table, "Ann", by="Bo"), table.gm.get()["version"]

    seal(table, dice, "My firstborn", **SECRET)

    assert seen(table, "Ann", by="Bo") == before
    assert news(table.players["Bo"], version) == []
    for client in (table.players["Ann"], table.gm):
        character = client.get(path(table, "Ann"))
        assert [pact["terms"] for pact in character["sheet"]["pacts"]] == ["My firstborn"]
        assert character["secrets"] == ["pacts.0"]


def test_a_blind_play_writes_on_its_makers_sheet_without_saying_why(table, dice):
    table.edit("Ann", lifepathMoves=["shadow"])
    dice.next_roll(10, 10)

    result = table.move("Ann", "shadow", audience="GM")

    assert types(result) == ["BLIND_MOVE_MADE", "HOLD_CHANGED"]
    assert (result["events"][1]["cause"], result["events"][1]["playId"]) == (None, None)
    assert seen(table, "Ann", by="Ann")["sheet"]["holds"][0]["count"] == 3
    assert seen(table, "Ann", by="Bo")["sheet"]["holds"] == []


def test_an_edit_neither_erases_nor_publishes_a_secret_entry(table, dice):
    table.edit("Ann", **WITCH)
    seal(table, dice, "In the open")
    seal(table, dice, "My firstborn", **SECRET)
    ann = table.players["Ann"]

    ann.patch(path(table, "Ann"), sheet=seen(table, "Ann", by="Ann")["sheet"] | {"age": 30})
    first, second = table.sheet("Ann")["pacts"]
    pacts = [second | {"terms": "My firstborn son"}, first | {"terms": "In the open air"}]
    edit = table.gm.patch(path(table, "Ann"), sheet={"pacts": pacts})

    assert "firstborn" not in everything(table.players["Bo"])
    (commit,) = news(table.players["Bo"], edit["version"] - 1)
    (event,) = commit["events"]
    assert (event["type"], event["edited"]) == ("SHEET_EDITED", ["pacts"])
    assert [pact["terms"] for pact in event["sheet"]["pacts"]] == ["In the open air"]
    assert edit["events"][0]["sheet"] == table.sheet("Ann")
    assert table.sheet("Ann")["pacts"] == pacts


def test_an_edit_of_nothing_but_a_secret_is_not_told(table, dice):
    table.edit("Ann", **WITCH)
    seal(table, dice, "My firstborn", **SECRET)
    before = seen(table, "Ann", by="Bo")

    edit = table.gm.patch(path(table, "Ann"), sheet={"pacts": []}, reason="The demon is dead")

    assert news(table.players["Bo"], edit["version"] - 1) == []
    assert seen(table, "Ann", by="Bo") == before


def test_its_player_reveals_one_secret_and_keeps_another(table, dice):
    table.edit("Ann", **WITCH)
    for terms in ("My firstborn", "My shadow"):
        seal(table, dice, terms, **SECRET)
    ann = table.players["Ann"]
    with refused(422, "INVALID_INPUT", "reveal.0"):
        ann.patch(path(table, "Ann"), reveal=["pacts.2"])
    with refused(403, "FORBIDDEN"):
        table.players["Bo"].patch(path(table, "Ann"), reveal=["pacts"])

    revealed = ann.patch(path(table, "Ann"), reveal=["pacts.1"])

    assert revealed["character"]["secrets"] == ["pacts.0"]
    assert [p["terms"] for p in seen(table, "Ann", by="Bo")["sheet"]["pacts"]] == ["My shadow"]
    (commit,) = news(table.players["Bo"], revealed["version"] - 1)
    assert types(commit) == ["SHEET_SHOWN"]


def test_secret_hold_is_not_added_to_open_hold_and_shows_once_it_is_spent_in_the_open(table, dice):
    read_bo(table, dice, **SECRET)
    read_bo(table, dice)
    secret, in_the_open = table.sheet("Ann")["holds"]
    assert seen(table, "Ann", by="Cy")["sheet"]["holds"] == [in_the_open]
    assert (secret["count"], in_the_open["count"]) == (3, 3)

    table.move("Ann", "ask-a-question", question="FEAR", hold=secret["key"])

    assert seen(table, "Ann", by="Cy")["sheet"]["holds"] == [in_the_open, secret | {"count": 2}]
    assert seen(table, "Ann", by="Ann")["secrets"] == []


def test_secret_hold_lapses_unseen(table, dice):
    read_bo(table, dice, **SECRET)
    before = seen(table, "Ann", by="Cy")

    ended = table.gm.post("scene/end")

    assert types(ended) == ["SCENE_ENDED", "HOLD_CHANGED"]
    assert types(news(table.players["Cy"], ended["version"] - 1)[0]) == ["SCENE_ENDED"]
    assert seen(table, "Ann", by="Cy") == before


@pytest.mark.parametrize("spent", [1, 3])
def test_open_hold_that_is_spent_in_secret_shows_until_the_scene_ends(table, dice, spent):
    read_bo(table, dice)
    for _ in range(spent):
        table.move("Ann", "ask-a-question", question="FEAR", **SECRET)
    assert seen(table, "Ann", by="Cy")["sheet"]["holds"][0]["count"] == 3

    ended = table.gm.post("scene/end")

    assert seen(table, "Ann", by="Cy")["sheet"]["holds"] == []
    (commit,) = news(table.players["Cy"], ended["version"] - 1)
    assert [event.get("before", 3) for event in commit["events"]] == [3, 3]


def test_a_debt_to_the_blight_that_was_run_up_in_secret_is_called_in_in_secret(table, dice):
    table.edit("Ann", **WITCH)
    dice.next_roll(1, 1)
    table.move("Ann", "cast-a-spell", spell="DIVINATION", **SECRET)

    table.gm.post("scene/end")

    assert [p["kind"] for p in table.players["Ann"].get()["prompts"]] == ["resist-blight-due"]
    assert "Resist Blight" not in everything(table.players["Bo"])


def test_a_prompt_in_the_open_offers_a_secret_advantage_only_to_whoever_is_asked(table, dice):
    table.edit("Bo", **WITCH)
    dice.next_roll(10, 10)
    cast = table.move("Bo", "cast-a-spell", spell="DIVINATION", **SECRET)
    table.players["Bo"].answer(cast["prompts"][0], "attention")

    table.move("Ann", "deceive", targetId=table.characters["Bo"])

    def fields(by):
        (prompt,) = table.players[by].get()["prompts"]
        return [field["key"] for field in prompt["fields"]]

    assert fields("Bo") == ["advantage", "disadvantage", "exploit"]
    assert fields("Ann") == fields("Cy") == ["advantage", "disadvantage"]


def test_a_second_opposer_neither_learns_of_a_secret_one_nor_displaces_them(table):
    on_bo = {"targetId": table.characters["Bo"], "stat": "WILL"}
    table.move("Ann", "oppose", **on_bo, **SECRET)

    def opposer(by):
        declared = seen(table, "Bo", by=by)["sheet"]["opposedBy"]
        return declared and declared["characterId"]

    assert (opposer("Ann"), opposer("Cy")) == (table.characters["Ann"], None)
    table.move("Cy", "oppose", **on_bo)
    assert (opposer("Bo"), opposer("Cy")) == (table.characters["Ann"], table.characters["Cy"])
    table.move("Cy", "withdraw-opposition", targetId=table.characters["Bo"])
    assert (opposer("Bo"), opposer("Cy")) == (table.characters["Ann"], None)


def test_the_reason_for_undoing_a_secret_roll_stays_with_its_audience(table, dice):
    table.edit("Ann", **WITCH)
    seal(table, dice, "My firstborn", **SECRET)
    before = seen(table, "Ann", by="Bo")

    undone = table.gm.post("undo", reason="No pact with the baby")

    (commit,) = news(table.players["Bo"], undone["version"] - 1)
    assert (types(commit), commit["events"][0]["reason"]) == (["UNDONE"], None)
    assert "baby" not in everything(table.players["Bo"])
    assert "baby" in everything(table.players["Ann"])
    assert seen(table, "Ann", by="Bo") == before
    table.gm.post("undo", toVersion=undone["version"] - 1, reason="The baby after all")
    assert "baby" not in everything(table.players["Bo"])
    assert seen(table, "Ann", by="Bo") == before
    assert seen(table, "Ann", by="Ann")["secrets"] == ["pacts.0"]


def test_the_reason_for_undoing_an_open_roll_goes_to_the_table(table):
    table.move("Ann", "deceive")
    table.gm.post("undo", reason="Wrong move")
    assert "Wrong move" in everything(table.players["Bo"])


def test_a_copy_keeps_each_secret_for_its_audience(table):
    table.move("Ann", "oppose", targetId=table.characters["Bo"], stat="WILL", **SECRET)
    export = table.gm.get("export")

    for copy in (table.gm.post("fork"), table.gm.request("POST", "/v1/campaigns/import", export)):
        gm = table.gm.with_token(copy["token"])
        members = {each["name"]: each["id"] for each in copy["campaign"]["members"]}
        ann, bo, _ = (each["id"] for each in copy["campaign"]["characters"])
        sheets = {n: gm.acting_as(members[n]).get(f"characters/{bo}")["sheet"] for n in members}
        assert sheets["Ann"]["opposedBy"]["characterId"] == ann
        assert sheets["Cy"]["opposedBy"] is None


def test_a_secret_harm_shows_without_its_words_or_its_cause(quick, dice):
    dice.next_roll(2)
    (price,) = quick.move("Ann", "try", extraAdvantage=1, **SECRET)["prompts"]

    paid = quick.players["Ann"].answer(price, "succeed-with-harm", text="Bitten by the mayor")

    (commit,) = news(quick.players["Bo"], paid["version"] - 1)
    assert (commit["summary"], commit["memberId"]) == ("Ann takes a Harm.", None)
    assert commit["events"][0]["cause"] is None
    (harm,) = seen(quick, "Ann", by="Bo")["sheet"]["harms"]
    assert harm["description"] is None
    # A client that knows nothing of keys sends the list back without them.
    harms = [{"kind": "PHYSICAL"}, {"description": "Bitten by the mayor, twice"}]
    quick.players["Ann"].patch(path(quick, "Ann"), sheet={"harms": harms})
    assert "mayor" not in everything(quick.players["Bo"])
    assert len(seen(quick, "Ann", by="Bo")["sheet"]["harms"]) == 1
    quick.players["Ann"].patch(path(quick, "Ann"), reveal=["harms.0"])
    assert len(seen(quick, "Ann", by="Bo")["sheet"]["harms"]) == 2
    quick.players["Ann"].patch(path(quick, "Ann"), sheet={"harms": harms[:1]}, reason="It healed")
    assert [harm["kind"] for harm in seen(quick, "Ann", by="Bo")["sheet"]["harms"]] == ["PHYSICAL"]


def rip(quick, dice, client, threat, faces, fact, **inputs):
    dice.next_roll(*faces)
    ann = quick.characters["Ann"]
    ripped = client.move("rip-the-veil", ann, threatId=threat["id"], extraAdvantage=1, **inputs)
    quick.gm.answer(ripped["prompts"][0], text=fact)


def test_a_secret_rip_the_veil_leaves_a_hidden_threat_hidden(quick, dice):
    threat = quick.gm.post("threats", name="Rot", hidden=True, facts=["It eats names"])["threat"]

    rip(quick, dice, quick.gm, threat, [6], "It is the mayor", audience="GM")

    assert "Rot" not in everything(quick.players["Ann"])
    quick.gm.patch(f"threats/{threat['id']}", hidden=False)
    assert quick.players["Ann"].get()["threats"][0]["facts"] == ["It eats names"]


def test_a_rip_the_veil_that_is_not_asked_to_be_secret_reveals_it(quick, dice):
    threat = quick.gm.post("threats", name="Rot", hidden=True)["threat"]

    rip(quick, dice, quick.gm, threat, [6], "It is the mayor")

    (shown,) = quick.players["Bo"].get()["threats"]
    assert (shown["marks"], shown["facts"]) == (1, ["It is the mayor"])


def test_a_fact_learned_in_secret_stays_secret_through_the_gms_edits(quick, dice):
    threat = quick.gm.post("threats", name="Rot", facts=["It eats names"])["threat"]
    rip(quick, dice, quick.players["Ann"], threat, [6], "It is the mayer", **SECRET)
    where = f"threats/{threat['id']}"

    def known(by):
        (shown,) = quick.players[by].get()["threats"]
        return shown["marks"], shown["facts"]

    assert known("Ann") == (1, ["It eats names", "It is the mayer"])
    assert known("Bo") == (0, ["It eats names"])
    quick.gm.patch(where, facts=["It is the mayer", "It smells of rain"], marks=2)
    assert known("Bo") == (1, ["It smells of rain"])
    facts = ["It smells of rain", "The killer is Mayor Holt", "It is in the water"]
    quick.gm.patch(where, facts=facts)
    assert known("Ann") == (2, facts)
    assert known("Bo") == (1, ["It smells of rain"])
    assert "Holt" not in everything(quick.players["Bo"])
    assert quick.gm.get()["threats"][0]["secrets"] == ["marks", "facts.1", "facts.2"]
    quick.gm.patch(where, reveal=["marks", "facts.2"])
    assert known("Bo") == (2, ["It smells of rain", "It is in the water"])


def test_revealing_a_fact_that_pushed_another_off_a_full_list(quick, dice):
    facts = [str(number) for number in range(100)]
    threat = quick.gm.post("threats", name="Rot", facts=facts)["threat"]
    rip(quick, dice, quick.players["Ann"], threat, [6], "One more", **SECRET)

    quick.gm.patch(f"threats/{threat['id']}", reveal=["facts.99"])

    assert quick.players["Bo"].get()["threats"][0]["facts"] == [*facts[1:], "One more"]


def test_a_trait_meter_is_secret_or_shown_as_one(table):
    table.edit("Bo", traitMeter=[{"name": "Brave", "marks": 2}, {"name": "Timid"}])
    compel = table.move("Ann", "compel", targetId=table.characters["Bo"], trait="Brave", **SECRET)
    table.gm.answer(compel["prompts"][0], "accept")

    def meter():
        return [trait["name"] for trait in seen(table, "Bo", by="Cy")["sheet"]["traitMeter"]]

    assert meter() == ["Brave", "Timid"]
    assert "traitMeter" in seen(table, "Bo", by="Bo")["secrets"]
    table.edit("Bo", traitMeter=[{"name": "Kind"}, {"name": "Cruel"}])
    assert meter() == ["Kind", "Cruel"]


def test_revealing_an_npc_does_not_reveal_what_its_plays_wrote(table, dice):
    spy = table.gm.post("characters", name="Spy", hidden=True, sheet=WITCH)["character"]["id"]
    dice.next_roll(10, 10)
    table.gm.move("seal-a-pact", spy, terms="Kill the mayor")

    revealed = table.gm.patch(f"characters/{spy}", hidden=False)

    assert "mayor" not in everything(table.players["Bo"])
    assert revealed["character"]["secrets"] == ["pacts.0"]


def test_the_reason_for_undoing_an_edit_of_the_gms_notes_is_for_the_gm(table):
    table.gm.patch(path(table, "Ann"), gmNotes="The killer", sheet={"stress": 1})
    table.gm.post("undo", reason="She is not the killer")
    assert "killer" not in everything(table.players["Bo"])


def test_wrong_dice_are_not_refused_in_words_that_give_away_a_secret_die(quick, dice):
    quick.gm.patch(settings={"enteredDice": "ANYONE"})
    dice.next_roll(6)
    quick.move("Ann", "walk-without-rhythm", extraCalamity=1, **SECRET)
    inputs = {"helperIds": [quick.characters["Ann"]], "extraAdvantage": 1}

    with refused(422, "INVALID_DICE") as no:
        quick.move("Bo", "try", dice=[1, 1], **inputs)
    assert "Calamity" not in no.value.detail

    (prompt,) = quick.move("Bo", "try", dice=[4], **inputs)["prompts"]
    assert [group["label"] for group in prompt["dice"]] == ["Advantage", "Calamity"]
    assert seen(quick, "Ann", by="Bo")["sheet"]["shadowDice"] == 1


def test_the_odds_do_not_give_away_a_helpers_secret_shadow_die(quick, dice):
    def odds():
        inputs = {"characterId": quick.characters["Bo"], "helperIds": [quick.characters["Ann"]]}
        return quick.players["Bo"].post("moves/try/odds", **inputs)

    before = odds()
    dice.next_roll(6)
    quick.move("Ann", "walk-without-rhythm", extraCalamity=1, **SECRET)

    assert quick.sheet("Ann")["shadowDice"] == 1
    assert odds() == before


def test_whoever_is_handed_a_character_sees_all_of_the_sheet(table, dice):
    table.edit("Ann", **WITCH)
    seal(table, dice, "My firstborn", **SECRET)

    table.gm.patch(path(table, "Ann"), memberId=member_id(table.players["Bo"]))

    assert seen(table, "Ann", by="Bo")["secrets"] == ["pacts.0"]
    assert seen(table, "Ann", by="Cy")["sheet"]["pacts"] == []
