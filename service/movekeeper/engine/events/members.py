"""Who sits at the table, and the tokens and invites that let them in."""

from typing import Literal

from movekeeper.engine import limits
from movekeeper.engine.dice import Hex
from movekeeper.engine.events.base import Namer, TableEvent, TableFact
from movekeeper.engine.model import Count, Id, Moment, Name
from movekeeper.engine.namesakes import is_label_for
from movekeeper.engine.state import Invite, Member, Role, State, Token, without

_AS = {Role.GM: "a GM", Role.PLAYER: "a player", Role.SPECTATOR: "a spectator"}


def _without_credentials(state: State, *ids: str) -> State:
    """Forget these tokens or invites, remembering enough to say that they were revoked."""
    hashes = [digest for digest, opens in state.credentials.items() if opens in ids]
    return state.but(
        tokens=without(state.tokens, *ids),
        invites=without(state.invites, *ids),
        credentials=without(state.credentials, *hashes),
        revoked=(*state.revoked, *hashes)[-limits.REVOKED_TOKENS_KEPT :],
    )


class _MemberDetails(TableEvent):
    member_id: Id
    name: Name
    role: Role
    external_id: Name | None

    def apply(self, state: State) -> State:
        member = Member(
            id=self.member_id, name=self.name, role=self.role, external_id=self.external_id
        )
        return state.with_member(member)


class MemberAdded(_MemberDetails):
    """Somebody joined the table."""

    INTRODUCES = True
    type: Literal["MEMBER_ADDED"] = "MEMBER_ADDED"

    def tell(self, name: Namer) -> str:
        return f"{name(self.member_id)} joins as {_AS[self.role]}."


class MemberEdited(_MemberDetails):
    """A member's details changed. These are the new ones."""

    type: Literal["MEMBER_EDITED"] = "MEMBER_EDITED"

    def tell(self, name: Namer) -> str:
        was, role = name(self.member_id), _AS[self.role]
        if is_label_for(was, self.name):
            return f"{was} is {role}."
        return f"{was} is now {self.name}, {role}."


class MemberRemoved(TableEvent):
    """A member left, and their tokens stopped working."""

    type: Literal["MEMBER_REMOVED"] = "MEMBER_REMOVED"
    member_id: Id

    def apply(self, state: State) -> State:
        theirs = [token.id for token in state.tokens.values() if token.member_id == self.member_id]
        hashes = [digest for digest, opens in state.credentials.items() if opens in theirs]
        return _without_credentials(state, *theirs).but(
            members=without(state.members, self.member_id),
            unseated=(*state.unseated, *hashes)[-limits.REVOKED_TOKENS_KEPT :],
        )

    def tell(self, name: Namer) -> str:
        return f"{name(self.member_id)} leaves the table."


class TokenIssued(TableEvent):
    """A member was given a token."""

    type: Literal["TOKEN_ISSUED"] = "TOKEN_ISSUED"
    token_id: Id
    member_id: Id
    label: Name | None

    def apply(self, state: State) -> State:
        token = Token(id=self.token_id, member_id=self.member_id, label=self.label)
        return state.but(tokens=state.tokens | {token.id: token})


class TokenRevoked(TableEvent):
    """A token stopped working."""

    type: Literal["TOKEN_REVOKED"] = "TOKEN_REVOKED"
    token_id: Id
    member_id: Id

    def apply(self, state: State) -> State:
        return _without_credentials(state, self.token_id)

    def tell(self, name: Namer) -> str:
        return f"A token of {name(self.member_id)} is revoked."


class InviteCreated(TableEvent):
    """A GM made an invite."""

    type: Literal["INVITE_CREATED"] = "INVITE_CREATED"
    invite_id: Id
    role: Role
    uses_left: Count | None
    expires_at: Moment | None

    def apply(self, state: State) -> State:
        invite = Invite(
            id=self.invite_id, role=self.role, uses_left=self.uses_left, expires_at=self.expires_at
        )
        return state.but(invites=state.invites | {invite.id: invite})

    def tell(self, name: Namer) -> str:
        return f"The GM makes an invite to join as {_AS[self.role]}."


class InviteUsed(TableEvent):
    """Somebody joined with an invite."""

    type: Literal["INVITE_USED"] = "INVITE_USED"
    invite_id: Id
    uses_left: Count | None

    def apply(self, state: State) -> State:
        invite = state.invites[self.invite_id].but(uses_left=self.uses_left)
        return state.but(invites=state.invites | {invite.id: invite})


class InviteRevoked(TableEvent):
    """An invite stopped working."""

    type: Literal["INVITE_REVOKED"] = "INVITE_REVOKED"
    invite_id: Id

    def apply(self, state: State) -> State:
        return _without_credentials(state, self.invite_id)

    def tell(self, name: Namer) -> str:
        return "An invite is withdrawn."


class CredentialStored(TableFact):
    """The hash of a token or of an invite's code."""

    type: Literal["CREDENTIAL_STORED"] = "CREDENTIAL_STORED"
    opens_id: Id
    digest: Hex

    def apply(self, state: State) -> State:
        return state.but(credentials=state.credentials | {self.digest: self.opens_id})
