// Follows a campaign as docs/live-updates.md says to. It cuts its own connection after two
// commits and writes three more meanwhile, then prints all that it received.
import { createClient } from "graphql-ws";
import WebSocket from "ws";

const { SERVER, TOKEN, AFTER } = process.env;
const headers = { Authorization: `Bearer ${TOKEN}` };
const rename = (name) => ({
  query: `mutation { updateCampaign(input: {name: "${name}"}) { __typename } }`,
});
const received = [];
let socket;
let connections = 0;

const client = createClient({
  url: `${SERVER.replace("http", "ws")}/graphql`,
  webSocketImpl: WebSocket,
  connectionParams: headers,
  shouldRetry: () => true,
  on: {
    connected(opened) {
      socket = opened;
      connections += 1;
    },
  },
  async retryWait() {
    for (const name of ["Three", "Four", "Five"]) {
      await fetch(`${SERVER}/graphql`, {
        method: "POST",
        headers: { ...headers, "Content-Type": "application/json" },
        body: JSON.stringify(rename(name)),
      });
    }
  },
});

const cursor = { after: Number(AFTER) };
const commits = client.iterate({
  query: `subscription ($after: Int, $afterTag: String) {
    commits(after: $after, afterTag: $afterTag) { version tag changes { details { name } } }
  }`,
  variables: cursor,
});
for (const name of ["One", "Two"]) await client.iterate(rename(name)).next();

for await (const { data } of commits) {
  Object.assign(cursor, { after: data.commits.version, afterTag: data.commits.tag });
  received.push(data.commits.changes.details.name);
  if (received.length === 2) socket.terminate();
  if (received.length === 5) break;
}
await client.dispose();
console.log(JSON.stringify({ received, connections }));
