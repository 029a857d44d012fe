#!/bin/sh
# Refreshes the browser scripts behind /docs, GraphiQL and /table from their makers' npm packages.
set -eu
into="$(cd "$(dirname "$0")/.." && pwd)/service/movekeeper/api/vendor"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
echo "Unchanged, compressed copies of other people's work. \`make vendor\` fetches them." > "$into/LICENSES.txt"

take() {
    package="$1"
    shift
    rm -rf package
    tar xzf "$(npm pack --silent "$package")"
    # `FILE:NAME` keeps a file under another name.
    for file in "$@"; do gzip -9n < "package/${file%:*}" > "$into/$(basename "${file#*:}").gz"; done
    { printf '\n==== %s ====\n\n' "$package"; cat package/LICENSE; } >> "$into/LICENSES.txt"
}

take swagger-ui-dist@5.36.0 swagger-ui-bundle.js swagger-ui.css
take graphiql@3.8.3 graphiql.min.js graphiql.min.css
take react@18.3.1 umd/react.production.min.js
take react-dom@18.3.1 umd/react-dom.production.min.js
take preact@11.3.0 dist/preact.mjs hooks/dist/hooks.mjs
take htm@3.1.1 dist/htm.mjs
take uqr@0.1.3 dist/index.mjs:uqr.mjs
