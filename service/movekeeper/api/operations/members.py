"""Members, their tokens, and invites."""

from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.commands import members
from movekeeper.engine.events.members import InviteCreated, MemberAdded, TokenIssued
from movekeeper.engine.model import Command, Id, Model
from movekeeper.engine.state import Role, State
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import ONLOOKER, Viewer
from movekeeper.runtime import credentials
from movekeeper.runtime.credentials import Prefix
from movekeeper.runtime.referee import Write
from movekeeper.views import shown
from movekeeper.views.visibility import Sight, each_seen


class Me(Model):
    """Who a token speaks for."""

    campaign_id: Id
    member: shown.Member


class MemberResult(Model):
    """A member after an edit."""

    version: int
    member: shown.Member


class Membership(MemberResult):
    """A new member, and their way in."""

    campaign_id: Id
    token: str
    """Their token. It is shown only now."""


class TokenGrant(Model):
    """A new token."""

    version: int
    token_id: Id
    token: str
    """It is shown only now."""


class TokenList(Model):
    """A member's live tokens."""

    tokens: tuple[shown.Token, ...]


class Invitation(Model):
    """A new invite."""

    version: int
    invite: shown.Invite
    code: str
    """What people join with. It is shown only now."""


class InviteList(Model):
    """The invites that have not been withdrawn."""

    invites: tuple[shown.Invite, ...]


class InvitePreview(Model):
    """What an invite leads to."""

    campaign_id: Id
    campaign_name: str
    role: Role
    gm_names: tuple[str, ...]


def _membership(call: Call, state: State, added: MemberAdded) -> Membership:
    return Membership(
        version=state.version,
        campaign_id=state.id,
        member=Sight(state, ONLOOKER).member(state.members[added.member_id]),
        token=call.mint(Prefix.TOKEN, state.id, state.tag or ""),
    )


@operation("GET", "/v1/me")
async def me(call: Call) -> Me:
    """Find out which campaign and member a token belongs to."""
    member = call.state.members[call.viewer.member_id or ""]
    return Me(campaign_id=call.state.id, member=call.sight.member(member))


@operation("POST", "members", Who.GM, status=201)
async def add_member(call: Call, body: members.NewMember) -> Membership:
    """Seat somebody at the table, and get their token."""
    done = await call.commit(lambda t: members.add_member(t, body, call.minted_digest(t)))
    return _membership(call, done.after, done.commit.only(MemberAdded))


@operation("PATCH", "members/{memberId}")
async def update_member(call: Call, member_id: str, body: members.MemberEdit) -> MemberResult:
    """Rename a member or change their role."""
    await call.commit(lambda table: members.edit_member(table, member_id, body))
    member = call.sight.member(call.state.members[member_id])
    return MemberResult(version=call.state.version, member=member)


@operation("DELETE", "members/{memberId}")
async def remove_member(call: Call, member_id: str, query: Command) -> shown.Result:
    """Leave the table, or as a GM remove somebody. Their characters pass to the GM."""
    return await call.result(lambda table: members.remove_member(table, member_id, query))


@operation("GET", "members/{memberId}/tokens")
async def tokens(call: Call, member_id: str) -> TokenList:
    """List your tokens, or as a GM anybody's."""
    member = members.find_own_member(call.state, call.viewer, member_id, "list the tokens of")
    theirs = [token for token in call.state.tokens.values() if token.member_id == member.id]
    return TokenList(tokens=each_seen(call.sight.token, theirs))


@operation("POST", "members/{memberId}/tokens", status=201)
async def issue_token(call: Call, member_id: str, body: members.NewToken) -> TokenGrant:
    """Get another token for yourself, or as a GM for anybody."""
    done = await call.commit(
        lambda table: members.issue_token(table, member_id, body, call.minted_digest(table))
    )
    return TokenGrant(
        version=done.commit.version,
        token_id=done.commit.only(TokenIssued).token_id,
        token=call.mint(Prefix.TOKEN, done.after.id, done.commit.tag),
    )


@operation("DELETE", "members/{memberId}/tokens/{tokenId}")
async def revoke_token(call: Call, member_id: str, token_id: str, query: Command) -> shown.Result:
    """Stop a token from working."""
    return await call.result(lambda table: members.revoke_token(table, member_id, token_id, query))


@operation("GET", "invites", Who.GM)
async def invites(call: Call) -> InviteList:
    """List the invites."""
    return InviteList(invites=each_seen(call.sight.invite, call.state.invites.values()))


@operation("POST", "invites", Who.GM, status=201)
async def create_invite(call: Call, body: members.NewInvite) -> Invitation:
    """Make a code with which people can seat themselves."""
    done = await call.commit(
        lambda table: members.create_invite(table, body, call.minted_digest(table, Prefix.INVITE))
    )
    made = done.after.invites[done.commit.only(InviteCreated).invite_id]
    return Invitation(
        version=done.commit.version,
        invite=each_seen(call.sight.invite, [made])[0],
        code=call.mint(Prefix.INVITE, done.after.id, done.commit.tag),
    )


@operation("DELETE", "invites/{inviteId}", Who.GM)
async def revoke_invite(call: Call, invite_id: str, query: Command) -> shown.Result:
    """Withdraw an invite. Those who have joined with it stay."""
    return await call.result(lambda table: members.revoke_invite(table, invite_id, query))


def _campaign_of(code: str) -> str:
    if (campaign_id := credentials.campaign_named_by(code, Prefix.INVITE)) is None:
        raise members.bad_invite()
    return campaign_id


@operation("POST", "/v1/join/preview", Who.ANYONE, writes=False)
async def invite_preview(call: Call, body: members.InviteCode) -> InvitePreview:
    """Say which campaign an invite is for, and in what role. This does not use it up."""
    code = body.code.strip()
    state = await call.service.campaigns.current(_campaign_of(code))
    now = call.service.referee.occasion().at
    invite = members.find_invite(state, credentials.digest(code), now)
    call.check_game(state.game)
    return InvitePreview(
        campaign_id=state.id,
        campaign_name=state.name,
        role=invite.role,
        gm_names=tuple(each.label for each in state.members.values() if each.role is Role.GM),
    )


@operation("POST", "/v1/join", Who.ANYONE, status=201)
async def join(call: Call, body: members.Joining) -> Membership:
    """Take up an invite, and get a token."""
    code = body.code.strip()
    campaign_id, hashed = _campaign_of(code), credentials.digest(code)

    def identify(state: State) -> tuple[str, Viewer]:
        if not state.members:
            raise members.bad_invite()
        return f"invite:{hashed[:16]}", ONLOOKER

    def command(table: Table) -> None:
        members.join(table, hashed, body, call.minted_digest(table))
        # Only somebody with a good invite is told the game.
        call.check_game(table.state.game)

    call.secret += code
    write = Write(campaign_id, identify, command, call.idempotency)
    done = await call.service.referee.commit(write)
    added = done.commit.only(MemberAdded)
    # GraphQL's links are read as the new member.
    call.state, call.viewer = done.after, Viewer(added.member_id, added.role)
    return _membership(call, done.after, added)
