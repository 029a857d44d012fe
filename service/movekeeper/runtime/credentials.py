"""Tokens and invite codes. Each names its campaign, and only its hash is stored."""

import hashlib
import hmac
import re
from enum import StrEnum

from movekeeper.commands.members import find_member
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.viewer import Viewer

CAMPAIGN_ID_LENGTH = 16
_FORM = re.compile(rf"(mk|mki)_([0-9a-f]{{{CAMPAIGN_ID_LENGTH}}})_[0-9a-f]{{40}}")


class Prefix(StrEnum):
    TOKEN = "mk"
    INVITE = "mki"


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def derive(secret: str, *parts: str) -> str:
    return hmac.digest(secret.encode(), "\0".join(parts).encode(), "sha256").hex()


def mint(prefix: Prefix, campaign_id: str, secret: str, salt: str) -> str:
    """The same secret and salt give the same credential, and the salt alone gives nothing."""
    return f"{prefix}_{campaign_id}_{derive(secret, prefix, salt)[:40]}"


def campaign_named_by(credential: str | None, prefix: Prefix) -> str | None:
    match = _FORM.fullmatch(credential or "")
    return match[2] if match and match[1] == prefix else None


def bad_token(given: str | None) -> Refusal:
    """Whoever gave something knows how to send it, and may be a player who mistyped it."""
    if given:
        message = "That is not a member's token, which starts with mk_. Copy the whole of it."
        return Refusal(Code.UNAUTHENTICATED, message)
    message = "Send a member's token, as the header `Authorization: Bearer TOKEN`."
    return Refusal(Code.UNAUTHENTICATED, message)


def same_seats(one: State, other: State) -> bool:
    """Whether every token is sure to speak for the same viewer in both."""
    same_tokens = one.credentials is other.credentials and one.tokens is other.tokens
    return same_tokens and one.members is other.members


def authenticate(state: State, token: str, act_as: str | None = None) -> Viewer:
    """Who a token speaks for in this state."""
    hashed = digest(token)
    held = state.tokens.get(state.credentials.get(hashed, ""))
    if held is None:
        if hashed in state.unseated:
            message = "You are no longer a member of this campaign. A GM can invite you again."
            raise Refusal(Code.TOKEN_REVOKED, message)
        if hashed in state.revoked:
            raise Refusal(Code.TOKEN_REVOKED, "That token was revoked. Ask a GM for a new one.")
        raise Refusal(Code.UNAUTHENTICATED, "That token is not one of this server's.")
    member = state.members[held.member_id]
    viewer = Viewer(member.id, member.role)
    if act_as is None or act_as == member.id:
        return viewer
    viewer.require_gm("act as another member", "Act-As")
    other = find_member(state, act_as, "Act-As")
    return Viewer(other.id, other.role, via_member_id=member.id)
