"""Forms of any size, out of Discord's forms of five fields and menus of 25 options."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import discord

from movekeeper.client.shapes import Option
from movekeeper.discord import limits
from movekeeper.discord.cards import Button, Card, Menu, Row, control_id
from movekeeper.discord.fields import Field, Values
from movekeeper.discord.names import Mistake
from movekeeper.discord.text import batches, clipped, digest, inert, label, size

if TYPE_CHECKING:
    from movekeeper.discord.turn import Turn

_SHOWN_OF_A_VALUE = 100


@dataclass(frozen=True)
class _Slot:
    """One text box or menu. A field has a menu for each 25 of its options."""

    id: str
    field: Field
    options: Sequence[Option] = ()

    @property
    def is_whole(self) -> bool:
        return len(self.options) == len(self.field.choices)

    @property
    def name(self) -> str:
        return self.field.label if self.is_whole else span(self.options)

    def at_first(self) -> list[str]:
        if not self.options:
            return [self.field.written()]
        return [digest(each["key"]) for each in self.options if each["key"] in self.field.picked()]


def span(options: Sequence[Option]) -> str:
    return f"{label(options[0]['label'], 20)} to {label(options[-1]['label'], 20)}"


def fits_a_form(each: Field) -> bool:
    """A box would cut a longer text short, and saving it would lose the rest."""
    if each.kind in ("option", "boolean"):
        return bool(each.choices)
    return size(each.written()) <= limits.FORM_TEXT


@dataclass
class Form:
    """One user's form, with what they have entered so far."""

    id: str
    title: str
    fields: Sequence[Field]
    # Given the values that were changed.
    send: Callable[["Turn", Values], list[Card]]
    about: str = ""
    sending: threading.Lock = field(default_factory=threading.Lock)
    _entered: dict[str, list[str]] = field(default_factory=dict)

    def _slots(self) -> Iterator[_Slot]:
        for each in filter(fits_a_form, self.fields):
            name = digest("\n".join(each.path))
            for place, options in enumerate(batches(each.choices, limits.CHOICES) or [()]):
                yield _Slot(f"{name}.{place}", each, options)

    @cached_property
    def pages(self) -> list[Sequence[_Slot]]:
        return batches(list(self._slots()), limits.FORM_FIELDS)

    def enter(self, entered: Mapping[str, list[str]]) -> None:
        self._entered |= entered

    def start_with(self, each: Field, keys: Sequence[str]) -> None:
        """Enter what a button or a menu has already said of one field."""
        for slot in (slot for page in self.pages for slot in page if slot.field is each):
            among = [digest(option["key"]) for option in slot.options if option["key"] in keys]
            self._entered[slot.id] = among if slot.options else list(keys)

    def _now(self, slot: _Slot) -> list[str]:
        return self._entered.get(slot.id, slot.at_first())

    def _by_field(self) -> Iterator[tuple[Field, list[_Slot]]]:
        slots = [slot for page in self.pages for slot in page]
        for each in self.fields:
            if own := [slot for slot in slots if slot.field is each]:
                yield each, own

    def _picked(self, slots: Sequence[_Slot]) -> list[Option]:
        return [o for slot in slots for o in slot.options if digest(o["key"]) in self._now(slot)]

    def changes(self) -> Values:
        values: Values = {}
        for each, slots in self._by_field():
            if all(sorted(self._now(slot)) == sorted(slot.at_first()) for slot in slots):
                continue
            keys = [option["key"] for option in self._picked(slots)]
            if not each.choices:
                values[each.path] = each.read(self._now(slots[0])[0])
            elif each.many:
                values[each.path] = keys
            elif len(keys) > 1:
                raise Mistake(f"{each.label} takes one option, and you have picked {len(keys)}.")
            elif each.kind == "boolean":
                values[each.path] = keys == ["yes"] if keys else None
            else:
                values[each.path] = keys[0] if keys else None
        return values

    def page(self, channel: int, number: int) -> discord.ui.Modal:
        modal = discord.ui.Modal(
            title=label(self.title, limits.FORM_LABEL),
            custom_id=control_id("filled", channel, self.id),
        )
        for slot in self.pages[min(number, len(self.pages) - 1)]:
            each, required = slot.field, slot.field.required and slot.is_whole
            component: discord.ui.Item[Any]
            if slot.options:
                most = limits.CHOICES if each.many else 1
                menu = Menu(slot.id, slot.name, slot.options, int(required), most, self._now(slot))
                component = menu.drawn()
            else:
                is_long = each.many or each.kind == "text"
                component = discord.ui.TextInput(
                    custom_id=slot.id,
                    style=discord.TextStyle.paragraph if is_long else discord.TextStyle.short,
                    default=self._now(slot)[0] or None,
                    required=required,
                )
            hint = each.hint or (each.label if size(each.label) > limits.FORM_LABEL else "")
            if each.many and not (slot.options or each.parts):
                hint = f"One on each line. {hint}"
            modal.add_item(
                discord.ui.Label(
                    text=label(each.label, limits.FORM_LABEL),
                    description=label(hint, limits.CHOICE) if hint else None,
                    component=component,
                )
            )
        # What comes back is read by its id alone, so the library need not remember this.
        modal.stop()
        return modal

    def overview(self, channel: int, problem: str = "") -> Card:
        """What has been entered, with a way to each page, and a button that sends it all."""
        lines = [f"**{inert(problem)}**"] if problem else []
        lines += [clipped(inert(self.about), limits.EMBED_FIELD)] if self.about else []
        for each, slots in self._by_field():
            picked = ", ".join(option["label"] for option in self._picked(slots))
            if now := picked if each.choices else self._now(slots[0])[0]:
                lines.append(f"**{inert(each.label)}** {inert(label(now, _SHOWN_OF_A_VALUE))}")
        buttons = [Button("Send", control_id("send", channel, self.id), main=True)]
        rows: list[Row] = []
        if len(self.pages) == 1:
            buttons.insert(0, Button("Fill in", control_id("page", channel, self.id)))
        else:
            options: list[Option] = [
                {"key": str(number), "label": ", ".join(slot.name for slot in page)}
                for number, page in enumerate(self.pages)
            ]
            for place, some in enumerate(batches(options, limits.CHOICES)[: limits.ROWS - 1]):
                rows.append(Menu(control_id("page", channel, self.id, place), "Fill in…", some))
        return Card(
            "\n".join(lines) or "Nothing is filled in yet.", self.title, (), [*rows, buttons]
        )

    def page_picked(self, picked: Sequence[str]) -> int:
        return next((n for n in range(len(self.pages)) if digest(str(n)) in picked), 0)


def entered_in(components: Sequence[Mapping[str, Any]]) -> dict[str, list[str]]:
    """What a form came back with, by the id of each box or menu."""
    inner = (each["component"] for each in components if "component" in each)
    return {
        each["custom_id"]: (
            [each.get("value") or ""]
            if each["type"] == discord.ComponentType.text_input.value
            else each.get("values") or []
        )
        for each in inner
    }
