"""What a game in somebody else's package may do that ours do not, its mistakes included."""

import asyncio
from enum import StrEnum, auto

import pytest
import strawberry
from click.testing import CliRunner
from graphql import execute, parse
from graphql.execution.values import VariableValues
from pydantic import ValidationError
from pydantic_core import PydanticSerializationError

from movekeeper.api.game_api import GameApi
from movekeeper.api.graphql.executor import Plan
from movekeeper.api.graphql.schema import Schema
from movekeeper.api.graphql.types import Types
from movekeeper.cli import main
from movekeeper.engine import limits
from movekeeper.engine.commits import Entry
from movekeeper.engine.events.plays import GmMoveOwed
from movekeeper.engine.model import Model
from movekeeper.engine.start_play import open_play
from movekeeper.games.blightburg import GAME
from movekeeper.store.appender import Appender, NewRow
from movekeeper.store.database import Database
from movekeeper.store.schema import migrate
from movekeeper.store.tables import commits
from movekeeper.testing import Server, Table
from tests.rules.scene import Scene
from tests.system.test_storage import execute as run_sql


def owed(turn):
    return GmMoveOwed(character_id=turn.character.id)


MISTAKES = {
    "says-nothing": lambda turn: turn.say(None),
    "long-reason": lambda turn: turn.settle("FULL", "x" * (limits.TEXT_LENGTH + 1)),
    "no-sentence": lambda turn: turn.record(owed(turn), ("Two", "parts")),
    "no-circle": lambda turn: turn.table.record(owed(turn), turn.character.member_id),
}


@pytest.mark.parametrize("mistake", MISTAKES.values(), ids=MISTAKES)
def test_a_fact_that_would_not_read_back_fails_before_it_is_recorded(mistake):
    scene = Scene(GAME)
    ann = scene.pc("Ann")
    turn = open_play(scene.table(), "deceive", ann)

    with pytest.raises(ValidationError):
        mistake(turn)


def test_a_commit_that_cannot_be_written_out_holds_up_no_other(tmp_path):
    good = Scene(GAME).commits[0]
    bad = good.but(entries=(Entry.model_construct(fact=object()),))
    migrate(url := f"sqlite:///{tmp_path}/test.sqlite3")

    async def append_both():
        appender = Appender(database := Database(url))
        failing = asyncio.create_task(appender.append(NewRow("one", None, bad, "gm")))
        for _ in range(3):  # Until its statement is under way.
            await asyncio.sleep(0)
        try:
            async with asyncio.timeout(5):
                assert await appender.append(NewRow("other", None, good, "gm"))
            with pytest.raises(PydanticSerializationError):
                await failing
        finally:
            await database.close()

    asyncio.run(append_both())


class Pace(StrEnum):
    SLOW = auto()
    FAST = auto()


class Walk(Model):
    pace: Pace
    earlier: tuple[Pace, ...]
    next: Pace | None


def test_graphql_answers_with_an_enums_names_where_its_values_differ():
    walk = Walk(pace=Pace.FAST, earlier=(Pace.SLOW,), next=None)
    field = strawberry.field(lambda: walk, name="walk", graphql_type=Types(GameApi()).output(Walk))
    schema = Schema(query=strawberry.type(type("Query", (), {"walk": field}))).executable
    query = parse("{ walk { pace earlier next } }")
    expected = {"walk": {"pace": "FAST", "earlier": ["SLOW"], "next": None}}
    assert execute(schema, query).data == expected

    schema.query_type.fields["walk"].resolve = lambda *_: asyncio.sleep(0, walk)
    none = VariableValues({}, {})
    plan = Plan(schema, query, query.definitions[0], none)

    assert asyncio.run(plan.run(none, None)).data == expected


def test_a_campaign_that_cannot_be_read_is_named_and_the_others_are_listed(tmp_path):
    url = f"sqlite:///{tmp_path}/test.sqlite3"
    with Server(database_url=url) as server:
        first, second = sorted(Table(server.client, players=()).id for _ in range(2))
    run_sql(url, commits.update().where(commits.c.campaign_id == first).values(body="{}"))

    listed = CliRunner().invoke(main, ["campaigns", "list", "--database-url", url])

    assert listed.stdout.startswith(f"{second}\tblightburg")
    assert f"Not listed: {first}." in listed.stderr
    assert listed.exit_code == 1
