"""Creating a campaign and editing its details."""

from movekeeper.commands.decide import check_version
from movekeeper.commands.members import NewMember, add_member
from movekeeper.commands.sessions import new_seeds
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.events import campaign
from movekeeper.engine.field_edits import FieldsEdit
from movekeeper.engine.model import Command, Key, Model, Name, Text
from movekeeper.engine.patches import patched, required
from movekeeper.engine.state import Role
from movekeeper.engine.table import Table


class NewCampaign(Model):
    """A campaign to start. Its creator becomes its first GM."""

    name: Name
    game: Key
    """The key of a game in the catalogue."""
    gm_name: Name = "GM"
    seed: Name | None = None
    """Makes the dice repeatable, for tests. The campaign shows that it is seeded."""
    settings: Model | None = None
    external_id: Name | None = None
    """Yours to use, such as for a chat channel's id."""
    homebrew: str | None = None
    """The text of a homebrew file, YAML or JSON. For the game `homebrew`, it is the whole game."""


class CampaignEdit(FieldsEdit, Command):
    """Changes to a campaign's details, and to the fields that its characters share."""

    name: Name | None = None
    settings: Model | None = None
    external_id: Name | None = None
    gm_notes: Text | None = None


def create_campaign(table: Table, request: NewCampaign, token_digest: str) -> None:
    settings = patched(table.game.settings.model_validate({}), request.settings, "settings")
    table.record(
        campaign.CampaignCreated(
            name=request.name, game=request.game, external_id=request.external_id, settings=settings
        )
    )
    new_seeds(table, request.seed)
    add_member(table, NewMember(name=request.gm_name, role=Role.GM), token_digest)
    table.game.before_command(table)


def edit_campaign(table: Table, edit: CampaignEdit) -> None:
    state, given = table.state, edit.model_fields_set
    check_version(edit.expected_version, table.before.version)
    if given & FieldsEdit.model_fields.keys():
        table.game.edit_shared(table, edit)
        state = table.state
    cleared = "settings" in given and edit.settings is None
    kept = state.settings if state.settings and not cleared else None
    edited = campaign.CampaignEdited(
        name=required(edit, "name", state.name),
        external_id=edit.external_id if "external_id" in given else state.external_id,
        settings=patched(kept or table.game.settings.model_validate({}), edit.settings, "settings"),
    )
    if edited.apply(state) != state:
        table.record(edited)
    if "gm_notes" in given and edit.gm_notes != state.gm_notes:
        table.record(campaign.CampaignNotesWritten(gm_notes=edit.gm_notes), GMS_ONLY)
