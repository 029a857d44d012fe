"""The bot in a terminal, where each line that you type stands for a chat message."""

import argparse
import io
import os
import sys

import httpx

from movekeeper.client import Client, Refused

from .bot import Bot
from .chat import Terminal
from .narrator import Narrator


def serve(gm: Client) -> None:
    chat = Terminal()
    campaign = gm.campaign()
    bot, narrator = Bot(gm, chat), Narrator(gm, chat, campaign["version"])
    chat.post(f"This is {campaign['name']}. Say !join to take a seat, or !help.")
    narrator.start()
    typed = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    for message in chat.messages(typed):
        # So that what a line brought about is shown before the next one is read.
        narrator.wait_for(bot.hear(message) or 0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.chat_bot", description=__doc__)
    parser.epilog = "MOVEKEEPER_TOKEN holds a GM's token, or with --new any API key."
    parser.add_argument("url", help="the server, such as http://127.0.0.1:8000")
    parser.add_argument("--new", metavar="GAME", help="start a campaign of this game")
    parser.add_argument("--gm", metavar="USER", type=str.lower, help="the chat user who is GM")
    asked = parser.parse_args()
    try:
        with Client(asked.url, os.environ.get("MOVEKEEPER_TOKEN", "").strip()) as gm:
            if asked.new:
                gm = gm.with_token(gm.create_campaign("a new campaign", asked.new)["token"])
                print(f"To come back to it: MOVEKEEPER_TOKEN={gm.token}", file=sys.stderr)
            if not gm.token or (me := gm.me()["member"])["role"] != "GM":
                parser.error("put a GM's token in MOVEKEEPER_TOKEN, or use --new")
            user = asked.gm or me["externalId"] or "gm"
            if user != me["externalId"]:
                gm.patch(f"members/{me['id']}", externalId=user)
            serve(gm)
    except Refused as no:
        sys.exit(no.detail)
    except httpx.HTTPError as error:
        sys.exit(f"Cannot reach {asked.url}: {error}")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
