"""The Foundry module, offered so that Foundry can install and update it by URL."""

import json
from contextlib import suppress
from functools import cache
from importlib.metadata import distribution, version
from importlib.resources import files
from io import BytesIO
from ipaddress import ip_address
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from movekeeper.api import http

_MODULE = files("movekeeper").joinpath("foundry")
_MANIFEST, _ZIP = "/foundry/module.json", "/foundry/movekeeper.zip"
# Each reply names the address that it was asked at, so a cache must not hand it to another.
_HEADERS = {"Cache-Control": "no-store"}


def manifest(server_url: str | None) -> dict[str, Any]:
    """With a server's URL, it says where to download the module and to look for updates."""
    fields: dict[str, Any] = json.loads(_MODULE.joinpath("module.json").read_bytes())
    fields["version"] = version("movekeeper")
    if server_url:
        fields |= {"manifest": server_url + _MANIFEST, "download": server_url + _ZIP}
    return fields


@cache
def _all_but_the_manifest() -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for folder in ("lang", "scripts", "styles"):
            for file in _MODULE.joinpath(folder).iterdir():
                archive.writestr(f"{folder}/{file.name}", file.read_bytes())
        licence = distribution("movekeeper").read_text("licenses/LICENSE")
        assert licence, "pyproject.toml lists it in license-files"
        archive.writestr("LICENSE", licence)
    return packed.getvalue()


def pack(server_url: str | None) -> bytes:
    """Foundry looks for updates at the URL in the manifest that it unpacked, so that has it too."""
    packed = BytesIO(_all_but_the_manifest())
    with ZipFile(packed, "a", ZIP_DEFLATED) as archive:
        archive.writestr("module.json", json.dumps(manifest(server_url), indent=2))
    return packed.getvalue()


def _came_by_trusted_proxy(request: Request) -> bool:
    """Uvicorn puts the address that a trusted proxy forwards in place of the proxy's own.

    A caller who feigns that changes nothing but the URLs in their own reply.
    """
    address = request.client.host if request.client else ""
    forwarded = ",".join(request.headers.getlist("x-forwarded-for"))
    if address and address in forwarded:
        return True
    with suppress(ValueError):
        trusted = http.service_of(request).settings.trusted_proxies
        return any(ip_address(address) in network for network in trusted)
    return False


def _reached_at(request: Request) -> str:
    host, prefix = request.url.netloc, request.scope.get("root_path", "")
    if _came_by_trusted_proxy(request):
        # Of several proxies, the first is the one that the caller spoke to.
        host = request.headers.get("x-forwarded-host", "").split(",")[0].strip() or host
        prefix = request.headers.get("x-forwarded-prefix", "").split(",")[0].strip() or prefix
    return f"{request.url.scheme}://{host}/{prefix.strip('/')}".rstrip("/")


def _manifest(request: Request) -> Response:
    return JSONResponse(manifest(_reached_at(request)), headers=_HEADERS)


def _zip(request: Request) -> Response:
    return Response(pack(_reached_at(request)), media_type="application/zip", headers=_HEADERS)


ROUTES = [Route(_MANIFEST, _manifest), Route(_ZIP, _zip)]
