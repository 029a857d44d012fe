"""Taking a seat with a token: in the link that the Discord bot gives, or typed."""

from playwright.sync_api import expect


def test_a_token_seats_its_member_from_a_link_or_at_the_seats_own_address(new_table, person):
    ann, phone = new_table().players["Ann"], person()

    phone.page.goto(f"{phone.site}/table#token={ann.token}")

    expect(phone.button("Safety pause")).to_be_visible()
    assert phone.page.url.endswith(f"/table#seat={ann.me()['member']['id']}")

    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    expect(phone.region("That seat is not on this device")).to_be_visible()
    phone.press("I have a token")
    phone.field("Token").fill(ann.token)
    phone.press("Take my seat")
    expect(phone.button("Safety pause")).to_be_visible()
