import { baseOf, type Graph, type NodeId, nodeRank } from "@fovea/graph";
import { hashText } from "@fovea/model";

/** Something in a text that points straight at the repository. */
export interface Clue {
  /** A `frame` is a path with a line. */
  readonly kind: "frame" | "path" | "name";
  readonly node: NodeId;
  readonly line?: number;
  /** How many places it could mean. */
  readonly among: number;
  /** For a frame, how many of the repository's frames are nearer to the fault. */
  readonly depth: number;
}

/** A name or path that fits more places than this points at none. */
const MAX_AMONG = 4;
/** A run of the characters of paths, and a line number as Node, Python, .NET, tsc, PHP or a forge's link gives it. */
const PLACE = /([\p{L}\d_@$+~./\\[\]-]+)(?:(?::|", line |:line |\(| on line |#L)(\d+))?/gu;
const DEPENDENCY_FOLDER = /^(?:node_modules|site-packages|dist-packages|vendor|gems|registry)$|@v\d/;
const NAME = /[\p{L}_$][\p{L}\d_$]*(?:(?:\)?\.|::|#|->)[\p{L}_$][\p{L}\d_$]*)*/gu;
const SEVERAL_PARTS = /[\p{L}\d]_+[\p{L}\d]|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}/u;

export const findClues = (graph: Graph, text: string): Clue[] => [...places(graph, text), ...names(graph, text)];

function places(graph: Graph, text: string): Clue[] {
  const written = [...text.matchAll(PLACE)].flatMap(([, run = "", line]) => {
    const segments = run.split(/[/\\]/).filter((segment) => segment !== "" && segment !== ".");
    const last = segments.pop()?.replace(/[.\]]$/, "") ?? "";
    return last.includes(".") || segments.length > 0 ? [{ segments: [...segments, last], line }] : [];
  });
  if (written.length === 0) return [];
  if (text.includes("most recent call last")) written.reverse();

  const byName = new Map<string, number[]>(written.map(({ segments }) => [segments.at(-1)!, []]));
  for (const [file, path] of graph.paths.entries()) byName.get(baseOf(path))?.push(file);
  const clues: Clue[] = [];
  const seen = new Set<string>();
  let depth = 0;
  for (const { segments, line } of written) {
    if (seen.size === seen.add(`${segments.join("/")}:${line}`).size) continue;
    const files = filesEndingIn(graph, byName.get(segments.at(-1)!)!, segments);
    if (files.length === 0 || files.length > MAX_AMONG) continue;
    const among = files.length;
    for (const file of files)
      clues.push(
        // A line past the end is from another version of the file.
        line === undefined || Number(line) > graph.endLine(graph.fileNode(file))
          ? { kind: "path", node: graph.fileNode(file), among, depth: 0 }
          : { kind: "frame", node: graph.nodeAt(file, Number(line)), line: Number(line), among, depth },
      );
    depth += Number(line !== undefined);
  }
  return clues;
}

/** A trace comes from another machine, so only the end of its paths can be compared. */
function filesEndingIn(graph: Graph, namesakes: readonly number[], written: readonly string[]): number[] {
  const dependency = written.findLastIndex((segment) => DEPENDENCY_FOLDER.test(segment));
  const fits = namesakes.map((file) => {
    const own = graph.paths[file]!.split("/");
    let shared = 0;
    while (shared < own.length && own.at(-1 - shared) === written.at(-1 - shared)) shared++;
    // In a dependency, the package's name must agree too: its `lib/index.js` is not ours.
    const needed = dependency >= 0 ? Math.max(2, written.length - dependency - 1) : Math.min(2, own.length);
    return shared >= Math.min(needed, written.length) ? shared + Number(shared === own.length) / 2 : 0;
  });
  const best = fits.reduce((a, b) => Math.max(a, b), 0);
  return namesakes.filter((_, at) => best > 0 && fits[at] === best);
}

/** The definitions that the text names as code: in several parts, qualified, called or in backticks. */
function names(graph: Graph, text: string): Clue[] {
  // From each name as it is written, with its owner if it has one, to its last part.
  const chains = new Map<string, string>();
  for (const { 0: chain, index } of text.matchAll(NAME)) {
    const [before, after] = [text.charAt(index - 1), text.slice(index + chain.length, index + chain.length + 2)];
    if (/[/\\]/.test(before) || /^[/\\]/.test(after)) continue;
    const parts = chain.split(/\)?\.|::|#|->/);
    const isMarked = parts.length === 1 && (before === "`" || after === "()");
    for (const [at, name] of parts.entries()) {
      if (isMarked || SEVERAL_PARTS.test(name)) chains.set(name, name);
      if (at > 0) chains.set(`${parts[at - 1]}.${name}`, name);
    }
  }
  if (chains.size === 0) return [];

  const byHash = new Map<number, NodeId[]>([...chains.values()].map((name) => [hashText(name), []]));
  const hashes = graph.tables.nodes.name;
  for (let node = 0, end = graph.fileNode(graph.fileCount); node < end; node++) byHash.get(hashes[node]!)?.push(node);
  const definitions = new Map<string, NodeId[]>();
  for (const name of new Set(chains.values())) {
    definitions.set(name, []);
    for (const node of byHash.get(hashText(name))!) {
      if (graph.name(node) !== name) continue;
      definitions.get(name)!.push(node);
      const qualified = graph.qualifiedName(node).split(".").slice(-2).join(".");
      if (qualified !== name && !definitions.get(qualified)?.push(node)) definitions.set(qualified, [node]);
    }
  }

  const tierOf = (node: NodeId): number =>
    2 * nodeRank(graph, node) + Number(graph.kind(node) === "field" || graph.has(node, "local"));
  return [...chains.keys()].flatMap((written) => {
    const nodes = definitions.get(written) ?? [];
    const tier = nodes.reduce((least, node) => Math.min(least, tierOf(node)), Infinity);
    const best = nodes.filter((node) => tierOf(node) === tier);
    return best.length > MAX_AMONG ? [] : best.map((node) => ({ kind: "name", node, among: best.length, depth: 0 }));
  });
}
