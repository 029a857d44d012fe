"""Swagger UI and GraphiQL. Their scripts ship in the package, so they need no internet."""

from importlib.resources import files

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from movekeeper.engine.refusals import Code, Refusal

_VENDOR = {each.name: each for each in files("movekeeper.api").joinpath("vendor").iterdir()}
_POLICY = "default-src 'self' 'unsafe-inline' data:; frame-ancestors 'none'"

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

GRAPHIQL = """<!doctype html>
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


ROUTES = [Route("/docs", docs), Route("/vendor/{name}", vendor)]
