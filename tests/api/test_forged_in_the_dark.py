from movekeeper.testing import Table


def test_an_action_ticks_a_clock_and_its_consequence_is_resisted(api):
    table = Table(api, "forged-in-the-dark", (), settings={"enteredDice": "ANYONE"})
    table.add_player("Wren", scores=[{"key": "prowl", "value": 2}])
    wren, gm = table.players["Wren"], table.gm
    wall = gm.create_track("The wall", size=6)["track"]["id"]

    inputs = {"push": True, "clock": wall, "enterAllDice": True}
    climb = table.move("Wren", "action-roll", stat="prowl", dice=[2, 5, 1], **inputs)
    assert climb["play"]["outcome"] == "PARTIAL"
    gm.answer(gm.campaign()["prompts"][0], options=["reduced-effect"])
    wren.answer(gm.campaign()["prompts"][0], options=["resist"])
    gm.answer(gm.campaign()["prompts"][0], options=["prowess"])
    wren.answer(gm.campaign()["prompts"][0], dice=[3])

    scores = {score["key"]: score["value"] for score in table.sheet("Wren")["scores"]}
    assert (scores["stress"], gm.campaign()["tracks"][0]["filled"]) == (2 + 3, 2)
