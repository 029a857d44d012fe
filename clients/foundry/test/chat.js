import assert from "node:assert/strict";
import { test } from "node:test";
import { cardOf } from "../../../service/movekeeper/foundry/scripts/cards.js";
import { seated, unreachable } from "./table.js";
import { until } from "./world.js";

const HIT = { dice: [9, 9] };
const results = (term) =>
  term.results.map(({ result, active, discarded }) => [result, active, discarded]);
const notes = (world) =>
  world.chat.map(({ element }) => element.querySelector("blockquote").textContent);

test("a play is a Foundry roll with our faces, the dropped die and each modifier", async (t) => {
  const { world, gm, ann } = await seated(t);
  world.addActor("annActor", "Ann");
  await ann.edit({ externalId: "Actor.annActor", sheet: { stats: { guile: 2 } } });
  await world.join(gm);

  const { play } = await ann.move("deceive", { advantage: true, modifier: -1, dice: [7, 1, 6] });

  const { roll, speaker, text, element } = await until(() => world.chat[0]);
  assert.deepEqual([roll.formula, roll.total, roll.evaluated], ["3d10kh2 + 2 - 1", 14, true]);
  assert.deepEqual(results(roll.terms[0]), [
    [7, true, false],
    [1, false, true],
    [6, true, false],
  ]);
  assert.deepEqual(
    roll.terms.slice(1).map((term) => term.operator ?? term.number),
    ["+", 2, "-", 1],
  );
  assert.ok(roll.terms.every((term) => term.evaluated));
  assert.deepEqual(speaker, { alias: "Ann", actor: "annActor" });
  assert.ok(text.includes(play.publicSummary) && text.includes("Rolled by hand"));
  assert.equal(element.querySelector(".dice-total").textContent, "14");
});

test("a roll in a game that is a file has its bonuses, and its dice by group", async (t) => {
  const { world, gm, ann } = await seated(t, "ironsworn");
  await ann.edit({ sheet: { scores: { edge: 2 } } });
  await world.join(gm);
  await ann.move("face-danger", { stat: "edge", dice: [6, 3, 4] });

  const { roll } = await until(() => world.chat[0]);
  assert.deepEqual([roll.formula, roll.total], ["1d6[Action] + 2d10[Challenge] + 2", 8]);
});

test("a die that is subtracted has a term of its own", () => {
  const formula = (...dice) => {
    const roll = { name: "Damage", dice, total: 0 };
    const play = { id: "a_1-b", publicSummary: "", note: null, roll, rolls: [roll] };
    return cardOf({}, play, 1, undefined).rolls[0].data.formula;
  };
  const [plus, minus] = [false, true].map((subtracted) => ({ sides: 6, face: 3, subtracted }));

  assert.deepEqual([formula(plus, minus), formula(minus)], ["1d6 - 1d6", "0 - 1d6"]);
});

test("a pool shows each kind of die, and its successes as the total", async (t) => {
  const { world, gm, ann } = await seated(t, "the-quick");
  await world.join(gm);

  await ann.move("try", {
    extraAdvantage: 2,
    extraAspect: 1,
    extraCalamity: 1,
    dice: [5, 2, 6, 3],
  });
  await ann.move("try");

  const [{ roll }, noDice] = await until(() => world.chat.length === 2 && world.chat);
  assert.deepEqual([roll.formula, roll.total], ["2d6[Advantage] + 1d6[Aspect] + 1d6[Calamity]", 2]);
  assert.deepEqual(
    roll.terms.flatMap((term) => term.results ?? []).map((die) => die.result),
    [5, 2, 6, 3],
  );
  assert.equal(noDice.roll, null);
});

test("a play with several rolls has a Foundry roll for each, under its name as text", () => {
  const rolled = (name, sides, face) => ({ name, dice: [{ sides, face }], entered: false });
  const rolls = [rolled("Strike", 6, 5), rolled("[[Damage]]", 8, 7)];
  const play = { id: "a_1-b", publicSummary: "", note: null, roll: rolls[0], rolls };

  const [strike, damage] = cardOf({}, play, 1, undefined).rolls;

  assert.deepEqual([strike.data.formula, damage.data.formula], ["1d6", "1d8"]);
  assert.equal(strike.heading, "<h5>Strike</h5>");
  assert.ok(damage.heading.includes("Damage") && !damage.heading.includes("[["));
});

