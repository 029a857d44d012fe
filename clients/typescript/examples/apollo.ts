// Apollo Client with persisted queries, and a cache that knows the schema.
import { createHash } from "node:crypto";
import { ApolloClient, HttpLink, InMemoryCache } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { cacheOptions, type Description } from "movekeeper-client/apollo";

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

export function apolloClient(http: HttpLink.Options, description?: Description) {
  return new ApolloClient({
    cache: new InMemoryCache(cacheOptions(description)),
    link: new PersistedQueryLink({ sha256, useGETForHashedQueries: true }).concat(new HttpLink(http)),
  });
}
