"""Members, their tokens, and invites. Only hashes of credentials come this far."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from movekeeper.commands.decide import check_version
from movekeeper.engine import limits
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.events import members
from movekeeper.engine.events.characters import CharacterEdited
from movekeeper.engine.model import Command, Model, Name
from movekeeper.engine.patches import required
from movekeeper.engine.refusals import Code, Refusal, check_room
from movekeeper.engine.state import Invite, Member, Role, State, Token
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer

_WEEK = 7 * 24 * 3600


class NewMember(Command):
    """Somebody to seat at the table."""

    name: Name
    role: Role
    external_id: Name | None = None
    """Yours to use, such as for a chat user's id. No two members can be given the same."""


class MemberEdit(Command):
    """Changes to a member. Anyone may rename themselves; the rest is for a GM."""

    name: Name | None = None
    role: Role | None = None
    external_id: Name | None = None


class NewToken(Command):
    """Another token for a member."""

    label: Name | None = None
    """What it is for, such as "phone"."""


class NewInvite(Command):
    """A code with which people can seat themselves."""

    role: Role
    uses: Annotated[int, Field(ge=1, le=limits.MEMBERS)] | None = None
    """How many can join with it. With none, any number can."""
    expires_in: Annotated[int, Field(ge=1, le=52 * _WEEK)] | None = _WEEK
    """Seconds until it stops working: a week unless you say, and never if null."""


class InviteCode(Model):
    """The code of an invite."""

    code: Name


class Joining(InviteCode):
    """Somebody taking up an invite."""

    name: Name


def find_member(state: State, member_id: str, field: str | None = None) -> Member:
    if member_id not in state.members:
        raise Refusal(Code.NOT_FOUND, "This campaign has no such member.", field)
    return state.members[member_id]


def find_own_member(state: State, viewer: Viewer, member_id: str, doing: str) -> Member:
    """A member on whom the caller may act: themselves, or anybody if they are a GM."""
    member = find_member(state, member_id)
    if member.id != viewer.member_id:
        viewer.require_gm(f"{doing} another member")
    return member


def _check_unused(state: State, external_id: str | None) -> None:
    """Members who shared one before this rule came in keep it."""
    for member in state.members.values():
        if external_id is not None and member.external_id == external_id:
            message = f"{member.label} has that externalId already. Clear theirs, or use another."
            raise Refusal(Code.RULES_FORBID, message, "externalId")


def add_member(table: Table, request: NewMember, token_digest: str) -> None:
    check_version(request.expected_version, table.before.version)
    check_room(len(table.state.members), limits.MEMBERS, "members a campaign")
    _check_unused(table.state, request.external_id)
    member_id = table.new_id()
    table.record(
        members.MemberAdded(
            member_id=member_id,
            name=request.name,
            role=request.role,
            external_id=request.external_id,
        )
    )
    grant_token(table, member_id, None, token_digest)


def _tokens_of_gms(state: State) -> list[Token]:
    return [each for each in state.tokens.values() if state.members[each.member_id].role is Role.GM]


def _check_not_last_gm(state: State, member: Member) -> None:
    if [each.id for each in state.members.values() if each.role is Role.GM] == [member.id]:
        raise Refusal(Code.LAST_GM, "A campaign needs a GM. Make somebody else a GM first.")
    if {token.member_id for token in _tokens_of_gms(state)} == {member.id}:
        raise Refusal(Code.LAST_GM, "No other GM has a token. Issue one of them a token first.")


def edit_member(table: Table, member_id: str, edit: MemberEdit) -> None:
    member = find_own_member(table.state, table.viewer, member_id, "edit")
    check_version(edit.expected_version, table.before.version)
    role = required(edit, "role", member.role)
    external_id = edit.external_id if "external_id" in edit.model_fields_set else member.external_id
    if role is not member.role:
        table.viewer.require_gm("change a role", "role")
        _check_not_last_gm(table.state, member)
    if external_id != member.external_id:
        table.viewer.require_gm("change a member's externalId", "externalId")
        _check_unused(table.state, external_id)
    name = required(edit, "name", member.name)
    table.record(
        members.MemberEdited(member_id=member.id, name=name, role=role, external_id=external_id)
    )


