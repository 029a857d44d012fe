// Types for some GraphQL operations, as GraphQL Code Generator makes them.
import { codegen } from "@graphql-codegen/core";
import * as typedDocumentNode from "@graphql-codegen/typed-document-node";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse } from "graphql";

export const typesFor = (schema, text) =>
  codegen({
    filename: "graphql.ts",
    schema: parse(schema),
    documents: [{ document: parse(text) }],
    plugins: [{ operations: {} }, { typedDocumentNode: {} }],
    pluginMap: { operations, typedDocumentNode },
    config: {
      scalars: { DateTime: "string", JSON: "Record<string, unknown>" },
      strictScalars: true,
      useTypeImports: true,
    },
  });
