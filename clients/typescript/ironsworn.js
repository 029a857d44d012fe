// `node ironsworn.js [SERVER] [FOLDER]` types the Ironsworn example by the schema that a server
// has for that game. Then it compiles the example and runs it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildClientSchema, getIntrospectionQuery, printSchema } from "graphql";
import { typesFor } from "./codegen.js";

const [server = "http://127.0.0.1:8000", folder = "examples/ironsworn"] = process.argv.slice(2);

const query = new URLSearchParams({ query: getIntrospectionQuery() });
const { data, errors } = await (await fetch(`${server}/graphql/ironsworn?${query}`)).json();
if (!data) throw new Error(`The server gave no schema: ${JSON.stringify(errors)}`);
const operations = readFileSync(`${folder}/operations.graphql`, "utf8");
const types = await typesFor(printSchema(buildClientSchema(data)), operations);
mkdirSync(`${folder}/generated`, { recursive: true });
writeFileSync(`${folder}/generated/graphql.ts`, types);

const node = (...words) => execFileSync(process.execPath, words, { cwd: folder, stdio: "inherit" });
node(fileURLToPath(new URL("compile.js", import.meta.url)));
node("dist/play.js", server);
