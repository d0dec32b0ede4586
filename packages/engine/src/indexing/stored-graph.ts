// A root's latest graph in the cache, one entry for each of its parts. `prefix` starts their keys.
import { decodeGraphPart, encodeGraphPart, type Graph, GRAPH_PARTS, type GraphPart, hasGraphPart } from "@fovea/graph";
import { Cache } from "@fovea/workspace";
import * as Effect from "effect/Effect";

export const ALL_PARTS = Object.keys(GRAPH_PARTS) as GraphPart[];

const read = (key: string): Effect.Effect<Uint8Array | undefined, never, Cache> => Cache.use((cache) => cache.get(key));

/** Its core alone. */
export const loadGraph = (prefix: string): Effect.Effect<Graph | undefined, never, Cache> =>
  Effect.map(read(`${prefix}core`), (bytes) => bytes && decodeGraphPart(bytes));

/** Undefined if the cache no longer has one of the parts for this generation. */
export function withParts(
  prefix: string,
  graph: Graph,
  parts: readonly GraphPart[],
): Effect.Effect<Graph | undefined, never, Cache> {
  const wanted = parts.filter((part) => !hasGraphPart(graph, part));
  return Effect.map(
    Effect.forEach(wanted, (part) => read(prefix + part), { concurrency: 2 }),
    (all) => all.reduce<Graph | undefined>((whole, bytes) => whole && bytes && decodeGraphPart(bytes, whole), graph),
  );
}

export const saveGraph = (prefix: string, graph: Graph): Effect.Effect<void, never, Cache> =>
  Effect.forEach(ALL_PARTS, (part) => Cache.use((cache) => cache.put(prefix + part, ...encodeGraphPart(graph, part))), {
    concurrency: ALL_PARTS.length,
    discard: true,
  });
