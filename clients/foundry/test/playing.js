import assert from "node:assert/strict";
import { test } from "node:test";
import { seated, unreachable } from "./table.js";
import { until } from "./world.js";

const posts = (tab) => tab.requests.filter(({ method }) => method === "POST");
const closed = (tab, window) => until(() => !tab.windows.has(window));
const asking = (tab, name) =>
  until(() => [...tab.windows].find((window) => window.inputs(name).length));

test("a player links an actor, and makes a move from its form", async (t) => {
  const { world, ann, bo } = await seated(t);
  world.addActor("annActor", "Annie");
  const tab = await world.join(ann);

  tab.rightClick("annActor", "Menu.Move");
  const link = await until(() => tab.window("Link Annie"));
  assert.doesNotMatch(link.text, /Bo/);
  link.fill({ id: ann.characterId }).submit();
  const window = await until(() => tab.window("A move for Ann"));
  assert.match(window.fill({ move: "poison" }).problem, /\w/);
  window.fill({ move: "oppose", targetId: bo.characterId, stat: "WILL", note: "Mine!" });
  window.submit();

  await closed(tab, window);
  const { commits } = await ann.get("log?order=DESC&limit=1");
  const play = await ann.get(`plays/${commits[0].events[0].playId}`);
  assert.deepEqual([play.move, play.targetIds, play.note], ["oppose", [bo.characterId], "Mine!"]);
  assert.equal((await until(() => world.chat[0])).speaker.actor, "annActor");
});

test("an externalId links an actor, and a move's choices come from the sheet", async (t) => {
  const { world, gm, ann } = await seated(t, "the-quick");
  world.addActor("annActor", "Annie");
  await gm.patch("", { settings: { enteredDice: "GM" } });
  await ann.edit({ externalId: "annActor", sheet: { concept: "Courier", flaw: "Reckless" } });
  const tab = await world.join(ann);

  tab.rightClick("annActor", "Menu.Move", 14);
  const window = (await until(() => tab.window("A move for Ann"))).fill({ move: "try" });
  assert.deepEqual(
    window.inputs("invoke").map((box) => box.value),
    ["Courier", "Reckless"],
  );
  assert.deepEqual(window.inputs("dice"), []);
  window.fill({ invoke: ["Reckless"], extraCalamity: "2" }).submit();

  assert.equal((await until(() => world.chat[0])).roll.formula, "1d6[Aspect] + 2d6[Calamity]");
});

for (const game of ["blightburg", "the-quick"]) {
  test(`every move of ${game} that can be played has a plain input for all that it needs`, async (t) => {
    const { world, gm, ann } = await seated(t, game);
    const catalogue = await gm.get("game");
    const now = (await gm.get(`characters/${ann.characterId}/moves`)).moves.filter(
      (move) => move.playable,
    );
    const window = await (await world.join(gm)).moveWindow("Ann", now[0].key);

    assert.ok(now.length > 4);
    for (const { key } of now) {
      const { inputSchema } = [...catalogue.moves, ...catalogue.followUps].find(
        (move) => move.key === key,
      );
      window.fill({ move: key });
      for (const name of [
        ...inputSchema.required.filter((each) => each !== "characterId"),
        "note",
        "audience",
      ]) {
        assert.ok(window.inputs(name).length, `${key} lacks ${name}`);
      }
    }
  });
}

test("lost replies, double clicks and trying again make one roll and charge stress once", async (t) => {
  const { world, ann } = await seated(t);
  const tab = await world.join(ann);
  const window = (await tab.moveWindow("Ann", "deceive")).fill({ dice: "1, 2" });
  tab.network = async (url, init) => {
    const response = await fetch(url, init);
    return init.method === "POST" ? unreachable() : response;
  };

  window.submit();
  window.submit();
  await until(() => /safe to try again/.test(window.problem));
  tab.network = fetch;
  window.submit();

  await closed(tab, window);
  await until(() => world.chat.length);
  await world.settle();
  assert.equal(posts(tab).length, 5);
  assert.deepEqual([(await ann.sheet()).stress, world.creations.length], [1, 1]);

  (await tab.moveWindow("Ann", "deceive")).fill({ dice: "1, 2" }).submit();
  await until(async () => (await ann.sheet()).stress === 2);
});

