"""What the bot shows, as plain data, and how each is drawn with discord.py."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from movekeeper.client.shapes import Option
from movekeeper.discord import limits
from movekeeper.discord.text import clipped, digest, inert, label, parts, size

_FOOTER = 100


def control_id(action: str, channel: int, *arguments: object) -> str:
    """All that is needed to act on a press, so that it works in any place and after a restart."""
    return ":".join(map(str, (action, channel, *arguments)))


@dataclass(frozen=True)
class Button:
    label: str
    id: str | None = None
    url: str | None = None
    main: bool = False


@dataclass(frozen=True)
class Menu:
    """What comes back from it is the `digest` of each key that was picked."""

    id: str
    hint: str
    options: Sequence[Option]
    least: int = 1
    most: int = 1
    picked: Sequence[str] = ()

    def drawn(self, row: int | None = None) -> discord.ui.Select[Any]:
        options = [
            discord.SelectOption(
                label=label(option["label"], limits.CHOICE),
                value=digest(option["key"]),
                default=digest(option["key"]) in self.picked,
            )
            for option in self.options
        ]
        return discord.ui.Select(
            custom_id=self.id,
            placeholder=label(self.hint, limits.CHOICE),
            options=options,
            min_values=self.least,
            max_values=min(self.most, len(options)),
            required=self.least > 0,
            row=row,
        )


Row = Menu | Sequence[Button]


@dataclass(frozen=True)
class Card:
    """One message. Its `text` and `fields` are markup, so what users typed must be `inert`."""

    text: str
    title: str = ""
    fields: Sequence[tuple[str, str]] = ()
    rows: Sequence[Row] = ()
    # The one user whom it may notify.
    mention: int | None = None

    def drawn(self, footer: str = "") -> dict[str, Any]:
        """The keywords of a call that sends or edits a message."""
        users = [discord.Object(self.mention)] if self.mention else []
        return {
            "content": f"<@{self.mention}>" if self.mention else None,
            "embed": self._embed(footer),
            "view": self._view(),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users or False
            ),
        }

    def _embed(self, footer: str) -> discord.Embed:
        text = clipped(self.text, limits.EMBED_TEXT)
        heading = clipped(inert(" ".join(self.title.split())), limits.EMBED_TITLE)
        embed = discord.Embed(title=heading or None, description=text)
        room = limits.WHOLE_EMBED - size(text) - size(heading) - _FOOTER
        fields = self.fields[: limits.CHOICES]
        for name, value in fields:
            share = min(room // len(fields), limits.EMBED_FIELD)
            name = label(inert(name), min(share // 2, limits.EMBED_TITLE))
            embed.add_field(name=name, value=clipped(value, share - size(name)))
        return embed.set_footer(text=footer) if footer else embed

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for place, row in enumerate(self.rows):
            if isinstance(row, Menu):
                view.add_item(row.drawn(place))
                continue
            for button in row:
                style = discord.ButtonStyle.primary if button.main else discord.ButtonStyle.gray
                words = label(button.label, limits.BUTTON_LABEL)
                view.add_item(
                    discord.ui.Button(
                        label=words, custom_id=button.id, url=button.url, style=style, row=place
                    )
                )
        # Presses are read by their ids alone, so the library need not remember this.
        view.stop()
        return view


def footer(campaign: str, mark: str) -> str:
    return f"{label(campaign, _FOOTER - len(mark) - 3)} · {mark}"


def pages(markup: str, title: str = "") -> list[Card]:
    """As many messages as a text needs."""
    return [Card(part, title) for part in parts(markup, limits.EMBED_TEXT)]


def said(text: str) -> list[Card]:
    return pages(inert(text))
