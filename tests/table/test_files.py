"""Files in and out of the page: homebrew, other programs' games, exports, and Discord."""

import json
import shutil

from playwright.sync_api import expect

from movekeeper.testing import WebhookCatcher
from tests.support.docs import ROOT
from tests.table.browsers import API_KEY, PHONE

EXAMPLES = ROOT / "examples"
BROKEN = """format: 1
turnOff: [poison]
moves:
  Nod:
    steps: [You nod.]
  Wave:
    trigger: You wave.
    steps: [Somebody waves back.]
"""
MENDED = BROKEN.replace("  Nod:\n", "  Nod:\n    trigger: You agree.\n")


def saved(someone, button, within=None):
    with someone.page.expect_download() as download:
        someone.press(button, within=within)
    return download.value


def test_the_editor_shows_mistakes_and_changes_and_keeps_both_gms_work(person, new_table, tmp_path):
    table = new_table(players=["Ann"], name="The Salt Gate")
    gm, file = person().sit(table.gm), tmp_path / "moves.yaml"
    gm.excused.append("status of 4(00|22)")
    text = gm.field("The file's text")
    gm.press("Homebrew")
    expect(gm.region("What would change")).to_contain_text("No mistakes")

    file.write_text(BROKEN)
    gm.field("Homebrew file").set_input_files(file)
    gm.press("Use this file")
    expect(gm.page.get_by_role("alert")).to_contain_text("has a mistake")
    mistake = gm.field("Mistakes").get_by_role("button")
    expect(mistake).to_have_text("Line 4 moves.Nod.trigger This is missing. Add it.")
    mistake.click()
    assert text.evaluate("area => area.selectionStart") == BROKEN.index("Nod")
    gm.page.keyboard.press("End")
    gm.page.keyboard.type("\ntrigger: You agree.")
    expect(text).to_have_value(MENDED)
    expect(gm.field("Adds")).to_have_text("Move NodMove Wave")
    expect(gm.field("Removes")).to_have_text("Move Poison")
    text.fill("format: 1\nmoves: [\n\tNod")
    expect(mistake).to_contain_text("Line 3")

    file.write_text(MENDED)
    gm.field("Homebrew file").set_input_files(file)
    gm.press("Bring it back")
    expect(text).to_have_value("format: 1\nmoves: [\n\tNod")
    gm.field("Homebrew file").set_input_files(file)
    expect(text).to_have_value(MENDED)
    file.write_text("Saved again since it was picked")
    gm.press("Use this file")
    expect(gm.button("Nod")).to_be_visible()

    gm.press("Homebrew")
    download = saved(gm, "Download")
    assert (download.suggested_filename, download.path().read_text()) == (
        "The-Salt-Gate.yaml",
        MENDED,
    )
    text.fill(mine := MENDED.replace("You nod.", "You bow.") + "# A long file. " * 4000)
    expect(gm.field("Changes")).to_have_text("Move Nod")
    table.gm.request("PUT", "homebrew", {"file": MENDED.replace("You wave.", "You call.")})
    gm.page.keyboard.type("End")
    gm.press("Use this file")
    expect(text).to_have_count(0)
    assert table.gm.get("homebrew")["file"] == mine.replace("You wave.", "You call.") + "End"


