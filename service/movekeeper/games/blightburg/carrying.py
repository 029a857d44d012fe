"""The fields and events of hold and forward, under the names that Blightburg gives them."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field

from movekeeper.engine import limits
from movekeeper.engine.events.base import Namer, SheetEffect
from movekeeper.engine.holds import Hold, with_hold
from movekeeper.engine.model import Id, Key, Model, Name, Shift
from movekeeper.engine.sheets import minus, plus
from movekeeper.games.blightburg.terms import BlightburgAdvantageFit


class BlightburgHold(Hold):
    """Hold from one move on one target. It lapses with the scene, or if it is from Shadow, with
    the game session."""

    target_id: Id | None = None
    """Nobody, for an NPC who was not named, or was hidden."""
    count: Annotated[int, Field(ge=1, le=limits.COUNTER)]


class BlightburgStoredAdvantage(Model):
    """An advantage that waits for a roll that it fits."""

    advantage: ClassVar[bool] = True
    disadvantage: ClassVar[bool] = False
    bonus: ClassVar[int] = 0

    key: Key
    source: Name
    fits: BlightburgAdvantageFit = BlightburgAdvantageFit.NEXT_ROLL
    only_move: Key | None = None
    """The one move whose rolls it fits, unless it fits any."""
    target_id: Id | None = None
    """Whom it is against, if it fits by target. With nobody, it is against whoever comes next."""
    lapses: bool = True
    """Whether it is lost when the scene ends."""


class HoldChanged(SheetEffect):
    """Hold was gained, spent or lost. At 0 it leaves the sheet."""

    type: Literal["HOLD_CHANGED"] = "HOLD_CHANGED"
    hold_key: Key
    move: Key
    held_on_id: Id | None
    """The hold's target."""
    before: Shift
    after: Shift

    def change(self, sheet: Any) -> Any:
        hold = None
        if self.after:
            hold = BlightburgHold(
                key=self.hold_key, move=self.move, target_id=self.held_on_id, count=self.after
            )
        return sheet.but(holds=with_hold(sheet.holds, self.hold_key, hold))

    def as_seen(self, before: Any, after: Any) -> Self:
        counts = (hold.count for hold in before.holds if hold.key == self.hold_key)
        return self.but(before=next(counts, 0))

    def tell(self, name: Namer) -> str | None:
        """It speaks of this hold alone, since the character may have others."""
        who = name(self.character_id)
        on = f" on {name(self.held_on_id)}" if self.held_on_id else ""
        if self.cause in ("scene-end", "session-end", "edit"):
            return None
        if self.after >= self.before:
            in_all = f", which makes {self.after}" if self.before else ""
            return f"{who} gains {self.after - self.before} hold{on}{in_all}."
        if self.after:
            return f"{who} has {self.after} left of that hold{on}."
        return f"{who} has used up that hold{on}."


class StoredAdvantageGained(SheetEffect):
    """A character gained an advantage for a later roll."""

    type: Literal["STORED_ADVANTAGE_GAINED"] = "STORED_ADVANTAGE_GAINED"
    stored_advantage: BlightburgStoredAdvantage

    def change(self, sheet: Any) -> Any:
        return sheet.but(stored_advantages=plus(sheet.stored_advantages, self.stored_advantage))

    def tell(self, name: Namer) -> str:
        who, stored = name(self.character_id), self.stored_advantage
        if stored.fits is BlightburgAdvantageFit.EXPLOIT:
            return f"{who} has an advantage to exploit, from the {stored.source}."
        roll = stored.only_move.replace("-", " ").title() if stored.only_move else "roll"
        if stored.fits is BlightburgAdvantageFit.TARGET and stored.target_id:
            roll += f" against {name(stored.target_id)}"
        return f"{who} has an advantage on their next {roll}."


class StoredAdvantageEnded(SheetEffect):
    """A stored advantage was spent on a roll, or lapsed."""

    type: Literal["STORED_ADVANTAGE_ENDED"] = "STORED_ADVANTAGE_ENDED"
    stored_advantage: BlightburgStoredAdvantage

    def change(self, sheet: Any) -> Any:
        return sheet.but(stored_advantages=minus(sheet.stored_advantages, self.stored_advantage))
