// A client for Movekeeper, by REST and by GraphQL.
import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import createClient from "openapi-fetch";
import type { paths } from "./generated/rest.js";
import { ask, type Variables } from "./graphql.js";
import { newKey, sendPatiently, type Fetch } from "./retries.js";
import { follow, refusedBy, type Place, type Problem } from "./stream.js";

export type { components, paths } from "./generated/rest.js";
export { accepted } from "./graphql.js";
export { Refused } from "./retries.js";
export type { LiveCommit, Place, Problem } from "./stream.js";

export interface Options {
  /** A member's token, or an API key. */
  token?: string;
  /** With a GM's token, the id of the member to act and see as. */
  actAs?: string;
  /** The game whose own GraphQL schema to use. */
  game?: string;
  /** How many more times a request may be sent. */
  retries?: number;
  fetch?: Fetch;
}

/** Speaks for one token. `Paths` may be generated from one game's OpenAPI document. */
export function connect<Paths extends object = paths>(server: string, options: Options = {}) {
  const { token, actAs, game, retries = 5, fetch: send = (request) => fetch(request) } = options;
  const baseUrl = server.replace(/\/+$/, "");
  const headers: Record<string, string> = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(actAs && { "Act-As": actAs }),
  };
  const at = (path: string) => ({ url: baseUrl + path, headers, send, retries });

  function sendWithKey(request: Request) {
    if (request.method !== "GET" && !request.headers.has("Idempotency-Key")) {
      request.headers.set("Idempotency-Key", newKey());
    }
    return sendPatiently(request, send, retries);
  }

  return {
    headers,
    rest: createClient<Paths>({ baseUrl, headers, fetch: sendWithKey }),

    graphql<Data, Given extends Variables>(
      document: TypedDocumentNode<Data, Given>,
      variables: NoInfer<Given>,
    ): Promise<Data> {
      return ask(at(game ? `/graphql/${game}` : "/graphql"), document, variables);
    },

    /** Each commit after a version, once and in order, until you stop or it throws `Refused`. */
    stream(after: Place, signal?: AbortSignal) {
      const campaignId = token?.split("_")[1];
      if (!campaignId) throw new Error("This client has no member's token, and so no campaign.");
      return follow(at(`/v1/campaigns/${campaignId}/stream`), after, signal);
    },
  };
}

/** Throws if a REST call was refused, and otherwise gives its reply. */
export function dataOf<Data>(reply: { data?: Data; error?: Problem; response: Response }): Data {
  if (reply.response.ok) return reply.data as Data;
  if (reply.error?.code) throw refusedBy(reply.error);
  throw new Error(`${reply.response.url} was answered with the status ${reply.response.status}.`);
}
