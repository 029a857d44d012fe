// Plays Ironsworn alone, with the types of that game's own schema.
import { accepted, connect } from "movekeeper-client";
import {
  AnswerPromptDocument,
  CreateCampaignDocument,
  CreateCharacterDocument,
  FaceDangerDocument,
  StandingDocument,
  SwearAnIronVowDocument,
  type PlayedFragment,
} from "./generated/graphql.js";

const url = process.argv[2] ?? "http://127.0.0.1:8000";
const game = "ironsworn";

const { createCampaign } = await connect(url, { game }).graphql(CreateCampaignDocument, {
  input: { name: "The Frozen Ford", game },
});
const me = connect(url, { game, token: accepted(createCampaign).token });

const { createCharacter } = await me.graphql(CreateCharacterDocument, {
  input: { name: "Sunniva", sheet: { edge: 2, heart: 3, iron: 1, shadow: 1, wits: 2 } },
});
const created = accepted(createCharacter);
const characterId = created.character.id;

/** Takes the first option of each prompt, until the play is over. */
async function finish(result: PlayedFragment): Promise<PlayedFragment> {
  const prompt = result.prompts[0];
  if (!prompt) return result;
  const options = prompt.options?.slice(0, 1).map((option) => option.key);
  const { answerPrompt } = await me.graphql(AnswerPromptDocument, {
    input: { promptId: prompt.id, options },
  });
  return finish(accepted(answerPrompt));
}

// Dice rolled by hand: the action die, then the challenge dice. Left out, the server rolls them.
const { ironswornSwearAnIronVow } = await me.graphql(SwearAnIronVowDocument, {
  input: { characterId, name: "Find my sister", rank: "EPIC", dice: [5, 2, 7] },
});
const vow = await finish(accepted(ironswornSwearAnIronVow));

const { ironswornFaceDanger } = await me.graphql(FaceDangerDocument, {
  input: { characterId, stat: "EDGE", dice: [6, 3, 4] },
});
const danger = await finish(accepted(ironswornFaceDanger));

for await (const commit of me.stream(created)) {
  console.log(commit.summary);
  if (commit.version >= danger.version) break;
}

const { character } = await me.graphql(StandingDocument, { characterId });
const { health, momentum } = character.sheet;
console.log(`${vow.play?.outcome}, then ${danger.play?.outcome}.`);
console.log(`${character.name} has ${health} health and ${momentum} momentum.`);