def remove_member(table: Table, member_id: str, request: Command) -> None:
    """Their characters, and so their prompts, pass to the GM."""
    member = find_own_member(table.state, table.viewer, member_id, "remove")
    check_version(request.expected_version, table.before.version)
    _check_not_last_gm(table.state, member)
    for character in table.pcs():
        if character.member_id == member.id:
            table.record(
                CharacterEdited(
                    character_id=character.id,
                    name=character.name,
                    player_id=None,
                    external_id=character.external_id,
                    reason=None,
                )
            )
    table.record(members.MemberRemoved(member_id=member.id))


def grant_token(table: Table, member_id: str, label: str | None, digest: str) -> None:
    token_id = table.new_id()
    issued = members.TokenIssued(token_id=token_id, member_id=member_id, label=label)
    table.record(issued, (member_id,))
    table.record(members.CredentialStored(opens_id=token_id, digest=digest))


def issue_token(table: Table, member_id: str, request: NewToken, digest: str) -> None:
    member = find_own_member(table.state, table.viewer, member_id, "issue a token for")
    check_version(request.expected_version, table.before.version)
    held = sum(token.member_id == member.id for token in table.state.tokens.values())
    check_room(held, limits.TOKENS_PER_MEMBER, "tokens a member")
    grant_token(table, member.id, request.label, digest)


def revoke_token(table: Table, member_id: str, token_id: str, request: Command) -> None:
    member = find_own_member(table.state, table.viewer, member_id, "revoke a token of")
    check_version(request.expected_version, table.before.version)
    token = table.state.tokens.get(token_id)
    if token is None or token.member_id != member.id:
        raise Refusal(Code.NOT_FOUND, "That member has no such token.")
    if _tokens_of_gms(table.state) == [token]:
        message = "No GM would have a token left. Issue another, then revoke this one."
        raise Refusal(Code.LAST_GM, message)
    table.record(members.TokenRevoked(token_id=token.id, member_id=member.id), (member.id,))


def _is_spent(invite: Invite, now: datetime) -> bool:
    expired = invite.expires_at is not None and invite.expires_at <= now
    return expired or invite.uses_left == 0


def create_invite(table: Table, request: NewInvite, digest: str) -> None:
    check_version(request.expected_version, table.before.version)
    if len(table.state.invites) >= limits.INVITES:
        now = table.occasion.at
        for spent in [each for each in table.state.invites.values() if _is_spent(each, now)]:
            table.record(members.InviteRevoked(invite_id=spent.id), GMS_ONLY)
    check_room(len(table.state.invites), limits.INVITES, "live invites a campaign")
    lifetime = timedelta(seconds=request.expires_in) if request.expires_in else None
    created = members.InviteCreated(
        invite_id=table.new_id(),
        role=request.role,
        uses_left=request.uses,
        expires_at=table.occasion.at + lifetime if lifetime else None,
    )
    table.record(created, GMS_ONLY)
    table.record(members.CredentialStored(opens_id=created.invite_id, digest=digest))


def revoke_invite(table: Table, invite_id: str, request: Command) -> None:
    check_version(request.expected_version, table.before.version)
    if invite_id not in table.state.invites:
        raise Refusal(Code.NOT_FOUND, "This campaign has no such invite.")
    table.record(members.InviteRevoked(invite_id=invite_id), GMS_ONLY)


def bad_invite() -> Refusal:
    message = "That invite is unknown, withdrawn, expired or used up. Ask the GM for another."
    return Refusal(Code.NOT_FOUND, message, "code")


def find_invite(state: State, code_digest: str, now: datetime) -> Invite:
    invite = state.invites.get(state.credentials.get(code_digest, ""))
    if invite is None or _is_spent(invite, now):
        raise bad_invite()
    return invite


def join(table: Table, code_digest: str, request: Joining, token_digest: str) -> None:
    invite = find_invite(table.state, code_digest, table.occasion.at)
    uses_left = None if invite.uses_left is None else invite.uses_left - 1
    table.record(members.InviteUsed(invite_id=invite.id, uses_left=uses_left), GMS_ONLY)
    member = NewMember(name=request.name, role=invite.role)
    add_member(table, member, token_digest)
