import assert from "node:assert/strict";
import { test } from "node:test";
import { seated, unreachable } from "./table.js";
import { document, until } from "./world.js";

/** Makes an open roll and waits for it, by when every earlier commit has been dealt with. */
async function flush(world, player) {
  await player.move("deceive", { dice: [9, 9], note: "in the open" });
  await until(() => world.chat.some(({ text }) => text.includes("in the open")));
  await world.settle();
}

test("secret rolls show in their audience's own windows and never reach Foundry", async (t) => {
  const { world, gm, ann, bo } = await seated(t);
  const { character } = await gm.post("characters", { name: "The Strangler", hidden: true });
  const tabs = [await world.join(gm), await world.join(ann), await world.join(bo)];

  await gm.post("moves/deceive", { characterId: character.id, dice: [10, 10], note: "lurking" });
  (await tabs[1].moveWindow("Ann", "deceive"))
    .fill({ audience: "GM", dice: "9 8", note: "blind" })
    .submit();
  await until(() => tabs[1].window("Movekeeper").text.includes("Only the GM sees"));
  await ann.move("deceive", { audience: "GM_AND_ME", dice: [7, 8], note: "between us" });
  const secrets = /Strangler|lurking|10 \+ 10|blind|9 \+ 8|between us|7 \+ 8/g;
  const seen = (tab) => [...new Set(tab.window("Movekeeper")?.text.match(secrets))].sort();
  await until(() => tabs.slice(0, 2).every((tab) => seen(tab).includes("between us")));
  await flush(world, bo);

  assert.deepEqual(tabs.map(seen), [
    ["10 + 10", "7 + 8", "9 + 8", "Strangler", "between us", "blind", "lurking"],
    ["7 + 8", "between us", "blind"],
    [],
  ]);
  assert.equal(world.writes.length, 1);
  assert.doesNotMatch(world.traffic, secrets);

  tabs[0].close();
  const reloaded = await world.open(tabs[0].browser);
  await reloaded.connected();
  await world.settle();
  assert.ok(seen(reloaded).includes("lurking"));
  assert.equal(world.writes.length, 1);
});

test("a GM's tab posts only the table's side of an open play", async (t) => {
  const { world, gm, ann } = await seated(t, "the-quick");
  const { character } = await gm.post("characters", { name: "The Strangler", hidden: true });
  const tab = await world.join(gm);
  await ann.move("cross-the-line", { extraAdvantage: 1, extraCalamity: 2, dice: [5, 6, 6] });
  const asked = (await gm.get("")).prompts.find(({ options }) =>
    options?.some(({ key }) => key === character.id),
  );

  const { play } = await gm.post(`prompts/${asked.id}/answer`, { options: [character.id] });

  assert.match(play.summary, /Strangler/);
  await until(() => tab.window("Movekeeper").text.includes(play.summary));
  await world.settle();
  assert.ok(world.chat[0].text.includes(play.publicSummary));
  assert.doesNotMatch(world.traffic, /Strangler/);
});

test("what a secret play writes on a sheet stays out of chat when open play goes on", async (t) => {
  const { world, gm, ann, bo } = await seated(t);
  await ann.edit({ sheet: { witch: { demon: "DEATH" }, spells: ["DIVINATION"] } });
  const tab = await world.join(gm);
  const secretly = { audience: "GM_AND_ME", dice: [10, 10], note: "at midnight" };

  await ann.move("seal-a-pact", { terms: "My firstborn", ...secretly });
  const cast = await ann.move("cast-a-spell", { spell: "DIVINATION", ...secretly });
  await ann.post(`prompts/${cast.prompts[0].id}/answer`, { options: ["attention"] });
  await bo.move("deceive", { targetId: ann.characterId });

  await until(() => world.chat.length && tab.window("Movekeeper").text.includes("firstborn"));
  await world.settle();
  assert.match(JSON.stringify((await gm.get("")).prompts), /Divination/);
  assert.doesNotMatch(world.traffic, /firstborn|midnight|Divination/);
});

