// Plays a move by REST, and reads a sheet and a refusal, with types from openapi.yaml.
import createClient from "openapi-fetch";
import type { components, paths } from "./generated/rest.js";

type Problem = components["schemas"]["Problem"];

function accepted<Data>({ data, error }: { data?: Data; error?: Problem }): Data {
  if (!data) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";
const { campaign, token } = accepted(
  await createClient<paths>({ baseUrl }).POST("/v1/campaigns", {
    body: { name: "The Bell Foundry", game: "blightburg" },
  }),
);
const gm = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
const params = { path: { campaignId: campaign.id } };

const { character } = accepted(
  await gm.POST("/v1/campaigns/{campaignId}/characters", {
    params,
    body: { name: "Aldo", sheet: { stats: { might: 2 } } },
  }),
);

const faceDanger = (dice: number[]) =>
  gm.POST("/v1/campaigns/{campaignId}/moves/face-danger", {
    params,
    body: { characterId: character.id, stat: "MIGHT", dice },
  });

const { error } = await faceDanger([1, 11]);
if (error?.code === "INVALID_DICE") console.log(`Refused: ${error.detail}`);

const { play, changes } = accepted(await faceDanger([1, 2]));
if (play?.roll?.type === "BLIGHTBURG") console.log(`Rolled ${play.roll.total}: ${play.outcome}`);
for (const { name, sheet } of changes.characters) {
  if (sheet.type === "BLIGHTBURG") console.log(`${name} has ${sheet.stress} stress`);
}
