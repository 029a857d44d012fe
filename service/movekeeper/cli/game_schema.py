"""Printing one game's schemas, for a client's code generator."""

from pathlib import Path

import click

from movekeeper.cli.game import game, games_option
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.runtime.games import find_game, python_games


@game.command()
@click.argument("key", metavar="GAME")
@click.option("--openapi", "as_openapi", is_flag=True, help="Print its OpenAPI document instead.")
@click.option("--apollo", is_flag=True, help="Print what Apollo's cache must know of it instead.")
@games_option
def schema(key: str, as_openapi: bool, apollo: bool, games: Path | None) -> None:
    """Print the GraphQL schema that a server has at /graphql/GAME."""
    from movekeeper.api.graphql.apollo import for_apollo
    from movekeeper.api.graphql.schema import schema_of
    from movekeeper.api.rest import openapi

    GAME_FILES.use_folder(games, taken=python_games())
    found = find_game(key)
    if as_openapi and apollo:
        raise click.UsageError("Give --openapi or --apollo, and not both.")
    if as_openapi:
        text = openapi.in_yaml(openapi.document(found))
    else:
        text = for_apollo(schema_of(found).executable) if apollo else f"{schema_of(found)}\n"
    # As bytes, since a console's own encoding may lack a game's letters.
    click.echo(text.encode(), nl=False)
