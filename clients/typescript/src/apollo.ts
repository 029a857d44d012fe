// What Apollo's `InMemoryCache` must be told of a schema.
import { DESCRIPTION } from "./generated/apollo.js";

/** As `movekeeper game schema GAME --apollo` prints it. */
export interface Description {
  possibleTypes: Record<string, string[]>;
  /** The types that have no identity but as a part of something else. */
  parts: string[];
  /** By type, its lists of parts that each have a `key`. */
  keyedLists: Record<string, string[]>;
}

type Item = Record<string, unknown>;
type Items = readonly Item[] | null | undefined;
type Merging = { mergeObjects: (existing: never, incoming: never) => unknown };
type Policy = {
  merge?: true;
  fields?: Record<string, { merge: typeof mergeByKey }>;
};

/** The new list says which items there are. Each keeps what was known of it before. */
const mergeByKey = (existing: Items, incoming: Items, { mergeObjects }: Merging) =>
  incoming?.map((item) => {
    const same = (other: Item) => item.key != null && other.key === item.key;
    const [known, ...others] = existing?.filter(same) ?? [];
    const isCertain = known && !others.length && incoming.filter(same).length === 1;
    return isCertain ? (mergeObjects(known as never, item as never) as Item) : item;
  }) ?? incoming;

/** For `new InMemoryCache(…)`. With no description, it is for `/graphql`. */
export function cacheOptions({ possibleTypes, parts, keyedLists }: Description = DESCRIPTION) {
  const typePolicies: Record<string, Policy> = {};
  for (const name of parts) typePolicies[name] = { merge: true };
  for (const [name, lists] of Object.entries(keyedLists)) {
    const fields = lists.map((list) => [list, { merge: mergeByKey }] as const);
    typePolicies[name] = { ...typePolicies[name], fields: Object.fromEntries(fields) };
  }
  return { possibleTypes, typePolicies };
}
