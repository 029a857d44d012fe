"""The campaign itself: its details, its scenes and game sessions, and its dice seeds."""

from typing import Literal

from movekeeper.engine.dice import Hex, Seed, SeedKind
from movekeeper.engine.events.base import Event, Namer, TableEvent, TableFact
from movekeeper.engine.model import Key, Name, Text, Version
from movekeeper.engine.state import AnySettings, State


class CampaignCreated(TableEvent):
    """The campaign began."""

    type: Literal["CAMPAIGN_CREATED"] = "CAMPAIGN_CREATED"
    name: Name
    game: Key
    external_id: Name | None
    settings: AnySettings

    def apply(self, state: State) -> State:
        return state.but(
            name=self.name, game=self.game, external_id=self.external_id, settings=self.settings
        )

    def tell(self, name: Namer) -> str:
        return f"The campaign {self.name} begins."


class CampaignEdited(TableEvent):
    """The campaign's details changed. These are the new ones."""

    type: Literal["CAMPAIGN_EDITED"] = "CAMPAIGN_EDITED"
    name: Name
    external_id: Name | None
    settings: AnySettings

    def apply(self, state: State) -> State:
        return state.but(name=self.name, external_id=self.external_id, settings=self.settings)

    def tell(self, name: Namer) -> str:
        return f"The GM changes the details of {self.name}."


class CampaignNotesWritten(TableEvent):
    """The GM's notes on the campaign changed."""

    type: Literal["CAMPAIGN_NOTES_WRITTEN"] = "CAMPAIGN_NOTES_WRITTEN"
    gm_notes: Text | None

    def apply(self, state: State) -> State:
        return state.but(gm_notes=self.gm_notes)

    def tell(self, name: Namer) -> str:
        return "The GM changes their notes on the campaign."


class CampaignErased(TableFact):
    type: Literal["CAMPAIGN_ERASED"] = "CAMPAIGN_ERASED"

    def apply(self, state: State) -> State:
        return State(id=state.id, version=state.version, erased=True)


class SceneEnded(Event):
    """A scene ended, and the next began."""

    type: Literal["SCENE_ENDED"] = "SCENE_ENDED"
    scene: Version

    def apply(self, state: State) -> State:
        return state.but(scene=self.scene + 1)

    def tell(self, name: Namer) -> str:
        return f"Scene {self.scene} ends."


class SessionEnded(Event):
    """A game session ended, and the next began."""

    type: Literal["SESSION_ENDED"] = "SESSION_ENDED"
    session: Version

    def apply(self, state: State) -> State:
        return state.but(session=self.session + 1)

    def tell(self, name: Namer) -> str:
        return f"Game session {self.session} ends."


class SeedsStored(TableFact):
    type: Literal["SEEDS_STORED"] = "SEEDS_STORED"
    seed_number: Version
    secrets: dict[SeedKind, Hex]
    phrase: Name | None

    def apply(self, state: State) -> State:
        seeds = {kind: Seed(secret=secret) for kind, secret in self.secrets.items()}
        return state.but(seed_number=self.seed_number, seeds=seeds, seed_phrase=self.phrase)


class SeedCommitted(TableEvent):
    """The server bound itself to a dice seed, by publishing its SHA-256 before using it."""

    type: Literal["SEED_COMMITTED"] = "SEED_COMMITTED"
    seed_number: Version
    seed: SeedKind
    seed_hash: Hex

    def apply(self, state: State) -> State:
        return state.but(seed_hashes=state.seed_hashes | {self.seed: self.seed_hash})


class SeedRevealed(TableEvent):
    """A dice seed was retired, so that its rolls can be recomputed. Only GMs see a secret one."""

    type: Literal["SEED_REVEALED"] = "SEED_REVEALED"
    seed_number: Version
    seed: SeedKind
    seed_secret: Hex
    dice_drawn: Version
