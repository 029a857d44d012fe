// Typed GraphQL operations by HTTP.
import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import { getOperationAST, Kind, print, type DocumentNode } from "graphql";
import { WITHOUT_KEYS } from "./generated/mutations.js";
import { newKey, parsed, PASSING_CODES, Refused, sendPatiently, type Fetch } from "./retries.js";

export type Variables = Record<string, unknown>;
type Cause = { code?: string; field?: string | null; retryAfter?: number | null };
type Reply<Data> = { data?: Data | null; errors?: { message: string; extensions?: Cause }[] };

/** Puts a key in each mutation's input. It is safe to repeat only if each has one of its own. */
function withKeys(document: DocumentNode, given: Variables) {
  const operation = getOperationAST(document);
  if (operation?.operation !== "mutation") return { variables: given, repeatable: true };
  const inputs: (string | undefined)[] = [];
  for (const each of operation.selectionSet.selections) {
    const field = each.kind === Kind.FIELD ? each : undefined;
    if (field && WITHOUT_KEYS.includes(field.name.value)) continue;
    const input = field?.arguments?.[0]?.value;
    inputs.push(input?.kind === Kind.VARIABLE ? input.name.value : undefined);
  }
  const variables = { ...given };
  let repeatable = true;
  for (const name of inputs) {
    if (name && inputs.indexOf(name) === inputs.lastIndexOf(name)) {
      const input = given[name] as Variables | null | undefined;
      variables[name] = { ...input, idempotencyKey: input?.idempotencyKey ?? newKey() };
    } else {
      repeatable = false;
    }
  }
  return { variables, repeatable };
}

function waitAskedIn(body: ArrayBuffer): number | undefined {
  const text = new TextDecoder().decode(body);
  if (!PASSING_CODES.some((code) => text.includes(code))) return undefined;
  const { data, errors = [] } = parsed<Reply<Record<string, Cause | null>>>(text);
  const causes = [...errors.map((error) => error.extensions), ...Object.values(data ?? {})];
  const passing = causes.find((cause) => PASSING_CODES.includes(cause?.code ?? ""));
  return passing ? (passing.retryAfter ?? 0) : undefined;
}

export async function ask<Data, Given extends Variables>(
  target: { url: string; headers: Record<string, string>; send: Fetch; retries: number },
  document: TypedDocumentNode<Data, Given>,
  given: Given,
): Promise<Data> {
  const { variables, repeatable } = withKeys(document, given);
  const request = new Request(target.url, {
    method: "POST",
    headers: { ...target.headers, "Content-Type": "application/json" },
    body: JSON.stringify({ query: print(document), variables }),
  });
  const retries = repeatable ? target.retries : 0;
  const response = await sendPatiently(request, target.send, retries, waitAskedIn);
  if (!response.headers.get("Content-Type")?.startsWith("application/json")) {
    throw new Error(`${target.url} was answered with the status ${response.status}.`);
  }
  const { data, errors: [error] = [] } = parsed<Reply<Data>>(await response.text());
  // A mutation's own refusal is in its data. An error beside that is a link's, after the commit.
  if (data && (!error || getOperationAST(document)?.operation === "mutation")) return data;
  const { code = "INTERNAL_ERROR", field } = error?.extensions ?? {};
  throw new Refused(code, error?.message ?? "The reply has no data.", field);
}

type Refusal = {
  __typename: "Refusal";
  code?: string;
  message?: string;
  field?: string | null;
  toVersion?: number | null;
};

/** Throws if a mutation was refused, and otherwise narrows its reply to the result. */
export function accepted<Reply extends { __typename: string }>(reply: Reply) {
  if (reply.__typename !== "Refusal") return reply as Exclude<Reply, { __typename: "Refusal" }>;
  const { code = "REFUSED", message = "", field, toVersion } = reply as Refusal;
  throw new Refused(code, message, field, toVersion);
}
