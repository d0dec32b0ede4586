import type { Graph, NodeId } from "@fovea/graph";
import { type Expectation, expectedButUnchanged, type History } from "@fovea/history";
import {
  type Comparison,
  omissionsOf,
  type ReachedTest,
  type Retyped,
  seedsOfChange,
  testsReaching,
  uncheckedUses,
} from "@fovea/impact";
import { roleOfPath } from "@fovea/model";
import {
  describeHistory,
  describeOmission,
  type Exists,
  type Missing,
  showPath,
  type TestCommand,
  testCommands,
} from "@fovea/rendering";
import type { Snapshot } from "../../indexing/root-index.ts";
import { type Review, reviewOf } from "./review.ts";
import type { ComparedChange } from "./sides.ts";

/** A command with more test files than this is no longer a quick check. Each larger budget of this size allows as many again. */
const TESTS = { most: 6, perTokens: 1000 };

export interface Subject {
  /** A real change, a supposed change to what was named, or both. */
  readonly change: ComparedChange | undefined;
  readonly named: { readonly nodes: readonly NodeId[]; readonly unindexed: readonly string[] };
  readonly history: History;
  readonly halfLifeDays: number;
  readonly withoutHeat: boolean;
  readonly budget: number;
}

/** All that is known of a change's consequences, besides its breaks. */
export interface Assessment {
  readonly graph: Graph;
  readonly exists: Exists;
  readonly seeds: ReadonlyMap<NodeId, number>;
  /** The files whose change means something. */
  readonly sources: readonly string[];
  readonly expected: readonly Expectation[];
  readonly missing: readonly Missing[];
  readonly retyped: readonly Retyped[];
  readonly review: Review;
  /** Every test that reaches the change, nearest first, and the commands for the nearest. */
  readonly tests: readonly ReachedTest[];
  readonly commands: readonly TestCommand[];
  readonly untested: readonly NodeId[];
}

export function assess(
  snapshot: Snapshot,
  { change, named, history, halfLifeDays, withoutHeat, budget }: Subject,
): Assessment {
  const comparison = change?.comparison;
  const graph = comparison?.after ?? snapshot.graph;
  const others = new Set(snapshot.discovery.others);
  const exists = (path: string): boolean => graph.fileAt(path) >= 0 || others.has(path);

  const files = change?.changes.files ?? [];
  const hunks = new Map(files.map((file) => [file.path, file.hunks]));
  const seeds = comparison ? seedsOfChange(comparison, (path) => hunks.get(path)) : new Map<NodeId, number>();
  for (const node of named.nodes) seeds.set(node, 1);
  const cosmetic = new Set(comparison?.files.flatMap((file) => (file.cosmetic ? [graph.paths[file.now]!] : [])));
  // History knows a file by its name at HEAD.
  const changed = files
    .filter(({ path }) => !cosmetic.has(path))
    .map(({ path, oldPath }) => (change!.changes.to ? path : (oldPath ?? path)));
  const sources = [...new Set([...changed, ...named.nodes.map((node) => graph.pathOf(node)), ...named.unindexed])];
  const inChange = new Set([...sources, ...files.map(({ path }) => path)]);

  // Beside production code, a changed test or changelog would only point at whatever else it mentions.
  const central = sources.filter((path) => roleOfPath(path) === "production");
  const leads = central.length > 0 ? central : sources;
  const expected = expectedButUnchanged(history, leads, { halfLifeDays }).filter(
    ({ path }) => exists(path) && !inChange.has(path),
  );
  const missing = comparison
    ? missingFrom(
        comparison,
        expected.filter(({ source }) => changed.includes(source)),
        exists,
      )
    : [];
  const review = reviewOf({
    graph,
    seeds:
      central.length > 0
        ? new Map([...seeds].filter(([node]) => roleOfPath(graph.pathOf(node)) === "production"))
        : seeds,
    sources: leads,
    excluded: inChange,
    history,
    halfLifeDays,
    withoutHeat,
    exists,
  });

  // A file's own small share of the mass is no sign that all of it changed.
  const edited = [...seeds].flatMap(([node, mass]) => (graph.kind(node) !== "file" || mass >= 1 ? [node] : []));
  // A field is also read and written where only its type is named: by a serialiser, a database or a validator.
  const owners = edited.flatMap((node) => (graph.kind(node) === "field" ? [graph.owner(node)] : []));
  const reach = testsReaching(graph, [...edited, ...owners, ...(comparison?.breaks.map(({ within }) => within) ?? [])]);
  const scores = new Map(review.ranked.map(({ path, score }) => [path, score]));
  const scoreOf = ({ file }: ReachedTest): number => scores.get(graph.paths[file]!) ?? 0;
  const tests = reach.tests.toSorted(
    (a, b) => a.distance - b.distance || Number(b.named) - Number(a.named) || scoreOf(b) - scoreOf(a),
  );
  const nearest = tests.slice(0, TESTS.most * Math.ceil(budget / TESTS.perTokens)).map(({ file }) => file);

  const candidates = [
    ...(comparison?.symbols.flatMap(({ how, now }) =>
      now === undefined || how === "moved" || how === "renamed" ? [] : [now],
    ) ?? []),
    ...named.nodes,
  ];
  const untested = [...new Set(candidates)].filter(
    (node) =>
      ["function", "method"].includes(graph.kind(node)) &&
      graph.roleOf(node) === "production" &&
      !graph.has(node, "abstract") &&
      // Go marks a type with a method that does nothing.
      !(graph.line(node) === graph.endLine(node) && /^func \(.*\(\)$/.test(graph.signature(node))) &&
      !reach.isTested(node) &&
      !graph.doubtsAbout(graph.name(node)).some(({ from }) => graph.roleOf(from) === "test"),
  );
  return {
    graph,
    exists,
    seeds,
    sources,
    expected,
    missing,
    retyped: comparison ? uncheckedUses(comparison) : [],
    review,
    tests,
    commands: testCommands(graph, nearest, exists),
    untested,
  };
}

/** The evidence of the code first. History adds to it, or names a file that nothing else has. */
function missingFrom(comparison: Comparison, expected: readonly Expectation[], exists: Exists): Missing[] {
  const { after, breaks } = comparison;
  const missing = omissionsOf(comparison).map((omission) => describeOmission(after, omission, exists));
  const broken = new Set(breaks.map(({ file }) => after.paths[file]));
  for (const expectation of expected) {
    const { path } = expectation;
    const at = missing.findIndex((other) => other.path === path);
    if (at >= 0)
      missing[at] = { ...missing[at]!, reason: `${missing[at]!.reason}; ${describeHistory(expectation, false)}` };
    else if (!broken.has(path) && roleOfPath(path) !== "vendored")
      missing.push({ path, place: showPath(path), reason: `changed ${describeHistory(expectation, true)}` });
  }
  return missing;
}