test("a prompt opens for whoever is asked, and a wrong answer can be put right", async (t) => {
  const { world, gm, ann, bo } = await seated(t);
  await ann.edit({ sheet: { witch: { demon: "LUST" }, spells: ["ILLUSION"] } });
  const [gms, anns, bos] = [await world.join(gm), await world.join(ann), await world.join(bo)];

  await ann.move("cast-a-spell", { spell: "ILLUSION", dice: [5, 5] });
  const window = await asking(anns, "options");
  window.fill({ options: ["strain"] }).submit();
  await until(() => /Pick exactly 2/.test(window.problem));
  assert.deepEqual([gms.windows.size, bos.windows.size], [0, 0]);
  window.fill({ options: ["strain", "attention"] }).submit();

  await closed(anns, window);
  assert.deepEqual((await ann.get("")).prompts, []);
});

test("a prompt survives a reload, and closes when somebody else answers it", async (t) => {
  const { world, gm, ann } = await seated(t);
  await ann.edit({ sheet: { grit: 2 } });
  const [gms, first] = [await world.join(gm), await world.join(ann)];
  first.close();
  const { prompts } = await ann.move("deceive", { dice: [4, 4] });

  const anns = await world.open(first.browser);
  const window = await asking(anns, "number");
  assert.deepEqual([window.inputs("number")[0].max, /Cancel/.test(window.text)], ["2", false]);
  const desk = await gms.desk();
  await until(() => desk.text.includes(prompts[0].question));
  desk.press(prompts[0].question);
  (await asking(gms, "number")).fill({ number: "0" }).submit();

  await closed(anns, window);
  assert.deepEqual(await ann.sheet().then(({ grit, stress }) => [grit, stress]), [2, 1]);
});

test("an answer that comes second closes its window with the reason", async (t) => {
  const { world, gm, ann } = await seated(t);
  await ann.edit({ sheet: { grit: 2 } });
  const tab = await world.join(ann);
  const { prompts } = await ann.move("deceive", { dice: [4, 4] });
  const window = await asking(tab, "number");
  tab.network = (url, init) => (url.includes("/stream") ? unreachable() : fetch(url, init));
  tab.dropConnections();
  await gm.post(`prompts/${prompts[0].id}/answer`, { number: 0 });

  window.fill({ number: "1" }).submit();

  await closed(tab, window);
  assert.match(tab.warnings[0], /not open/);
});

test("fields and dice are drawn from the prompt's shape", async (t) => {
  const { world, ann, bo } = await seated(t);
  const [anns, bos] = [await world.join(ann), await world.join(bo)];

  await ann.move("fight", { targetId: bo.characterId, dice: [] });
  (await asking(bos, "fields.advantage"))
    .fill({ options: ["might"], "fields.advantage": true })
    .submit();
  const window = await asking(anns, "dice.0");
  assert.match(window.text, /3d10/);
  for (const [faces, why] of [
    ["9 9", /type 3 of them/],
    ["9 nine 2", /whole numbers/],
  ]) {
    window.fill({ "dice.0": faces }).submit();
    await until(() => why.test(window.problem));
  }
  window.fill({ "dice.0": "9 8 2" }).submit();

  const roll = await until(() => world.chat[0].roll);
  assert.deepEqual([roll.formula, roll.total], ["3d10kl2", 10]);
});

