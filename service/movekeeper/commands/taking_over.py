"""Going on from a copied history, with dice that nobody can have seen."""

from movekeeper.commands.campaigns import CampaignEdit, edit_campaign
from movekeeper.commands.members import grant_token
from movekeeper.commands.sessions import new_seeds, reveal_seeds
from movekeeper.commands.undo import ask_sealed_again
from movekeeper.engine.events.copied_history import CampaignImported, DiceReseeded
from movekeeper.engine.state import Role, State
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer


def new_gm(state: State, member_id: str | None) -> Viewer:
    """Whose seat the maker of a copy takes: their own if it is a GM's, or else the first GM's."""
    gms = [member.id for member in state.members.values() if member.role is Role.GM]
    return Viewer(member_id if member_id in gms else gms[0], Role.GM)


def take_over(
    table: Table, imported: CampaignImported, name: str | None, token_digest: str
) -> None:
    """The seeds that the history ends with stay unrevealed: its original still rolls with them."""
    table.record(imported)
    if name is not None:
        edit_campaign(table, CampaignEdit(name=name))
    new_seeds(table, None)
    grant_token(table, table.viewer.member_id or "", None, token_digest)
    ask_sealed_again(table)
    # Every open prompt is then asked anew, by this server's rules.
    table.cast_changed = True


def reseed(table: Table) -> None:
    """Even a seeded campaign gets random seeds, since its phrase would repeat the lost rolls."""
    table.record(DiceReseeded())
    reveal_seeds(table)
    new_seeds(table, None)
