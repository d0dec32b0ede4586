import {
  baseOf,
  EDGE_KINDS,
  familyOf,
  folderOf,
  type Graph,
  groupBy,
  hierarchyOf,
  type NodeId,
  literalSites,
  unstoredTies,
} from "@fovea/graph";
import { packOf } from "@fovea/rules";
import { dependentsOf } from "./dependents.ts";

/** Stems that name a place in a folder, not a subject. */
const PLACE_NAMES = new Set(["index", "main", "mod", "lib", "__init__", "test", "tests"]);

/** A test that only loads a table of routes counts as this much further than one that asks for a route. */
const THROUGH_TABLE = 2;
/** A view names its template by the path below such a folder. */
const TEMPLATE_NAME = /(?:^|\/)(?:templates|views)\/(.+)$/;

export interface ReachedTest {
  readonly file: number;
  /** 0 for a test that is itself changed, 1 for one that uses the changed code or is named after its file. */
  readonly distance: number;
  /** It is named after a changed file. */
  readonly named: boolean;
  /** From the test to the change, each depending on the next. Empty if only its name ties it to the change. */
  readonly chain: readonly NodeId[];
}

export interface TestReach {
  /** Nearest first. Never a fixture or a helper. */
  readonly tests: readonly ReachedTest[];
  /** Whether one of those tests depends on this seed. */
  isTested(seed: NodeId): boolean;
}

/** What a file is about, by its name: `price` for `price.ts`, `price.test.ts`, `test_price.py` and `price/index.ts`. */
export function subjectOf(path: string): string {
  const bare = (name: string): string =>
    name.replace(/^test_|(?:[._-](?:tests?|spec)|(?<=.)Tests?)?\.\w+$/g, "").toLowerCase();
  const stem = bare(baseOf(path));
  return PLACE_NAMES.has(stem) && folderOf(path) ? `${baseOf(folderOf(path)).toLowerCase()}` : stem;
}

/** The tests that depend on some nodes, through calls, interfaces and routes, or that are named after their files. */
export function testsReaching(
  graph: Graph,
  seeds: readonly NodeId[],
  counts: (file: number) => boolean = () => true,
): TestReach {
  const { starts, dependents, setUps, routers } = graph.derived("dependents", () => dependentsOf(graph));
  const size = graph.nodeCount + routers.length;
  const distances = new Int32Array(size).fill(-1);
  const previous = new Int32Array(size).fill(-1);
  const queue: NodeId[] = [];
  /** The steps into tables of routes wait until all other ways have been gone. */
  const waiting: (readonly [table: NodeId, from: NodeId])[] = [];
  const dependentsOn = (node: NodeId): NodeId[] => [
    ...dependents.subarray(starts[node], starts[node + 1]),
    ...(graph.data.crowded && node < graph.nodeCount && graph.kind(node) === "method"
      ? unstoredTies(graph, node, "up")
      : []),
  ];
  const visit = (node: NodeId, distance: number, from: NodeId): void => {
    if (distances[node]! >= 0) return;
    distances[node] = distance;
    previous[node] = from;
    queue.push(node);
  };
  const startsOf = (seed: NodeId): NodeId[] =>
    [seed, ...partsOf(graph, seed)].flatMap((node) => [node, setUps.get(node) ?? node]);
  for (const seed of seeds) for (const node of startsOf(seed)) visit(node, 0, -1);
  const chainFrom = (test: NodeId): NodeId[] => {
    const chain: NodeId[] = [];
    for (let node = test; node >= 0; node = previous[node]!) chain.push(routers[node - graph.nodeCount] ?? node);
    return chain;
  };

  const tests = new Map<number, ReachedTest>();
  const tested = new Uint8Array(size);
  const spread = (node: NodeId): void => {
    const [file, distance] = [node < graph.nodeCount ? graph.fileOf(node) : graph.fileCount, distances[node]!];
    if (file < graph.fileCount && graph.roleOf(node) === "test" && counts(file) && !isHelper(graph, file)) {
      tested[node] = 1;
      if (!tests.has(file)) tests.set(file, { file, distance, named: false, chain: chainFrom(node) });
    }
    for (const next of dependentsOn(node))
      if (setUps.has(next) && graph.roleOf(next) !== "test") waiting.push([next, node]);
      else visit(next, distance + 1, node);
  };
  for (let at = 0; at < queue.length; at++) {
    spread(queue[at]!);
    if (at === queue.length - 1)
      for (const [table, from] of waiting.splice(0)) visit(table, distances[from]! + 1 + THROUGH_TABLE, from);
  }
  for (const { file, within, seed } of testsNamingTemplates(graph, seeds))
    if (counts(file) && (tests.get(file)?.distance ?? Infinity) > 1) {
      tests.set(file, { file, distance: 1, named: false, chain: [within, seed] });
      tested[seed] = 1;
    }
  for (const file of namedTests(graph, seeds).filter((test) => counts(test) && !isHelper(graph, test))) {
    const { distance = 1, chain = [] } = tests.get(file) ?? {};
    tests.set(file, { file, distance: Math.min(distance, 1), named: true, chain });
  }

  /** Marks what lies on a way to a test. A search that fails clears all that it met, so none is searched twice. */
  const untested = new Uint8Array(size);
  const isTested = (seed: NodeId): boolean => {
    const met = new Set(startsOf(seed));
    for (const node of met) {
      if (tested[node]) return Boolean((tested[seed] = 1));
      for (const next of dependentsOn(node)) if (!untested[next]) met.add(next);
    }
    for (const node of met) untested[node] = 1;
    return false;
  };
  return {
    tests: [...tests.values()].sort((a, b) => a.distance - b.distance || Number(b.named) - Number(a.named)),
    isTested,
  };
}