test("the GM answers with text, or cancels the play", async (t) => {
  const { world, gm, ann } = await seated(t, "the-quick");
  const tab = await world.join(gm);
  const dig = () => ann.move("dig-deeper", { extraAdvantage: 1, dice: [6] });

  await dig();
  const window = await asking(tab, "text");
  window.fill({ text: "Wet footprints" }).submit();
  await closed(tab, window);
  await dig();
  (await asking(tab, "text")).press("Cancel the play");

  await until(() => /Cancelled/.test(world.chat[1].text));
  assert.deepEqual(
    (await ann.get("")).clues.map(({ text }) => text),
    ["Wet footprints"],
  );
});

test("a homebrew move that is added during play gets a form", async (t) => {
  const { world, gm, ann } = await seated(t);
  await ann.edit({ sheet: { stats: { insight: 2 } } });
  const tab = await world.join(ann);
  const outcomes = { full: ["A bargain."], partial: ["A fair price."], miss: ["No sale."] };
  const moves = { Haggle: { trigger: "You argue a price.", roll: ["Guile", "Insight"], outcomes } };
  await gm.put("homebrew", { file: JSON.stringify({ format: 1, moves }) });

  (await tab.moveWindow("Ann", "haggle")).fill({ stat: "INSIGHT", dice: "6 6" }).submit();

  const { roll, text } = await until(() => world.chat[0]);
  assert.deepEqual([roll.formula, roll.total], ["2d10 + 2", 14]);
  assert.match(text, /A bargain/);
});

test("a request that leaves the stat open is declined without one, or rolled with one", async (t) => {
  const { world, gm, ann } = await seated(t);
  await ann.edit({ sheet: { stats: { guile: 2 } } });
  const tab = await world.join(ann);

  for (const [answer, told] of [
    [{ options: ["decline"] }, /Ann declines/],
    [{ options: ["roll"], "fields.stat": "GUILE" }, /Guile \+2/],
  ]) {
    await gm.post("moves/face-danger/request", { characterId: ann.characterId });
    const window = await asking(tab, "fields.stat");
    assert.equal(window.inputs("fields.stat")[0].required, false);
    window.fill(answer).submit();
    await closed(tab, window);
    await until(() => world.chat.some(({ text }) => told.test(text)));
  }
});

test("a text that was said aloud is left empty", async (t) => {
  const { world, gm, ann } = await seated(t, "the-quick");
  const tab = await world.join(gm);
  const { play } = await ann.move("dig-deeper", { extraAdvantage: 1, dice: [6] });

  const window = await asking(tab, "text");
  assert.equal(window.inputs("text")[0].required, false);
  window.submit();

  await closed(tab, window);
  assert.equal((await gm.get(`plays/${play.id}`)).status, "DONE");
});

test("namesakes are told apart in lists, titles and chat", async (t) => {
  const { world, gm, bo } = await seated(t);
  await bo.edit({ name: "Ann", sheet: { grit: 1 } });
  world.addActor("actor", "Annie");
  const [gms, bos] = [await world.join(gm), await world.join(bo)];

  gms.rightClick("actor", "Menu.Link");
  assert.match((await until(() => gms.window("Link Annie"))).text, /Ann \(2\)/);
  (await gms.moveWindow("Ann (2)", "deceive")).fill({ dice: "4 4" }).submit();

  await until(() => bos.window("Ann (2)"));
  assert.equal((await until(() => world.chat[0])).speaker.alias, "Ann (2)");
});

test("a note shows once and whole, in chat and among the secrets", async (t) => {
  const { world, ann } = await seated(t);
  const tab = await world.join(ann);

  for (const [at, note] of ["Over the wall", `Over the wall ${"🧱".repeat(200)}`].entries()) {
    await ann.move("deceive", { dice: [9, 9], note });
    const { text } = await until(() => world.chat[at]);
    assert.deepEqual([text.includes(note), text.match(/Over the wall/g).length], [true, 1]);
  }
  await ann.move("deceive", { dice: [9, 9], note: "Under it", audience: "GM_AND_ME" });

  assert.equal((await until(() => tab.window("Movekeeper").text.match(/Under it/g))).length, 1);
});
