"""The table page, Swagger UI, GraphiQL and the Foundry module. All of it ships in the package."""

import base64
import hashlib
import re
from functools import cache
from importlib.resources import files
from pathlib import PurePath

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from movekeeper.api import foundry
from movekeeper.engine.refusals import Code, Refusal

_VENDOR = {each.name: each for each in files("movekeeper.api").joinpath("vendor").iterdir()}
_POLICY = "default-src 'self' 'unsafe-inline' data:; frame-ancestors 'none'"
_TABLE = {each.name: each for each in files("movekeeper").joinpath("table").iterdir()}
_TABLE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

DOCS = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Movekeeper: REST</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="vendor/swagger-ui.css">
<div id="page"></div>
<script src="vendor/swagger-ui-bundle.js"></script>
<script>
SwaggerUIBundle({url: "openapi.yaml", dom_id: "#page", docExpansion: "none", validatorUrl: null});
</script>
"""

_GRAPHIQL = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Movekeeper: GraphQL</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="vendor/graphiql.min.css">
<body style="margin: 0"><div id="page" style="height: 100vh"></div>
<script src="vendor/react.production.min.js"></script>
<script src="vendor/react-dom.production.min.js"></script>
<script src="vendor/graphiql.min.js"></script>
<script>
const url = location.origin + location.pathname;
ReactDOM.createRoot(document.getElementById("page")).render(React.createElement(GraphiQL, {
  fetcher: GraphiQL.createFetcher({url, subscriptionUrl: url.replace(/^http/, "ws")}),
  defaultQuery: "{\\n  games {\\n    games { key name credit }\\n  }\\n}\\n",
  defaultHeaders: '{"Authorization": "Bearer YOUR_TOKEN"}',
}));
</script>
"""


def graphiql(to_root: str) -> str:
    """Its addresses are relative, so that they hold behind a proxy's path prefix."""
    return _GRAPHIQL.replace('="vendor/', f'="{to_root}vendor/')


def page(html: str) -> Response:
    return HTMLResponse(html, headers={"Content-Security-Policy": _POLICY})


async def docs(request: Request) -> Response:
    return page(DOCS)


def vendor(request: Request) -> Response:
    """The files are kept compressed, and every browser takes them so."""
    name = request.path_params["name"]
    if f"{name}.gz" not in _VENDOR:
        raise Refusal(Code.NOT_FOUND, "There is no such file.")
    return Response(
        _VENDOR[f"{name}.gz"].read_bytes(),
        media_type="text/css" if name.endswith(".css") else "text/javascript",
        headers={"Content-Encoding": "gzip", "Cache-Control": "max-age=86400"},
    )


@cache
def _table_policy(html: str) -> str:
    """An import map has to be inline, so the policy lets it in by its hash."""
    (import_map,) = re.findall(r'<script type="importmap">(.*?)</script>', html, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'self' 'sha256-{digest}'; style-src 'self'; "
        "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    )


def table(request: Request) -> Response:
    html = _TABLE["index.html"].read_text("utf-8")
    headers = {"Content-Security-Policy": _table_policy(html), "Cache-Control": "no-cache"}
    return HTMLResponse(html, headers=headers)


async def to_table(request: Request) -> Response:
    """The address is relative, so that it holds behind a proxy's path prefix."""
    return RedirectResponse("../table")


def table_file(request: Request) -> Response:
    """Browsers ask each time, so that an upgrade never leaves them with modules of two releases."""
    name = request.path_params["name"]
    media_type = _TABLE_TYPES.get(PurePath(name).suffix)
    if name not in _TABLE or media_type is None:
        raise Refusal(Code.NOT_FOUND, "There is no such file.")
    content = _TABLE[name].read_bytes()
    tag = f'"{hashlib.sha256(content).hexdigest()[:16]}"'
    headers = {"ETag": tag, "Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, media_type=media_type, headers=headers)


ROUTES = [
    Route("/docs", docs),
    Route("/vendor/{name}", vendor),
    Route("/table", table),
    Route("/table/", to_table),
    Route("/table/{name}", table_file),
    *foundry.ROUTES,
]
