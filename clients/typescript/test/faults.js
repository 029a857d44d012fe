// The client on a bad connection to a real server. Each test has a campaign of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "graphql";
import { connect, dataOf } from "movekeeper-client";

const { SERVER } = process.env;
const CAMPAIGN = "/v1/campaigns/{campaignId}";
const END_SCENE = "mutation ($input: EndSceneInput) { endScene(input: $input) { __typename } }";

async function table(options) {
  const body = { name: "Faults", game: "blightburg" };
  const { campaign, token } = dataOf(await connect(SERVER).rest.POST("/v1/campaigns", { body }));
  const params = { path: { campaignId: campaign.id } };
  const { rest } = connect(SERVER, { token });
  return {
    campaign,
    params,
    shaky: connect(SERVER, { token, ...options }),
    scene: async () => dataOf(await rest.GET(CAMPAIGN, { params })).scene,
    rename: (name) => rest.PATCH(CAMPAIGN, { params, body: { name } }),
    erase: () => rest.DELETE(CAMPAIGN, { params }),
  };
}

/** The server gets every request, but its first replies are swapped for these. */
const losing = (...faults) => ({
  async fetch(request) {
    const response = await fetch(request);
    const fault = faults.shift();
    if (fault instanceof Error) throw fault;
    return fault ?? response;
  },
});
const lostThenProxied = () => losing(new TypeError("lost"), new Response("", { status: 502 }));

test("a REST write that is sent three times happens once", async () => {
  const { shaky, params, scene } = await table(lostThenProxied());
  dataOf(await shaky.rest.POST(`${CAMPAIGN}/scene/end`, { params, body: {} }));
  assert.equal(await scene(), 2);
});

test("so does a mutation, also after a refusal that may pass", async () => {
  const busy = Response.json({ data: { endScene: { code: "UNAVAILABLE", retryAfter: null } } });
  const { shaky, scene } = await table(losing(new TypeError("lost"), busy));
  assert.deepEqual(await shaky.graphql(parse(END_SCENE), {}), { endScene: { __typename: "Result" } });
  assert.equal(await scene(), 2);
});

test("a mutation with no place for a key is not sent again", async () => {
  const { shaky, scene } = await table(lostThenProxied());
  await assert.rejects(shaky.graphql(parse("mutation { endScene { __typename } }"), {}), /lost/);
  assert.equal(await scene(), 2);
});

test("retries run out", async () => {
  const { shaky, params } = await table({ ...lostThenProxied(), retries: 1 });
  const reply = await shaky.rest.GET(CAMPAIGN, { params });
  assert.throws(() => dataOf(reply), /502/);
});

test("a refusal is thrown with its code", async () => {
  const { shaky } = await table();
  const query = parse('{ character(characterId: "nobody") { id } }');
  await assert.rejects(shaky.graphql(query, {}), { name: "Refused", code: "NOT_FOUND" });
});

test("a write whose links pass a limit is not taken for a refusal", async () => {
  const { shaky, campaign, params } = await table();
  const body = { name: "Cat", memberId: campaign.members[0].id };
  for (let made = 0; made < 7; made++) {
    await shaky.rest.POST(`${CAMPAIGN}/characters`, { params, body });
  }
  const links = `${"member { characters { ".repeat(4)} id ${"} } ".repeat(4)}`;
  const create = parse(`mutation ($input: CreateCharacterInput!) {
    createCharacter(input: $input) { ... on CharacterResult { character { name ${links} } } } }`);

  const { character } = (await shaky.graphql(create, { input: body })).createCharacter;

  assert.deepEqual([character.name, character.member.characters.at(-1)], ["Cat", { member: null }]);
});

test("a stream that is cut resumes, until its campaign is erased", async () => {
  const lines = [];
  const { shaky, campaign, rename, erase } = await table({
    fetch(request) {
      lines.push(new AbortController());
      return fetch(request, { signal: AbortSignal.any([request.signal, lines.at(-1).signal]) });
    },
  });
  const commits = shaky.stream(campaign);
  const next = async () => (await commits.next()).value.changes.details.name;

  await rename("One");
  assert.equal(await next(), "One");
  lines[0].abort();
  await rename("Two");
  await rename("Three");
  assert.deepEqual([await next(), await next(), lines.length], ["Two", "Three", 2]);
  await erase();
  await assert.rejects(next, { name: "Refused" });
});

test("a stream ends at its signal", async () => {
  const { shaky, campaign } = await table();
  const stop = new AbortController();
  const waiting = shaky.stream(campaign, stop.signal).next();
  stop.abort();
  assert.equal((await waiting).done, true);
});
