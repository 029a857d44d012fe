// Writes src/generated/ and examples/generated/, from schema/ and openapi.yaml.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSchema, getNamedType } from "graphql";
import openapiTS, { astToString } from "openapi-typescript";
import { typesFor } from "./codegen.js";

const here = (path) => new URL(path, import.meta.url);
const read = (path) => readFileSync(here(path), "utf8");
const write = (path, text) => writeFileSync(here(path), text);

for (const folder of ["dist", "src/generated", "examples/generated"]) {
  rmSync(here(folder), { recursive: true, force: true });
  mkdirSync(here(folder));
}

const schema = read("../../schema/schema.graphql");
const takesKey = ({ args }) => "idempotencyKey" in getNamedType(args[0].type).getFields();
const mutations = Object.values(buildSchema(schema).getMutationType().getFields());
const withoutKeys = mutations.filter((each) => !takesKey(each)).map((each) => each.name);

write("src/generated/rest.ts", astToString(await openapiTS(here("../../openapi.yaml"))));
write(
  "src/generated/mutations.ts",
  `export const WITHOUT_KEYS = ${JSON.stringify(["__typename", ...withoutKeys])};\n`,
);
write(
  "src/generated/apollo.ts",
  `import type { Description } from "../apollo.js";
export const DESCRIPTION: Description = ${read("../../schema/apollo-cache.json")}`,
);
write("examples/generated/graphql.ts", await typesFor(schema, read("examples/operations.graphql")));
