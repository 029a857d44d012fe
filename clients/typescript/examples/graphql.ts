// Plays a move by GraphQL, answers its prompts, and follows the campaign's commits.
import { print } from "graphql";
import { CloseCode, createClient } from "graphql-ws";
import { accepted, connect } from "movekeeper-client";
import WebSocket from "ws";
import {
  AnswerPromptDocument,
  CommitsDocument,
  CreateCampaignDocument,
  CreateCharacterDocument,
  FaceDangerDocument,
  type CommitsSubscription,
} from "./generated/graphql.js";

const url = process.argv[2] ?? "http://127.0.0.1:8000";

const { createCampaign } = await connect(url).graphql(CreateCampaignDocument, {
  input: { name: "The Bell Foundry", game: "blightburg" },
});
const gm = connect(url, { token: accepted(createCampaign).token });

const { createCharacter } = await gm.graphql(CreateCharacterDocument, {
  input: { name: "Aldo", sheet: { stats: { might: 2 } } },
});
const { character, version } = accepted(createCharacter);

// Dice rolled by hand, for a partial hit. Leave `dice` out and the server rolls.
const { blightburgFaceDanger } = await gm.graphql(FaceDangerDocument, {
  input: { characterId: character.id, stat: "MIGHT", dice: [3, 4] },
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
  const { answerPrompt } = await gm.graphql(AnswerPromptDocument, {
    input: { promptId: prompt.id, options: [option.key] },
  });
  result = accepted(answerPrompt);
}

const socket = createClient({
  url: `${url.replace(/^http/, "ws")}/graphql`,
  webSocketImpl: WebSocket,
  connectionParams: gm.headers,
  // Trying again cannot mend a token that was refused.
  shouldRetry: (why) => (why as { code?: number }).code !== CloseCode.Forbidden,
});
// On reconnecting, graphql-ws sends this same object again. Keeping it current is what resumes.
const cursor: { after: number; afterTag?: string } = { after: version };
const subscription = { query: print(CommitsDocument), variables: cursor };
for await (const { data, errors } of socket.iterate<CommitsSubscription>(subscription)) {
  if (!data) throw new Error(JSON.stringify(errors));
  const commit = data.commits;
  Object.assign(cursor, { after: commit.version, afterTag: commit.tag });
  console.log(`Commit ${commit.version}: ${commit.summary}`);
  for (const event of commit.events) {
    if (event.__typename === "OutcomeSettled") console.log(`Outcome: ${event.outcome}`);
  }
  if (commit.version >= result.version) break;
}
