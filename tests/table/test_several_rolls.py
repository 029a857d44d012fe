from playwright.sync_api import expect

from movekeeper.testing import Server
from tests.support.many_rolls import many_rolls_table
from tests.table.browsers import LAPTOP, Person


def test_the_page_draws_each_roll_of_a_play(browser, monkeypatch):
    with Server() as server:
        table = many_rolls_table(server.client, monkeypatch)
        bo = Person(browser, server.url, LAPTOP).sit(table.players["Bo"])
        try:
            table.move("Ann", "foresee", dice=[6, 6])

            for place in (".latest", ".log"):
                expect(bo.page.locator(f"{place} .roll")).to_have_count(3)
                expect(bo.page.locator(f"{place} .roll-name")).to_have_text(["Omen", "Damage"])
            assert bo.faults() == []
        finally:
            bo.context.close()
