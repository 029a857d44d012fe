"""Getting to a seat with no typing, and finding the tables that wait."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support import member_id
from tests.table.browsers import PHONE


def scanned(someone, link):
    """What a camera reads from the screen."""
    picture = someone.page.get_by_role("img", name=f"QR code of the {link}").screenshot()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    assert code.text == someone.field(link.capitalize()).input_value()
    return code.text


def test_an_invite_and_then_a_seat_go_from_screen_to_phone_by_qr_code(person, new_table):
    table = new_table(players=[], name="The Salt Gate")
    gm, phone = person(PHONE).sit(table.gm), person(PHONE)
    gm.press("Invite people")
    gm.pick("GM", within=gm.region("At the table"))
    gm.press("Make a link")
    phone.page.goto(scanned(gm, "invite link"))
    expect(phone.region("You are invited")).to_contain_text("Join The Salt Gate as a GM")
    expect(phone.region("You are invited")).to_contain_text("sees every secret")
    gm.unfold("Links that still work")
    gm.page.get_by_role("button", name="Withdraw the link: GM").click()
    expect(gm.field("Invite link")).to_have_count(0)
    phone.excused.append("status of 40[14]")
    phone.page.reload()
    expect(phone.region("This invite does not work")).to_contain_text("Ask the GM")

    gm.press("Make a link")
    phone.page.goto(invite := scanned(gm, "invite link"))
    expect(phone.region("You are invited")).to_contain_text("Join The Salt Gate as a player")
    phone.field("Your name").fill("Ann")
    phone.press("Join the table")
    expect(phone.button("Safety pause")).to_be_visible()
    address = phone.page.url
    phone.page.goto(invite)
    expect(phone.field("Your name")).to_have_count(0)
    phone.region("You have a seat here").get_by_role("link").click()
    phone.turn_to("Table")
    phone.press("Manage Ann", "Seat on another device")
    link = scanned(phone, "seat link")

    laptop = person()
    laptop.page.goto(address)
    expect(laptop.region("That seat is not on this device")).to_be_visible()
    laptop.page.goto(link)
    expect(laptop.region("Your seat")).to_contain_text("Ann, at The Salt Gate")
    laptop.press("Take my seat")
    expect(laptop.region("At the table")).to_contain_text("Ann · Player · you")
    assert laptop.page.url == address
    expect(phone.region("At the table")).to_contain_text("That link is used up.")
    phone.unfold("Devices and links (2)")
    phone.press("Shut out: The first device", "Shut it out")
    expect(phone.region("This seat is gone")).to_contain_text("A GM can give you a new link")
    phone.page.goto(link)
    expect(phone.region("This link does not work")).to_be_visible()
    assert [each["name"] for each in table.gm.campaign()["members"][1:]] == ["Ann"]


def test_a_token_for_a_program_outlasts_seat_links_until_it_is_shut_out(person, new_table):
    table = new_table(players=["Ann"])
    ann = person(PHONE).sit(table.players["Ann"])
    ann.turn_to("Table")
    ann.press("Manage Ann")
    ann.unfold("Devices and links (1)")
    ann.press("Token for a program")
    bearer = {"Authorization": f"Bearer {ann.field('Token').input_value()}"}

    ann.press("Seat on another device")
    expect(ann.field("Seat link")).to_be_visible()

    assert table.gm.http.get("/v1/me", headers=bearer).json()["member"]["name"] == "Ann"
    ann.page.get_by_role("button", name="Shut out: A program").click()
    ann.press("Shut it out")
    expect(ann.field("Token")).to_have_count(0)
    assert table.gm.http.get("/v1/me", headers=bearer).status_code == 401


def test_the_lobby_says_which_tables_wait_for_me(person, new_table):
    names = ("Asks", "Owes", "Quiet", "Lost")
    asks, owes, quiet, lost = (
        new_table(name=name, players=["Ann"], settings={"enteredDice": "ANYONE"}) for name in names
    )
    asks.gm.post("moves/deceive/request", characterId=asks.characters["Ann"])
    for _ in range(2):
        owes.move("Ann", "deceive", dice=[1, 1])
    me = person(PHONE)
    for client in (asks.players["Ann"], owes.gm, quiet.players["Ann"], lost.players["Ann"]):
        me.sit(client)
    me.excused.append("status of 401")
    me.page.get_by_role("link", name="All my tables").click()
    lost.gm.delete(f"members/{member_id(lost.players['Ann'])}")
    me.page.reload()

    def seat(name):
        return me.region("Your tables").get_by_role("link", name=name)

    expect(seat("Asks as")).to_contain_text("Waiting for you: 1 question")
    expect(seat("Owes as")).to_contain_text("Waiting for you: 2 GM moves")
    expect(seat("Lost as")).to_contain_text("no longer has the seat")
    expect(seat("Quiet as")).to_have_text("Quiet as Ann")
    quiet.gm.post("moves/deceive/request", characterId=quiet.characters["Ann"])
    me.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    expect(seat("Quiet as")).to_contain_text("1 question")
