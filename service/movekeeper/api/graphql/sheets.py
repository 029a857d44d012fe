"""A typed field for each field of a game file, over the lists in which REST has them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, StrEnum
from typing import Any, NamedTuple

from movekeeper.api.identifiers import Identifiers, pascal, small
from movekeeper.api.sheet_fields import SheetFields, TypedField
from movekeeper.commands.characters import Delta
from movekeeper.commands.tracks import NewTrack
from movekeeper.engine.fields import Fields
from movekeeper.engine.model import Model
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.language.sheet import HomebrewSheet
from movekeeper.views import shown

_KEY = "Its key, which serves for one from the campaign's homebrew too."
_ONE_OF = {"scores": "Score", "flags": "Flag", "texts": "Text"}


class Derived(NamedTuple):
    """A field that no model has. It may be null: a sheet may lack it, or keep it for GMs."""

    name: str
    annotation: Any
    description: str
    read: Callable[[Any], Any]


class TypedKey(NamedTuple):
    """An enum beside a field that takes any key, which homebrew still needs."""

    name: str
    options: type[StrEnum]
    plain: str

    @property
    def field(self) -> Derived:
        member = _as_member(self.options)
        about = f"The same as `{self.plain}`, for one of the game's own."
        return Derived(self.name, self.options, about, lambda it: member(getattr(it, self.plain)))

    def as_rest(self, sent: dict[str, Any]) -> dict[str, Any]:
        picked = sent.pop(self.name, None)
        if picked and sent.setdefault(self.plain, picked) != picked:
            message = f"Give `{self.name}` or `{self.plain}`, not both."
            raise Refusal(Code.INVALID_INPUT, message, self.plain)
        return sent


def _named(fields: Sequence[TypedField], taken: Iterable[str]) -> list[tuple[str, TypedField]]:
    # A client's cache would take a field called `id` for what tells sheets apart.
    wanted = [(small(pascal(each.key)), _ONE_OF[each.list_name]) for each in fields]
    return list(zip(Identifiers(["id", *taken]).claim_all(wanted), fields, strict=True))


def _as_member(annotation: Any) -> Callable[[Any], Any]:
    """An option that a campaign's homebrew has added is none of an enum's."""
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return {each.value: each for each in annotation}.get
    return lambda value: value


def _derived(name: str, field: TypedField) -> Derived:
    convert = _as_member(field.annotation)

    def read(holder: Fields) -> Any:
        entries = getattr(holder, field.list_name)
        return convert(next((each.value for each in entries if each.key == field.key), None))

    return Derived(name, field.annotation, field.description, read)


def _listed(sent: dict[str, Any], name: str, entries: list[Any], within: str) -> None:
    if sent.get(name, []) is None:
        message = f"Null for `{name}` puts them all back, so set none of them in the same edit."
        raise Refusal(Code.INVALID_INPUT, message, within + name)
    sent[name] = [*sent.get(name, ()), *entries]


class TypedSheets:
    def __init__(self, fields: SheetFields) -> None:
        self.sheet_name, self.shared_name = fields.sheet_name, fields.shared_name
        self._picks, self._main_kind = fields.picks, fields.main_kind
        taken = [*HomebrewSheet.model_fields, "kindKey", "playbookKey"]
        self._of_sheet = _named(fields.of_sheet, taken)
        self._shared = _named(fields.shared, ())
        self._keys: dict[tuple[type[Model], ...], TypedKey] = {}
        if fields.scores:
            self._keys[Delta,] = TypedKey("score", fields.scores, "counter")
        if fields.track_kinds:
            self._keys[NewTrack, shown.Track] = TypedKey("trackKind", fields.track_kinds, "kind")

    def key_in(self, model: type[Model]) -> TypedKey | None:
        return next((key for kinds, key in self._keys.items() if issubclass(model, kinds)), None)

    def _picked(self, name: str) -> Iterator[Derived]:
        member, otherwise = _as_member(self._picks[name]), {"kind": self._main_kind}.get(name)
        about = f"Null for one from the campaign's homebrew, which is in `{name}Key`."
        yield Derived(
            name, self._picks[name], about, lambda sheet: member(getattr(sheet, name) or otherwise)
        )
        yield Derived(f"{name}Key", str, _KEY, lambda sheet: getattr(sheet, name))

    def of_sheet(self, sent: bool = False) -> list[Derived]:
        """Those that can be read, or those that can be `sent`."""
        picks = [each for name in self._picks for each in self._picked(name)]
        return picks + [_derived(*it) for it in self._of_sheet if not (sent and it[1].computed)]

    def shared(self, sent: bool = False) -> list[Derived]:
        return [_derived(*it) for it in self._shared if not (sent and it[1].computed)]

    def sheet_as_rest(self, sent: dict[str, Any]) -> dict[str, Any]:
        for name in self._picks:
            if f"{name}Key" in sent:
                key, picked = sent.pop(f"{name}Key"), sent.get(name)
                if key and picked and key != picked:
                    message = f"Give `{name}` or `{name}Key`, not both."
                    raise Refusal(Code.INVALID_INPUT, message, f"sheet.{name}")
                sent[name] = picked or key
        return self._into_lists(self._of_sheet, sent, sent, "sheet.")

    def campaign_edit_as_rest(self, sent: dict[str, Any]) -> dict[str, Any]:
        return self._into_lists(self._shared, sent.pop("shared", None) or {}, sent, "")

    @staticmethod
    def _into_lists(
        fields: list[tuple[str, TypedField]], typed: dict[str, Any], sent: dict[str, Any], at: str
    ) -> dict[str, Any]:
        for name, field in fields:
            if name in typed:
                _listed(sent, field.list_name, [{"key": field.key, "value": typed.pop(name)}], at)
        return sent
