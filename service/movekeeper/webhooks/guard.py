"""Which addresses a webhook may reach: public ones, and those that the operator has listed."""

import re
import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

import httpx

from movekeeper.engine.refusals import Code, Refusal

Address = IPv4Address | IPv6Address
Ranges = Sequence[IPv4Network | IPv6Network]

NOT_PUBLIC = (
    "The address is not public, and the server's MOVEKEEPER_WEBHOOK_ALLOW does not list it."
)

_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# Some versions of Python call these global. The last is Azure's address for its own platform.
_SPECIAL = [
    ip_network(each)
    for each in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "3fff::/20", "168.63.129.16/32")
]
_LOOPBACK = (IPv4Address("127.0.0.1"), IPv6Address("::1"))


def _is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address):
        carried = IPv4Address(address.packed[-4:]) if address in _NAT64 else address.sixtofour
        if carried is not None:
            return _is_public(carried)
        if address not in _UNICAST:
            return False
    special = address.is_multicast or any(address in each for each in _SPECIAL)
    return address.is_global and not special


def may_reach(address: Address, allowed: Ranges) -> bool:
    if isinstance(address, IPv6Address) and address.ipv4_mapped is not None:
        address = address.ipv4_mapped
    return _is_public(address) or any(address in each for each in allowed)


def plain_addresses(host: str) -> Sequence[Address]:
    """What a host stands for, where that takes no looking up."""
    with suppress(ValueError):
        return [ip_address(host)]
    with suppress(OSError):
        return [IPv4Address(socket.inet_aton(host))]  # Forms such as 0x7f.1.
    return _LOOPBACK if host.rstrip(".").rpartition(".")[2] == "localhost" else ()


def check_url(text: str, allowed: Ranges) -> str:
    """Refuse a URL that plainly cannot work. A name is judged later, at each delivery."""
    try:
        url = httpx.URL(text.strip())
        usable = url.scheme in ("http", "https") and (url.port is None or 0 < url.port < 2**16)
        usable = usable and bool(url.host and re.fullmatch(rb"[\w.:-]+", url.raw_host))
    except (httpx.InvalidURL, ValueError):
        usable = False
    if not usable:
        message = "url: Should be a whole URL that starts with https:// or http://."
        raise Refusal(Code.INVALID_INPUT, message, "url")
    addresses = plain_addresses(url.raw_host.decode())
    if addresses and not any(may_reach(address, allowed) for address in addresses):
        raise Refusal(Code.INVALID_INPUT, f"url: {NOT_PUBLIC}", "url")
    return str(url)
