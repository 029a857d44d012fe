"""Who is calling, and whether an operation lets them in."""

import hmac
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from movekeeper.api.operation import Who
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Role, State
from movekeeper.engine.viewer import Viewer
from movekeeper.runtime import credentials
from movekeeper.runtime.credentials import Prefix


def bearer(authorization: str) -> str | None:
    scheme, _, credential = authorization.partition(" ")
    return credential.strip() or None if scheme.lower() == "bearer" else None


@dataclass(slots=True)
class Caller:
    """What a request's headers say."""

    credential: str | None
    act_as: str | None = None
    address: str = ""

    @classmethod
    def from_headers(cls, headers: Mapping[str, str], address: str = "") -> "Caller":
        """The headers' names are in lower case."""
        return cls(bearer(headers.get("authorization", "")), headers.get("act-as") or None, address)

    def campaign_id(self) -> str:
        """The campaign that their token says it belongs to."""
        if named := credentials.campaign_named_by(self.credential, Prefix.TOKEN):
            return named
        raise credentials.bad_token(self.credential)

    def member_of(self, state: State) -> Viewer:
        return credentials.authenticate(state, self.credential or "", self.act_as)

    def check_api_key(self, keys: Sequence[str]) -> None:
        given = (self.credential or "").encode()
        if keys and not any(hmac.compare_digest(key.encode(), given) for key in keys):
            message = "Send one of this server's API keys, as `Authorization: Bearer KEY`."
            wrong = "That is not one of this server's API keys."
            raise Refusal(Code.UNAUTHENTICATED, wrong if given else message)


def check_role(viewer: Viewer, who: Who) -> None:
    if who is Who.GM:
        viewer.require_gm("do that")
    if who is Who.PLAYER and viewer.role is Role.SPECTATOR:
        raise Refusal(Code.FORBIDDEN, "A spectator can only watch.")
