// Asks twice with urql's persisted queries, writes once, and prints what went over the wire.
import { Client, fetchExchange } from "@urql/core";
import { persistedExchange } from "@urql/exchange-persisted";

const { SERVER, TOKEN, BY_GET } = process.env;
const sent = [];
const client = new Client({
  url: `${SERVER}/graphql`,
  preferGetMethod: Boolean(BY_GET),
  exchanges: [
    persistedExchange({ preferGetForPersistedQueries: Boolean(BY_GET), enableForMutation: true }),
    fetchExchange,
  ],
  fetchOptions: { headers: { Authorization: `Bearer ${TOKEN}` } },
  fetch(url, { method, body, ...more }) {
    const text = body ? JSON.parse(body).query : new URL(url).searchParams.get("query");
    sent.push(`${method} ${text ? "text" : "hash"}`);
    return fetch(url, { method, body, ...more });
  },
});

const scene = async () => (await client.query("{ campaign { scene } }", {})).data.campaign.scene;
const scenes = [await scene()];
await client.mutation("mutation { endScene { __typename } }", {});
scenes.push(await scene());
console.log(JSON.stringify({ sent, scenes }));