test("one message follows a play as it goes on, is put back and is undone", async (t) => {
  const { world, gm, ann } = await seated(t);
  const before = await ann.edit({ sheet: { grit: 2 } });
  await world.join(gm);
  const shows = (total, pattern) =>
    until(() => world.chat[0].roll.total === total && pattern.test(world.chat[0].text));

  const waiting = await ann.move("deceive", { dice: [4, 4] });
  await shows(8, /Waiting/);
  await ann.post(`prompts/${waiting.prompts[0].id}/answer`, { number: 1 });
  await shows(9, /partial hit/);
  await gm.post("undo", { toVersion: waiting.version });
  await shows(8, /Waiting/);
  await gm.post("undo", { toVersion: before.version });
  await shows(9, /Undone by the GM/);

  assert.equal(world.creations.length, 1);
});

test("each roll is posted once, with two tabs of one GM and two players watching", async (t) => {
  const { world, gm, ann, bo } = await seated(t);
  const first = await world.join(gm);
  await (await world.open(first.browser)).connected();
  await Promise.all([world.join(ann), world.join(bo)]);

  for (const note of ["a", "b", "c"]) {
    await ann.move("deceive", { ...HIT, note });
    await until(() => notes(world).includes(note));
  }
  for (const note of ["d", "e", "f"]) await bo.move("deceive", { ...HIT, note });
  await until(() => world.chat.length === 6);
  await world.settle();

  assert.deepEqual(notes(world), [..."abcdef"]);
  assert.equal(world.writes.length, 6);
});

test("with no GM connected, one of the players posts", async (t) => {
  const { world, ann, bo } = await seated(t);
  await Promise.all([world.join(ann), world.join(bo)]);

  await ann.move("deceive", HIT);

  await until(() => world.chat.length);
  await world.settle();
  assert.equal(world.writes.length, 1);
});

test("when the posting tab is closed in mid-turn, another takes over", async (t) => {
  const { world, gm, ann } = await seated(t);
  const dying = await world.join(gm);
  await world.join(ann, { lease: 200, deference: 400 });
  dying.beforeCreate = () => {
    dying.close();
    dying.socket.emit = () => {};
    throw new Error("The tab is gone");
  };

  await ann.move("deceive", HIT);

  assert.equal((await until(() => world.chat[0])).author, "Ann");
  assert.equal(world.writes.length, 1);
});

test("a reload posts what was missed, and nothing that is old, posted or deleted", async (t) => {
  const { world, gm, ann } = await seated(t);
  await ann.move("deceive", { ...HIT, note: "before the module" });
  const tab = await world.join(gm);
  for (const note of ["deleted", "kept", "undone"]) await ann.move("deceive", { ...HIT, note });
  await until(() => world.chat.length === 3);
  await world.settle();
  tab.close();
  world.messages.delete(world.chat[0]._id);
  await gm.post("undo");
  await ann.move("deceive", { ...HIT, note: "missed" });

  await (await world.open(tab.browser)).connected();
  await world.settle();

  assert.deepEqual(notes(world), ["kept", "undone", "missed"]);
  assert.deepEqual(
    world.chat.map(({ text }) => text.includes("Undone by")),
    [false, true, false],
  );
  assert.equal(world.creations.length, 4);
});

test("a dropped stream resumes where it stopped", async (t) => {
  const { world, gm, ann } = await seated(t);
  const tab = await world.join(gm);
  const { version } = await ann.move("deceive", { ...HIT, note: "a" });
  await until(() => world.chat.length);

  tab.network = unreachable;
  tab.dropConnections();
  for (const note of ["b", "c"]) await ann.move("deceive", { ...HIT, note });
  tab.network = fetch;

  await until(() => world.chat.length === 3);
  await world.settle();
  assert.deepEqual([notes(world), world.writes.length], [["a", "b", "c"], 3]);
  assert.match(tab.requests.at(-1).url, new RegExp(`/stream\\?after=${version}&afterTag=.`));
});

test("a tab that has lost Foundry waits, and does not repeat what was posted meanwhile", async (t) => {
  const { world, gm, ann } = await seated(t);
  const cutOff = await world.join(gm);
  await world.join(ann);
  cutOff.socket.connected = false;

  await ann.move("deceive", HIT);
  await until(() => world.chat.length);
  cutOff.socket.connected = true;
  await world.settle();

  assert.deepEqual(
    world.writes.map(({ tab }) => tab.browser.user),
    ["Ann"],
  );
});

test("a bookmark from before a restored backup does not hide new plays", async (t) => {
  const { world, gm, ann } = await seated(t);
  world.settings.set("binding", { url: gm.url, campaignId: (await gm.get("")).id, version: 900 });
  await world.join(gm);

  await ann.move("deceive", { ...HIT, note: "new" });

  await until(() => notes(world).includes("new"));
});
