"""Everything that an operator can set. Each field is also a `MOVEKEEPER_*` variable."""

from contextlib import suppress
from ipaddress import ip_network
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    AnyUrl,
    BeforeValidator,
    DirectoryPath,
    Field,
    HttpUrl,
    IPvAnyNetwork,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _split(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


Listed = Annotated[list[str], NoDecode, BeforeValidator(_split)]


def origin_of(url: str) -> str:
    """A URL's origin as a browser writes it: in lower-case ASCII, with no path or usual port."""
    with suppress(ValueError):
        parsed = AnyUrl(url)
        if parsed.host and "*" not in parsed.host:
            usual = parsed.port in (None, {"http": 80, "https": 443}.get(parsed.scheme))
            return f"{parsed.scheme}://{parsed.host}{'' if usual else f':{parsed.port}'}"
    raise ValueError(f"{url} is not an origin. Write each one whole, like https://app.example.com")


def host_of(address: str) -> str:
    """The name in a URL or a `Host` header, in lower-case ASCII."""
    with suppress(ValueError):
        host = HttpUrl(address if "://" in address else f"http://{address}").host
        if host and "*" not in host:
            return host.removesuffix(".")
    raise ValueError(f"{address} is not a host's name. Write each one whole, like play.example.com")


# A browser sends `null` for a page that has no origin, such as a file.
_Origin = Annotated[
    str, AfterValidator(lambda url: url if url in ("*", "null") else origin_of(url))
]
_Host = Annotated[str, AfterValidator(lambda name: name if name == "*" else host_of(name))]
# Keys are split at spaces, so a passphrase would turn into several weak ones.
_Key = Annotated[str, Field(min_length=16)]


_ANY_CASE = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


def _own_database() -> str:
    return f"sqlite:///{user_data_path('movekeeper', ensure_exists=True) / 'movekeeper.sqlite3'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="MOVEKEEPER_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    workers: Annotated[int, Field(ge=1)] = 1
    database_url: str = Field(default_factory=_own_database)
    # A direct Postgres URL to LISTEN on, when `database_url` leads to PgBouncer.
    listen_url: str | None = None
    database_connections: Annotated[int, Field(ge=2)] = 10
    # Who may create campaigns. With none, anybody may.
    api_keys: Listed = []
    # Listen beyond loopback even though anybody may create campaigns.
    open: bool = False
    # With API keys, how many forks a campaign may have, with theirs, until some are erased.
    max_forks: Annotated[int, Field(ge=0)] = 10
    # A folder of game files, which are installed as those in the package are.
    games: DirectoryPath | None = None
    cors_origins: Annotated[list[_Origin], NoDecode, BeforeValidator(_split)] = []
    # With no API keys, the public names by which the server may be called.
    allowed_hosts: Annotated[list[_Host], NoDecode, BeforeValidator(_split)] = []
    # Requests a second for each member, or else each address, on each process. 0 lifts the limit.
    rate_limit: Annotated[int, Field(ge=0)] = 100
    # Requests that a process works on at once, and streams and sockets that it keeps open.
    max_requests: Annotated[int, Field(ge=1)] = 500
    max_streams: Annotated[int, Field(ge=1)] = 10_000
    # Address ranges whose `X-Forwarded-For` is believed.
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_split)] = Field(
        default_factory=lambda: [ip_network("127.0.0.1"), ip_network("::1")]
    )
    # By default, text on a terminal and JSON anywhere else.
    log_format: Annotated[Literal["json", "text"] | None, _ANY_CASE] = None
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _ANY_CASE] = "info"
    log_requests: bool = False
    # An OpenTelemetry collector that takes OTLP over HTTP, such as http://localhost:4318.
    otlp_url: HttpUrl | None = None
    # How many characters, prompts and other things an instance keeps folded in memory.
    cache_size: Annotated[int, Field(ge=5000)] = 30_000
    # Seconds for which a write may wait its turn and retry before it gets a 503.
    write_deadline: Annotated[float, Field(gt=0)] = 10
    # Keys that encrypt the stored URLs and secrets of webhooks. The first encrypts; any decrypts.
    webhook_keys: Annotated[list[_Key], NoDecode, BeforeValidator(_split)] = []
    # Address ranges that webhooks may reach besides public ones, such as 10.1.0.0/16.
    webhook_allow: Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_split)] = []
    # Seconds that one delivery may take, from looking up the name to the end of the reply.
    webhook_timeout: Annotated[float, Field(gt=0)] = 15
    # Seconds before the first retry. Each further wait is twice as long, up to an hour.
    webhook_retry: Annotated[float, Field(gt=0)] = 5
    # Seconds of unbroken failure after which a webhook is disabled.
    webhook_give_up: Annotated[float, Field(gt=0)] = 3 * 24 * 3600
    # Seconds between looks for deliveries that no instance has in hand.
    webhook_poll: Annotated[float, Field(gt=0)] = 5

    @property
    def webhook_lease(self) -> float:
        """Seconds after which the deliveries of an instance that has gone silent are taken over."""
        return 2 * self.webhook_timeout
