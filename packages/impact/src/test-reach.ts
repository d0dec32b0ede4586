import {
  baseOf,
  EDGE_KINDS,
  familyOf,
  folderOf,
  type Graph,
  groupBy,
  hierarchyOf,
  NODE_KINDS,
  type NodeId,
} from "@fovea/graph";
import { packOf } from "@fovea/rules";

/** Stems that name a place in a folder, not a subject. */
const PLACE_NAMES = new Set(["index", "main", "mod", "lib", "__init__", "test", "tests"]);

export interface ReachedTest {
  readonly file: number;
  /** 0 for a test that is itself changed, 1 for one that uses the changed code or is named after its file. */
  readonly distance: number;
  /** It is named after a changed file. */
  readonly named: boolean;
  /** For one that is further: the code, route or rpc that it uses, which leads to the change. */
  readonly through?: NodeId;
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
  const { starts, dependents } = graph.derived("dependents", () => dependentsOf(graph));
  const distances = new Int32Array(graph.nodeCount).fill(-1);
  const previous = new Int32Array(graph.nodeCount).fill(-1);
  const queue: NodeId[] = [];
  const visit = (node: NodeId, distance: number, from: NodeId): void => {
    if (distances[node]! >= 0) return;
    distances[node] = distance;
    previous[node] = from;
    queue.push(node);
  };
  const partsOf = (seed: NodeId): NodeId[] => {
    const kind = graph.kind(seed);
    return kind === "file"
      ? graph.symbolsOf(graph.fileOf(seed))
      : kind === "method" && graph.has(seed, "abstract")
        ? hierarchyOf(graph, seed, "down")
        : [];
  };
  for (const seed of seeds) for (const node of [seed, ...partsOf(seed)]) visit(node, 0, -1);

  const tests = new Map<number, ReachedTest>();
  const tested = new Uint8Array(graph.nodeCount);
  for (const node of queue) {
    const [file, distance] = [graph.fileOf(node), distances[node]!];
    if (file < graph.fileCount && graph.roleOf(node) === "test" && counts(file) && !isHelper(graph, file)) {
      tested[node] = 1;
      if (!tests.has(file))
        tests.set(file, { file, distance, named: false, ...(distance > 1 && { through: previous[node]! }) });
    }
    for (let slot = starts[node]!; slot < starts[node + 1]!; slot++) visit(dependents[slot]!, distance + 1, node);
  }
  for (const file of namedTests(graph, seeds).filter((test) => counts(test) && !isHelper(graph, test)))
    tests.set(file, { file, distance: Math.min(tests.get(file)?.distance ?? 1, 1), named: true });

  /** Marks what lies on a way to a test. A search that fails clears all that it met, so none is searched twice. */
  const untested = new Uint8Array(graph.nodeCount);
  const isTested = (seed: NodeId): boolean => {
    const met = new Set([seed, ...partsOf(seed)]);
    for (const node of met) {
      if (tested[node]) return Boolean((tested[seed] = 1));
      for (let slot = starts[node]!; slot < starts[node + 1]!; slot++)
        if (!untested[dependents[slot]!]) met.add(dependents[slot]!);
    }
    for (const node of met) untested[node] = 1;
    return false;
  };
  return {
    tests: [...tests.values()].sort((a, b) => a.distance - b.distance || Number(b.named) - Number(a.named)),
    isTested,
  };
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

/** For each node, those whose behaviour may change when it does, in compressed rows. */
function dependentsOf(graph: Graph): { starts: Uint32Array; dependents: Uint32Array } {
  const { nodes, edges } = graph.tables;
  const [implementing, contains, declares, imports] = (["implements", "contains", "declares", "imports"] as const).map(
    (kind) => EDGE_KINDS.indexOf(kind),
  );
  const [method, field, file] = (["method", "field", "file"] as const).map((kind) => NODE_KINDS.indexOf(kind));
  const eachPair = (take: (node: NodeId, dependent: NodeId) => void): void => {
    for (let row = 0; row < graph.edgeCount; row++) {
      const [from, to, kind] = [edges.from[row]!, edges.to[row]!, edges.kind[row]];
      // Whoever calls an interface's method may run any implementation of it.
      const isOverride = kind === implementing && (nodes.kind[to] === method || nodes.kind[to] === field);
      if (isOverride || kind === declares) take(from, to);
      // To import a name is not yet to use it.
      else if (kind !== contains && (kind !== imports || nodes.kind[to] === file)) take(to, from);
    }
    for (let block = 0; block < graph.fileCount; block++)
      for (let node = nodes.at[block]! + 1; node < nodes.at[block + 1]!; node++)
        if (graph.has(node, "local")) take(node, nodes.at[block]! + nodes.parent[node]!);
  };
  const starts = new Uint32Array(graph.nodeCount + 2);
  eachPair((node) => starts[node + 2]!++);
  for (let node = 2; node < starts.length; node++) starts[node]! += starts[node - 1]!;
  const dependents = new Uint32Array(starts.at(-1)!);
  eachPair((node, dependent) => void (dependents[starts[node + 1]!++] = dependent));
  return { starts, dependents };
}
