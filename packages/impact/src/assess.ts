import { baseOf, type Graph, type NodeId } from "@fovea/graph";
import { roleOfPath } from "@fovea/rules";
import type { ComparedChange } from "./change.ts";
import { type DiffEvidence, type Lack, lacksOf } from "./edits/index.ts";
import { type Omission, omissionsOf } from "./omissions.ts";
import type { Companion, Past } from "./past.ts";
import { registriesOf } from "./registries.ts";
import { type Review, reviewOf } from "./review.ts";
import { seedsOfChange } from "./seeds.ts";
import { type ReachedTest, testsReaching } from "./test-reach.ts";
import { type Retyped, uncheckedUses } from "./unchecked.ts";

export interface Subject {
  /** Of the new side. */
  readonly graph: Graph;
  readonly exists: (path: string) => boolean;
  /** A real change, a supposed change to what was named, or both. */
  readonly change: ComparedChange | undefined;
  /** What the lines of the real change say. */
  readonly evidence?: DiffEvidence | undefined;
  readonly named: { readonly nodes: readonly NodeId[]; readonly unindexed: readonly string[] };
  readonly past: Past;
  readonly withoutHeat: boolean;
}

/** All that is known of a change's consequences, besides its breaks. */
export interface Assessment {
  readonly graph: Graph;
  readonly exists: (path: string) => boolean;
  readonly seeds: ReadonlyMap<NodeId, number>;
  /** The files whose change means something. */
  readonly sources: readonly string[];
  readonly expected: readonly Companion[];
  /** Those of `expected` that go with a file of a real change. */
  readonly forgotten: readonly Companion[];
  readonly omissions: readonly Omission[];
  /** Where the change's new members probably belong. */
  readonly lacks: readonly Lack[];
  readonly retyped: readonly Retyped[];
  readonly review: Review;
  /** Every test that reaches the change, nearest first. */
  readonly tests: readonly ReachedTest[];
  readonly untested: readonly NodeId[];
}

export function assess({ graph, exists, change, evidence, named, past, withoutHeat }: Subject): Assessment {
  const comparison = change?.comparison;
  const files = change?.changes.files ?? [];
  const hunks = new Map(files.map((file) => [file.path, file.hunks]));
  const seeds = comparison ? seedsOfChange(comparison, (path) => hunks.get(path)) : new Map<NodeId, number>();
  for (const node of named.nodes) seeds.set(node, 1);
  // History knows a file by its name at HEAD.
  const changed = files
    .filter(({ path }) => !change!.cosmetic.has(path))
    .map(({ path, oldPath }) => (change!.changes.to ? path : (oldPath ?? path)));
  const sources = [...new Set([...changed, ...named.nodes.map((node) => graph.pathOf(node)), ...named.unindexed])];
  const inChange = new Set([...sources, ...files.map(({ path }) => path)]);

  // Beside production code, a changed test or changelog would only point at whatever else it mentions.
  const central = sources.filter((path) => roleOfPath(path) === "production");
  const leads = central.length > 0 ? central : sources;
  // The manifests of a workspace change together at each release, and for no other reason.
  const isManifest = (path: string): boolean =>
    graph.fileAt(path) >= 0 && graph.manifest(graph.fileAt(path)) !== undefined;
  const expected = past
    .expectedWith(leads)
    .filter(
      ({ path, source }) =>
        exists(path) && !inChange.has(path) && !(isManifest(path) && baseOf(path) === baseOf(source)),
    );
  const review = reviewOf({
    graph,
    seeds:
      central.length > 0
        ? new Map([...seeds].filter(([node]) => roleOfPath(graph.pathOf(node)) === "production"))
        : seeds,
    sources: leads,
    excluded: inChange,
    evidence,
    tests: changed.filter((path) => ["test", "fixture"].includes(roleOfPath(path))),
    oldNames: new Set(
      comparison?.symbols.flatMap((one) =>
        one.how === "renamed" || one.how === "removed" ? comparison.before.name(one.old) : [],
      ),
    ),
    registries: comparison ? registriesOf(comparison) : new Map(),
    isAllReal: named.nodes.length + named.unindexed.length === 0,
    past,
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
      !graph.is(node, "empty") &&
      !reach.isTested(node) &&
      !graph.doubtsAbout(graph.name(node)).some(({ from }) => graph.roleOf(from) === "test"),
  );
  return {
    graph,
    exists,
    seeds,
    sources,
    expected,
    forgotten: expected.filter(({ source }) => changed.includes(source)),
    omissions: comparison ? omissionsOf(comparison) : [],
    lacks: evidence ? lacksOf(evidence, past) : [],
    retyped: comparison ? uncheckedUses(comparison) : [],
    review,
    tests,
    untested,
  };
}