function testsNamingTemplates(
  graph: Graph,
  seeds: readonly NodeId[],
): { file: number; within: NodeId; seed: NodeId }[] {
  return [...groupBy(seeds, (seed) => graph.pathOf(seed))].flatMap(([path, [seed]]) => {
    const name = TEMPLATE_NAME.exec(path)?.[1];
    const sites = name ? literalSites(graph, name) : [];
    return sites.flatMap(({ file, within }) => (graph.role(file) === "test" ? [{ file, within, seed: seed! }] : []));
  });
}

function partsOf(graph: Graph, seed: NodeId): NodeId[] {
  if (graph.kind(seed) === "file") return graph.symbolsOf(graph.fileOf(seed));
  return graph.kind(seed) === "method" && graph.has(seed, "abstract") ? hierarchyOf(graph, seed, "down") : [];
}

/** In some languages' test folders, a file that is not named as a test and that others import only supports them. */
const isHelper = (graph: Graph, file: number): boolean =>
  packOf(graph.language(file))?.tooling.importedTests?.test(baseOf(graph.paths[file]!)) === false &&
  graph.derived("imported files", () => importedFiles(graph)).has(file);

/** An import leads to the file itself, or to the symbol that it names. */
function importedFiles(graph: Graph): Set<number> {
  const { to, kind } = graph.tables.edges;
  const imports = EDGE_KINDS.indexOf("imports");
  const files = new Set<number>();
  for (let row = 0; row < graph.edgeCount; row++) if (kind[row] === imports) files.add(graph.fileOf(to[row]!));
  return files;
}

/** A test belongs to the file of its name and language that shares most folders with it. */
function namedTests(graph: Graph, seeds: readonly NodeId[]): number[] {
  const files = new Set(
    seeds
      .map((node) => graph.fileOf(node))
      .filter((file) => file < graph.fileCount && graph.role(file) === "production"),
  );
  const subjects = new Set([...files].map((file) => subjectOf(graph.paths[file]!)));
  const namesakes = groupBy(
    graph.paths.flatMap((path, file) => (subjects.has(subjectOf(path)) ? [file] : [])),
    (file) => `${familyOf(graph, file)} ${subjectOf(graph.paths[file]!)}`,
  );
  const closeness = (a: number, b: number): number => {
    const [one, other] = [a, b].map((file) => folderOf(graph.paths[file]!).split("/")) as [string[], string[]];
    return one.filter((name) => other.includes(name)).length - one.length / 100;
  };
  return [...namesakes.values()].flatMap((group) => {
    const sources = group.filter((file) => graph.role(file) === "production");
    const sourceOf = (test: number): number =>
      sources.reduce((best, file) => (closeness(file, test) > closeness(best, test) ? file : best), sources[0]!);
    return sources.length === 0 ? [] : group.filter((file) => graph.role(file) === "test" && files.has(sourceOf(file)));
  });
}
