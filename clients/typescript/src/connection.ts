// Typed calls to the GraphQL API: queries and mutations by HTTP, subscriptions by WebSocket.
import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import { print, type FormattedExecutionResult } from "graphql";
import { CloseCode, createClient } from "graphql-ws";
import WebSocket from "ws";
import type { RefusedFragment } from "./generated/graphql.js";

type Variables = Record<string, unknown>;
type Refusal = { __typename: "Refusal" } & RefusedFragment;

export function connect(url: string, token?: string) {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};

  async function send<Data, Given extends Variables>(
    operation: TypedDocumentNode<Data, Given>,
    variables: NoInfer<Given>,
  ): Promise<Data> {
    const response = await fetch(`${url}/graphql`, {
      method: "POST",
      headers: { ...headers, "Content-Type": "application/json" },
      body: JSON.stringify({ query: print(operation), variables }),
    });
    return dataOf((await response.json()) as FormattedExecutionResult<Data>);
  }

  async function* follow<Data, Given extends Variables>(
    operation: TypedDocumentNode<Data, Given>,
    variables: NoInfer<Given>,
  ): AsyncGenerator<Data> {
    const client = createClient({
      url: `${url.replace(/^http/, "ws")}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: headers,
      // Trying again cannot mend a token that was refused.
      shouldRetry: (why) => (why as { code?: number }).code !== CloseCode.Forbidden,
    });
    for await (const reply of client.iterate<Data>({ query: print(operation), variables })) {
      yield dataOf(reply);
    }
  }

  return { send, follow };
}

function dataOf<Data>(reply: FormattedExecutionResult<Data, unknown>): Data {
  if (!reply.data || reply.errors) throw new Error(JSON.stringify(reply));
  return reply.data;
}

/** Throws if a mutation was refused, and otherwise narrows its reply to the result. */
export function accepted<Reply extends { __typename: string }>(reply: Reply) {
  if (isRefusal(reply)) throw new Error(`${reply.code}: ${reply.message}`);
  return reply as Exclude<Reply, Refusal>;
}

function isRefusal(reply: { __typename: string }): reply is Refusal {
  return reply.__typename === "Refusal";
}
