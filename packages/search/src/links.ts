import type { Graph } from "@fovea/graph";

/** What a file gets from one that uses it, and from one that it uses. */
const WARMTH = { used: 1, user: 0.5 };

/**
 * One step of heat among some files, each of which starts with its share. A file divides its share by the root of the
 * number of its links, so a hub says little of each. Diffusion over the whole graph ranked files no better.
 */
export function warmthAmong(graph: Graph, shares: ReadonlyMap<number, number>): Map<number, number> {
  const { at, to } = graph.tables.edges;
  const warmth = new Map([...shares.keys()].map((file) => [file, 0]));
  const users = new Map([...shares.keys()].map((file): [number, number[]] => [file, []]));
  for (const [file, share] of shares) {
    const used = new Set(Array.from(to.subarray(at[file], at[file + 1]), (node) => graph.fileOf(node)));
    used.delete(file);
    for (const other of used) {
      if (!shares.has(other)) continue;
      warmth.set(other, warmth.get(other)! + (WARMTH.used * share) / Math.sqrt(used.size));
      users.get(other)!.push(file);
    }
  }
  for (const [file, own] of users)
    for (const user of own)
      warmth.set(user, warmth.get(user)! + (WARMTH.user * shares.get(file)!) / Math.sqrt(own.length));
  return warmth;
}