test("users' text is shown as written, and is neither markup nor an enricher", async (t) => {
  const { world, gm, ann } = await seated(t);
  const name = "@everyone <b>Ann</b> **x**";
  const note = `[[/r 1d6]] [[1d6]] @UUID[Actor.a]{x} &Reference[x] https://example.com <img src=x> &#91;`;
  await ann.edit({ name, sheet: { grit: 1 } });
  const [, tab] = [await world.join(gm), await world.join(ann)];

  await ann.move("deceive", { dice: [4, 4], note });

  const { element, text, content, speaker } = await until(() => world.chat[0]);
  assert.ok(text.includes(name) && text.includes(note));
  assert.equal(element.querySelector("b, img"), null);
  assert.doesNotMatch(speaker.alias, /[<>]/);
  // Foundry looks for inline rolls in the source, and for every enricher in each text node.
  assert.doesNotMatch(content, /\[\[/);
  for (const walk = document.createTreeWalker(element, 4); walk.nextNode();) {
    assert.doesNotMatch(walk.currentNode.data, /\[\[|[@&]\w|:\/\//);
  }
  for (const window of [await until(() => tab.window(name)), await tab.desk()]) {
    assert.ok(window.text.includes(name));
    assert.equal(window.element.querySelector("b, img"), null);
  }
});

test("a token stays in its browser, goes only where it was meant to, and can be forgotten", async (t) => {
  const { world, gm, ann } = await seated(t);
  await world.join(gm);
  const tab = await world.join({ ...ann, url: ` ${ann.url}/ `, token: `${ann.token} ` });
  const kept = () => JSON.stringify([...tab.browser.storage]);
  await flush(world, ann);
  assert.ok(kept().includes(ann.token));
  assert.ok(![ann, gm].some(({ token }) => world.traffic.includes(token)));

  world.settings.get("binding").url = `${ann.url}/elsewhere`;
  const again = await world.open(tab.browser);
  await again.connected();
  assert.ok(
    again.requests.every(({ url }) => url.startsWith(`${ann.url}/v1/`) && !url.includes(ann.token)),
  );
  const nextUser = await world.open({ ...tab.browser, user: "Cy" });
  await world.settle();
  assert.deepEqual(nextUser.requests, []);

  (await tab.desk()).press("Disconnect and forget my token");
  await until(() => !kept().includes(ann.token));
});

test("a sign-in that fails says why and keeps nothing", async (t) => {
  const { world, gm, ann } = await seated(t);
  const elsewhere = await seated(t);
  await world.join(gm);
  const tab = await world.open({ user: "Ann", isGM: false, storage: new Map() });
  const refused = async (url, token, why) => {
    const desk = await tab.signIn(url, token);
    await until(() => why.test(desk.problem));
  };

  await refused("movekeeper.example", ann.token, /must start with/);
  assert.deepEqual(tab.requests, []);
  await refused(ann.url, "wrong", /token/);
  await refused(ann.url, elsewhere.ann.token, /another Movekeeper campaign/);
  tab.network = unreachable;
  await refused(ann.url, ann.token, /MOVEKEEPER_CORS_ORIGINS/);
  assert.equal(tab.browser.storage.size, 0);
});

test("a revoked token ends the connection, and the user is told", async (t) => {
  const { world, gm, ann } = await seated(t);
  const tab = await world.join(ann);
  const { tokens } = await gm.get(`members/${ann.memberId}/tokens`);

  await gm.delete(`members/${ann.memberId}/tokens/${tokens[0].id}`);

  assert.match(await until(() => tab.warnings[0]), /revoked/);
  await world.settle();
  assert.equal((await tab.desk()).inputs("token").length, 1);
  assert.equal(tab.requests.filter(({ url }) => url.includes("/stream")).length, 1);
});
