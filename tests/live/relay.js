// Compiles three queries with Relay's compiler, reads the present and then the past, and prints
// the names that Relay's store then has for each.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import compiler from "relay-compiler";
import Relay from "relay-runtime";

const { SERVER, TOKEN, FOLDER, VERSION, CHARACTER } = process.env;
const QUERIES = {
  screenNowQuery: "{ campaign { characters { name sheet { ... on BlightburgSheet { stress } } } } }",
  screenThenQuery: `{ pastCampaign(version: ${VERSION}) { characters { name } } }`,
  screenNodeQuery: `{ node(id: "${CHARACTER}") { ... on Character { name } } }`,
};

mkdirSync(`${FOLDER}/src`);
copyFileSync("../../schema/schema.graphql", `${FOLDER}/schema.graphql`);
const source = Object.entries(QUERIES).map(([name, text]) => `graphql\`query ${name} ${text}\`;`);
writeFileSync(`${FOLDER}/src/screen.js`, source.join("\n"));
const config = { src: "src", schema: "schema.graphql", language: "javascript", eagerEsModules: false };
writeFileSync(`${FOLDER}/relay.config.json`, JSON.stringify(config));
execFileSync(compiler, ["--noWatchman"], { cwd: FOLDER, stdio: ["ignore", 2, 2] });

const load = createRequire(`${FOLDER}/src/__generated__/`);
const [now, then, node] = Object.keys(QUERIES).map((name) => load(`./${name}.graphql.js`));
const environment = new Relay.Environment({
  store: new Relay.Store(new Relay.RecordSource()),
  network: Relay.Network.create(async ({ text: query }, variables) => {
    const response = await fetch(`${SERVER}/graphql`, {
      method: "POST",
      headers: { Authorization: `Bearer ${TOKEN}`, "Content-Type": "application/json" },
      body: JSON.stringify({ query, variables }),
    });
    return response.json();
  }),
});
const stored = (query) => environment.lookup(Relay.createOperationDescriptor(query, {}).fragment).data;

for (const query of [now, node, then]) await Relay.fetchQuery(environment, query, {}).toPromise();
console.log(
  JSON.stringify({
    now: stored(now).campaign.characters[0].name,
    node: stored(node).node.name,
    then: stored(then).pastCampaign.characters[0].name,
  }),
);
