from tests.support import refused


def test_a_preview_says_what_an_undo_would_take_and_takes_nothing(table, dice):
    dice.next_roll(1, 1)
    played = table.move("Ann", "deceive")
    before = table.gm.get()

    preview = table.gm.post("undo/preview")

    assert table.gm.get() == before
    assert (preview["expectedVersion"], preview["toVersion"]) == (
        played["version"],
        played["version"] - 1,
    )
    assert preview["takesBack"] == [
        {"version": played["version"], "summary": played["play"]["summary"]}
    ]
    assert (preview["bringsBack"], preview["more"]) == ([], False)
    assert played["play"]["summary"] in preview["summary"]
    with refused(403, "FORBIDDEN"):
        table.players["Ann"].post("undo/preview")


def test_an_undo_with_the_previews_version_takes_nothing_newer(table):
    table.move("Ann", "deceive")
    preview = table.gm.post("undo/preview")
    table.edit("Bo", age=30)

    with refused(409, "VERSION_CONFLICT"):
        table.gm.post("undo", expectedVersion=preview["expectedVersion"])
    assert table.gm.post("undo/preview")["takesBack"][0]["summary"] == "Bo's sheet is edited (age)."


def test_a_preview_says_what_undoing_an_undo_would_bring_back(table):
    table.edit("Ann", age=30)
    edited = table.gm.get()["version"]
    table.gm.post("undo")
    table.edit("Bo", age=40)

    preview = table.gm.post("undo/preview", toVersion=edited)

    assert [each["version"] for each in preview["bringsBack"]] == [edited]
    assert [each["version"] for each in preview["takesBack"]] == [edited + 2]


def test_a_preview_is_refused_as_the_undo_would_be(table):
    table.move("Ann", "deceive")
    with refused(422, "INVALID_INPUT", "outcome"):
        table.gm.post("undo/preview", outcome="TRIUMPH", reason="Why not")
