"""Showing what the service does."""

import secrets
import shutil
import textwrap

import click

from movekeeper.cli.group import main


def _say(text: str) -> None:
    width = min(100, shutil.get_terminal_size().columns)
    for line in text.split("\n"):
        indent = " " * (len(line) - len(line.lstrip(" ?")))
        click.secho(textwrap.fill(line, width, subsequent_indent=indent), bold=not indent)


@main.command()
@click.option("--seed", help="Roll the same dice as an earlier demo did.")
def demo(seed: str | None) -> None:
    """Play a game session of each game, on a scratch server, and tell it with its dice."""
    from movekeeper.demo import SCENES
    from movekeeper.testing import Server

    seed = seed or secrets.token_hex(3)
    with Server() as server:
        click.echo(f"A scratch server is at {server.url}. The dice have the seed {seed}.")
        for key, play in SCENES.items():
            game = server.client.game(key)
            _say(f"\n===== {game['name']} =====\n{game['credit']}")
            play(server.client, seed, _say)
