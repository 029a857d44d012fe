// Plays a move by REST, and reads a sheet and a refusal, with types from openapi.yaml.
import { connect, dataOf } from "movekeeper-client";

const url = process.argv[2] ?? "http://127.0.0.1:8000";
const { campaign, token } = dataOf(
  await connect(url).rest.POST("/v1/campaigns", {
    body: { name: "The Bell Foundry", game: "blightburg" },
  }),
);
const gm = connect(url, { token });
const params = { path: { campaignId: campaign.id } };

const { character } = dataOf(
  await gm.rest.POST("/v1/campaigns/{campaignId}/characters", {
    params,
    body: { name: "Aldo", sheet: { stats: { might: 2 } } },
  }),
);

const faceDanger = (dice: number[]) =>
  gm.rest.POST("/v1/campaigns/{campaignId}/moves/face-danger", {
    params,
    body: { characterId: character.id, stat: "MIGHT", dice },
  });

const { error } = await faceDanger([1, 11]);
if (error?.code === "INVALID_DICE") console.log(`Refused: ${error.detail}`);

const { play, changes } = dataOf(await faceDanger([1, 2]));
if (play?.roll?.type === "BLIGHTBURG") console.log(`Rolled ${play.roll.total}: ${play.outcome}`);
for (const { name, sheet } of changes.characters) {
  if (sheet.type === "BLIGHTBURG") console.log(`${name} has ${sheet.stress} stress`);
}
