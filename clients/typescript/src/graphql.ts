// Plays a move by GraphQL, answers its prompts, and follows the campaign's commits.
import { randomUUID } from "node:crypto";
import { accepted, connect } from "./connection.js";
import {
  AnswerPromptDocument,
  CommitsDocument,
  CreateCampaignDocument,
  CreateCharacterDocument,
  FaceDangerDocument,
} from "./generated/graphql.js";

const url = process.argv[2] ?? "http://127.0.0.1:8000";
// With a key, a write whose reply was lost is safe to send again.
const once = () => ({ idempotencyKey: randomUUID() });

const { createCampaign } = await connect(url).send(CreateCampaignDocument, {
  input: { ...once(), name: "The Bell Foundry", game: "blightburg" },
});
const gm = connect(url, accepted(createCampaign).token);

const { createCharacter } = await gm.send(CreateCharacterDocument, {
  input: { ...once(), name: "Aldo", sheet: { stats: { might: 2 } } },
});
const { character, version } = accepted(createCharacter);

// Dice rolled by hand, for a partial hit. Leave `dice` out and the server rolls.
const { blightburgFaceDanger } = await gm.send(FaceDangerDocument, {
  input: { ...once(), characterId: character.id, stat: "MIGHT", dice: [3, 4] },
});
let result = accepted(blightburgFaceDanger);

const roll = result.play?.roll;
if (roll?.__typename === "BlightburgRoll") {
  console.log(`Rolled ${roll.dice.map((die) => die.face).join(" and ")}, for ${roll.total}`);
}

while (result.prompts[0]) {
  const prompt = result.prompts[0];
  const option = prompt.options?.[0];
  if (!option) throw new Error(`This example can only pick an option: ${prompt.question}`);
  console.log(`${prompt.question} ${option.label}`);
  const { answerPrompt } = await gm.send(AnswerPromptDocument, {
    input: { ...once(), promptId: prompt.id, options: [option.key] },
  });
  result = accepted(answerPrompt);
}

// On reconnecting, graphql-ws sends this same object again. Keeping it current is what resumes.
const cursor: { after: number; afterTag?: string } = { after: version };
for await (const { commits: commit } of gm.follow(CommitsDocument, cursor)) {
  Object.assign(cursor, { after: commit.version, afterTag: commit.tag });
  console.log(`Commit ${commit.version}: ${commit.summary}`);
  for (const event of commit.events) {
    if (event.__typename === "OutcomeSettled") console.log(`Outcome: ${event.outcome}`);
  }
  if (commit.version >= result.version) break;
}
