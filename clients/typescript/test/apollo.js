// Reads a character with Apollo Client, and prints what went over the wire and what was kept.
import { ApolloClient, gql, InMemoryCache } from "@apollo/client";
import { BatchHttpLink } from "@apollo/client/link/batch-http";
import { apolloClient } from "../dist/examples/apollo.js";

const { SERVER, TOKEN, CHARACTER, DESCRIPTION } = process.env;
const sent = [];
const http = {
  uri: SERVER,
  headers: { Authorization: `Bearer ${TOKEN}` },
  fetch(url, options) {
    const body = JSON.parse(options.body ?? "{}");
    const form = Array.isArray(body) ? `${body.length} at once` : body.query ? "text" : "hash";
    sent.push(`${options.method} ${form}`);
    return fetch(url, options);
  },
};
const sheet = (fields) => ({
  query: gql(`{ character(characterId: "${CHARACTER}") { id sheet { ${fields} } } }`),
});
const [first, second] = JSON.parse(process.env.SELECTIONS).map(sheet);

const client = apolloClient(http, DESCRIPTION ? JSON.parse(DESCRIPTION) : undefined);
await client.query(first);
await client.query(second);
const kept = client.readQuery(first)?.character.sheet;
await client.query({ ...first, fetchPolicy: "network-only" });

const batching = new ApolloClient({ cache: new InMemoryCache(), link: new BatchHttpLink(http) });
const [campaign, me] = await Promise.all(
  ["{ campaign { game } }", "{ me { member { role } } }"].map((text) =>
    batching.query({ query: gql(text) }),
  ),
);
const batched = [campaign.data.campaign.game, me.data.me.member.role];
console.log(JSON.stringify({ sent, kept, batched }));
