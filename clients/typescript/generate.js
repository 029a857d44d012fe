// Writes src/generated/ from the GraphQL schema and from openapi.yaml.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { codegen } from "@graphql-codegen/core";
import * as typedDocumentNode from "@graphql-codegen/typed-document-node";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse } from "graphql";
import openapiTS, { astToString } from "openapi-typescript";

const here = (path) => new URL(path, import.meta.url);
const read = (path) => readFileSync(here(path), "utf8");

const graphql = await codegen({
  filename: "graphql.ts",
  schema: parse(read("../../schema/schema.graphql")),
  documents: [{ document: parse(read("src/operations.graphql")) }],
  plugins: [{ operations: {} }, { typedDocumentNode: {} }],
  pluginMap: { operations, typedDocumentNode },
  config: {
    scalars: { DateTime: "string", JSON: "Record<string, unknown>" },
    strictScalars: true,
    useTypeImports: true,
  },
});
const rest = await openapiTS(here("../../openapi.yaml"));

mkdirSync(here("src/generated"), { recursive: true });
writeFileSync(here("src/generated/graphql.ts"), graphql);
writeFileSync(here("src/generated/rest.ts"), astToString(rest));