def test_campaigns_start_from_datasworn_foundry_a_mended_file_and_an_export(person, tmp_path):
    gm = person(PHONE).arrive()
    gm.excused.append("status of 4(00|01|22)")

    def start(within, name, button):
        gm.field("Campaign's name", within).fill(name)
        gm.field("Your name", within).fill("Gil")
        gm.press(button)

    def leave(game):
        expect(gm.page.get_by_role("banner")).to_contain_text(game)
        gm.page.get_by_role("link", name="All my tables").click()

    files, report = gm.region("Or start from files"), gm.region("The importer's report")
    gm.press("Datasworn")
    gm.field("Pick files").set_input_files(EXAMPLES / "reedwalkers.datasworn.json")
    gm.press("Read the files")
    gm.field("API key").fill(API_KEY)
    gm.press("Read the files")
    gm.unfold("conditional or unclear")
    expect(report.get_by_text("Wade: If it is night, suffer -2 warmth.")).to_be_visible()
    expect(report).to_contain_text("Licence: MIT")
    assert "Wade" in saved(gm, "Download the game file").path().read_text()
    assert gm.sideways_scroll() == 0
    start(files, "Reeds", "Start playing it")
    leave("Reedwalkers")

    gm.press("Foundry")
    gm.field("Pick files").set_input_files(EXAMPLES / "night-ferry.yaml")
    gm.press("Read the files")
    expect(files.get_by_role("alert")).to_be_visible()
    gm.press("Leave out night-ferry.yaml")
    module = shutil.make_archive(tmp_path / "bay", "zip", EXAMPLES / "lantern-bay")
    gm.field("Pick files").set_input_files(module)
    gm.press("Read the files")
    expect(report).to_contain_text("Moves whose rules are applied (2)")
    start(files, "Bay", "Start playing it")
    leave("Lantern Bay")

    gm.pick("Blightburg")
    gm.field("Homebrew file").set_input_files(
        {"name": "moves.yaml", "mimeType": "text/plain", "buffer": BROKEN.encode()}
    )
    start(None, "Salt", "Start the campaign")
    expect(gm.field("Mistakes")).to_contain_text("Line 4")
    gm.field("The file's text").fill(MENDED)
    gm.press("Start the campaign", "Export")
    export = saved(gm, "Download the campaign").path()
    assert json.loads(export.read_text())["format"] == "movekeeper-export"
    leave("Blightburg")

    gm.press("An exported campaign")
    gm.field("Pick the export").set_input_files(export)
    gm.press("Import the campaign", "Homebrew")
    expect(gm.field("The file's text")).to_have_value(MENDED)
    leave("Salt")
    expect(gm.region("Your tables").get_by_role("link", name="Salt as Gil")).to_have_count(2)


def test_a_gm_posts_the_game_to_a_stand_in_for_discord(person, new_table):
    table = new_table(players=["Ann"])
    gm = person(PHONE).sit(table.gm)
    gm.turn_to("Table")
    gm.press("Discord", "Add a channel")
    with WebhookCatcher() as discord:
        gm.field("Webhook URL").fill(f"{discord.url}/channels/1/2")
        gm.press("Start posting")
        expect(gm.page.get_by_role("alert")).to_contain_text("not a webhook's URL")
        gm.field("Webhook URL").fill(f"{discord.url}/api/webhooks/1/its-secret")
        gm.field("Channel's name").fill("Dice")
        gm.pick("Post only the rolls")
        gm.press("Start posting")
        expect(gm.region("GM's tools")).to_contain_text("A test message has been posted")

        table.gm.say("Not a roll.")
        table.gm.roll("d4", note="Hidden", audience="GM")
        table.gm.roll("d6", note="First")
        test, first = discord.wait(2)
        gm.press("Stop posting to Dice")
        expect(gm.region("GM's tools")).to_contain_text("Stopped by a GM")
        table.gm.roll("d6", note="Missed")
        expect(gm.page.locator(".log")).to_contain_text("Missed")
        gm.press("Only from now on")
        expect(gm.button("Stop posting to Dice")).to_be_visible()
        table.gm.roll("d6", note="Second")
        (second,) = discord.wait()
        gm.press("Stop posting to Dice")
        expect(gm.button("Only from now on")).to_be_visible()
        table.gm.roll("d6", note="Third")
        gm.press("Post what was missed too")
        sent = [each.body for each in (test, first, second, *discord.wait())]
        told = [b"can post here", b"First", b"Second", b"Third"]
        assert all(words in body for words, body in zip(told, sent, strict=True))

        discord.answer = lambda _: 404
        gm.press("Test Dice")
        expect(gm.region("GM's tools")).to_contain_text("Discord does not know this webhook")
    assert "its-secret" not in gm.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    gm.press("Remove Dice", "Remove it")
    expect(gm.button("Test Dice")).to_have_count(0)
    assert table.gm.get("webhooks")["webhooks"] == []
