"""Running the Discord bot."""

import asyncio
import logging
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click
import httpx
from platformdirs import user_data_path

from movekeeper.cli.group import main, prepare

if TYPE_CHECKING:
    from movekeeper.discord.keeper import Keeper

_TOKEN = "MOVEKEEPER_DISCORD_TOKEN"


def _address(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    with suppress(httpx.InvalidURL):
        if not url or (httpx.URL(url).scheme in ("http", "https") and httpx.URL(url).host):
            return url.rstrip("/") if url else None
    raise click.BadParameter("It should be a whole address, such as https://play.example.org.")


@contextmanager
def _own_server(port: int | None) -> Iterator[tuple[str, "subprocess.Popen[bytes]"]]:
    """In a process of its own, so that no long request of its can make the bot answer late."""
    settings = prepare(port=port)
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, settings.port), family=family) as free:
            port = free.getsockname()[1]
    except OSError:
        raise click.ClickException(
            f"Port {settings.port} cannot be used. If a Movekeeper is on it, name that with "
            "--server. Otherwise pass another --port."
        ) from None
    url = str(httpx.URL(scheme="http", host=host, port=port))
    command = [sys.executable, "-m", "movekeeper", "serve", "--port", str(port)]
    variables = {name: value for name, value in os.environ.items() if name != _TOKEN}
    with subprocess.Popen(command, env=variables) as server:
        try:
            while server.poll() is None:
                with suppress(httpx.TransportError):
                    if httpx.get(f"{url}/readyz", trust_env=False).is_success:
                        break
                time.sleep(0.1)
            else:
                raise click.ClickException("Movekeeper did not start.")
            click.echo(f"Movekeeper and its table page are at {url}")
            yield url, server
        finally:
            server.terminate()


async def _run(keeper: "Keeper", token: str, server: "subprocess.Popen[bytes] | None") -> None:
    from movekeeper.discord.bot import Bot

    async with Bot(keeper, lambda link: click.echo(f"Add the bot to a server: {link}")) as bot:
        running = asyncio.create_task(bot.start(token))
        while not running.done():
            if server and server.poll() is not None:
                raise click.ClickException("Movekeeper has stopped, and so the bot does.")
            await asyncio.wait([running], timeout=1)
        running.result()


@main.command("discord")
@click.option(
    "--server",
    envvar="MOVEKEEPER_SERVER",
    metavar="URL",
    callback=_address,
    help="The Movekeeper to use. With none, the bot runs its own.",
)
@click.option("--port", type=int, help="For the bot's own Movekeeper. Default: 8000.")
@click.option(
    "--public-url",
    envvar="MOVEKEEPER_PUBLIC_URL",
    metavar="URL",
    callback=_address,
    help="Where players' browsers reach that Movekeeper, for /seat.",
)
@click.option(
    "--discord-file",
    envvar="MOVEKEEPER_DISCORD_FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where the bot keeps its channels. By default, in your data folder.",
)
def discord_bot(
    server: str | None, port: int | None, public_url: str | None, discord_file: Path | None
) -> None:
    """Run a Discord bot.

    It asks for the bot's token, unless that is in MOVEKEEPER_DISCORD_TOKEN. It starts campaigns
    with the first of MOVEKEEPER_API_KEYS, if there are any.
    """
    if not find_spec("discord"):
        raise click.UsageError("The bot needs the extra: install movekeeper[discord].")
    import aiohttp
    import discord

    from movekeeper.discord.keeper import Keeper
    from movekeeper.discord.links import Links

    if not (os.environ.get(_TOKEN) or sys.stdin.isatty()):
        raise click.UsageError(f"Set {_TOKEN} to the bot's token.")
    token = os.environ.get(_TOKEN) or click.prompt("The bot's token", hide_input=True)
    api_key = os.environ.get("MOVEKEEPER_API_KEYS", "").split(",")[0].strip() or None
    path = discord_file or user_data_path("movekeeper") / "discord.sqlite3"
    # The bot has no voice, and so no use for the warnings that voice's libraries are missing.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        try:
            links = stack.enter_context(closing(Links(path)))
        except (OSError, sqlite3.Error) as error:
            busy = " Another bot has it open." if "locked" in str(error) else ""
            raise click.ClickException(f"{path} cannot be used: {error}.{busy}") from None
        url, own = (server, None) if server else stack.enter_context(_own_server(port))
        keeper = Keeper(url, links, token, api_key, public_url, is_own=not server)
        stack.callback(keeper.close)
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
        try:
            asyncio.run(_run(keeper, token, own))
        except discord.LoginFailure:
            raise click.ClickException("Discord does not know that token.") from None
        except (discord.DiscordException, aiohttp.ClientError) as error:
            raise click.ClickException(f"Discord cannot be used: {error}") from None
