"""The link to a seat that the Discord bot gives."""

from playwright.sync_api import expect


def test_a_link_with_a_token_seats_its_member_and_leaves_the_address(new_table, person):
    ann, phone = new_table().players["Ann"], person()

    phone.page.goto(f"{phone.site}/table#token={ann.token}")

    expect(phone.button("Safety pause")).to_be_visible()
    assert phone.page.url.endswith(f"/table#seat={ann.me()['member']['id']}")
