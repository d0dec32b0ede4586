import { conservedHeat, StrongestPaths } from "@fovea/diffusion";
import { crossings, type EdgeKind, folderOf, type Graph, type NodeId } from "@fovea/graph";
import { type FileRole, nameParts } from "@fovea/model";
import { roleOfPath } from "@fovea/rules";
import { networkOf } from "@fovea/search";
import type { DiffEvidence } from "./edits/index.ts";
import { type ChangeShape, type DiffTie, tiesToDiff } from "./edits/ties.ts";
import type { Companion, Past, SharedHistory } from "./past.ts";
import { subjectOf } from "./test-reach.ts";

const IMPACT_TIME = 4;
/** Enough to rank. The mass is exact at any tolerance. */
const TOLERANCE = 1e-3;
/** History's share of the heat. It is small because a partner's own score counts its history already. */
const HISTORY_HEAT = 0.05;
/**
 * What each signal adds to the log odds that a file changes along with the seeds, fitted to past commits of projects in
 * TypeScript, Go, Python and Rust. `link` stands in for heat where that is turned off.
 */
const WEIGHTS = {
  supposed: { heat: 0.85, link: 1.8, history: 1.35, name: 1, activity: 0.6 },
  /** The lines of a diff say much of what these can only guess. */
  real: { heat: 0.55, link: 1.1, history: 1.1, name: 0.45, activity: 0 },
};
const LIKENESS = { sameName: 1.9, sharedWords: 2.3 };
const ROLE_WEIGHT: Readonly<Record<FileRole, number>> = {
  production: 0,
  test: 1,
  fixture: -0.4,
  example: -0.4,
  config: -1.5,
  docs: -1.5,
  generated: -Infinity,
  vendored: -Infinity,
};
/** Heat counts by its logarithm from about this share of all that left the seeds' files, and not at all far below it. */
const HEAT_SCALE = 1 / 300;
const LEAST_HEAT = HEAT_SCALE / 10;
/** Of a file's edges to the change, the one that is worth most is given as the reason. */
const EDGE_WORTH: Partial<Record<EdgeKind, number>> & { other: number; forward: number } = {
  imports: 0,
  uses: 4,
  other: 6,
  forward: 3,
};
/** How busy a file has been is judged by this many small commits, each worth half as much as one this many later. */
const ACTIVITY = { units: 400, halfLife: 100, mostFiles: 24 };

/** One step of the way from a file to the change. Without a kind, the two share a literal. */
export interface Step {
  readonly kind?: EdgeKind;
  /** The edge is written from the far end. */
  readonly backward: boolean;
  readonly to: NodeId;
  /** For a step by a literal: where it starts, and the literal if that is known. */
  readonly from?: NodeId;
  readonly literal?: string | undefined;
}

/** A file that a change may concern, and why. */
export interface ReviewItem {
  readonly path: string;
  /** The line in it where the first step starts. */
  readonly line?: number | undefined;
  readonly steps: readonly Step[];
  readonly history?: SharedHistory | undefined;
  /** It is named like a changed file. */
  readonly named: boolean;
  readonly tie?: DiffTie | undefined;
}

export interface ReviewRequest extends ChangeShape {
  readonly graph: Graph;
  readonly seeds: ReadonlyMap<NodeId, number>;
  /** What is already in the change, and so needs no pointing out. */
  readonly excluded: ReadonlySet<string>;
  readonly evidence: DiffEvidence | undefined;
  /** No supposed change is added to the real one. */
  readonly isAllReal: boolean;
  readonly past: Past;
  readonly withoutHeat: boolean;
  readonly exists: (path: string) => boolean;
}

interface Ranked {
  readonly path: string;
  readonly score: number;
  /** The conserved heat that came to rest in it, where each changed file gave 1. */
  readonly mass: number;
}

export interface Review {
  /** Likeliest first. */
  readonly ranked: readonly Ranked[];
  /** The reasons for one of them. The search goes only as far as it is asked to. */
  explain(path: string): ReviewItem;
  /** There is more than one source, so that a reason from history must say which it means. */
  readonly namesSource: boolean;
}

/** The files that a change most likely concerns, by the lines of its diff, heat, history and names. */
export function reviewOf(request: ReviewRequest): Review {
  const { graph, seeds, sources, excluded, evidence, past, withoutHeat, exists } = request;
  const partners = new Map(
    past
      .partnersOf(sources)
      .filter(({ path }) => exists(path))
      .map((partner) => [partner.path, partner]),
  );
  const seedFiles = new Set([...seeds.keys()].map((node) => graph.fileOf(node)));
  const heat = withoutHeat
    ? new Float64Array(graph.nodeCount)
    : heatOf(graph, seeds, [...partners.values()].filter(isHabit));
  const masses = graph.paths.map((_, file) =>
    heat.subarray(graph.fileNode(file), graph.fileNode(file + 1)).reduce((sum, one) => sum + one, 0),
  );
  const spread = masses.reduce((sum, mass, file) => (seedFiles.has(file) ? sum : sum + mass), 0) || 1;
  const [users, used] = (["in", "out"] as const).map((direction) => crossings(graph, [...seedFiles], direction));
  // A whole file's tests tend to change with it. Of one symbol the callers say more, and tests have their own list.
  const roleWeight = {
    ...ROLE_WEIGHT,
    ...([...seeds.keys()].some((node) => graph.kind(node) !== "file") && { test: 0 }),
  };
  const [likeness, activity] = [likenessTo(graph, sources), activityOf(past)];

  const tieOf = evidence && tiesToDiff(graph, evidence, request, used!);
  const weight = evidence?.echoes.size && request.isAllReal ? WEIGHTS.real : WEIGHTS.supposed;
  const inText = evidence ? [...evidence.echoes.keys(), ...evidence.places.map(({ path }) => path)] : [];

  const ranked = [...new Set([...graph.paths, ...partners.keys(), ...inText])].flatMap((path): Ranked[] => {
    const file = graph.fileAt(path);
    const [mass, partner] = [masses[file] ?? 0, partners.get(path)];
    const link = [users!, used!].reduce((sum, files) => sum + (files.has(file) ? files.size ** -0.25 : 0), 0);
    const tie = tieOf?.(path);
    const isRelated = mass / spread >= LEAST_HEAT || link > 0 || isHabit(partner) || tie?.isEnough === true;
    const name = likeness(path, isRelated);
    if (excluded.has(path) || !(isRelated || name > 0)) return [];
    const score =
      (withoutHeat ? weight.link * link : weight.heat * Math.log1p(mass / spread / HEAT_SCALE)) +
      weight.history * Math.sqrt(partner?.score ?? 0) +
      weight.activity * Math.log1p(activity.get(path) ?? 0) +
      weight.name * name +
      (tie?.score ?? 0) +
      roleWeight[file < 0 ? roleOfPath(path) : graph.role(file)];
    return score > -Infinity ? [{ path, score, mass }] : [];
  });

  let paths: StrongestPaths | undefined;
  const isSeed = (node: NodeId): boolean => seeds.has(node) || seeds.get(graph.fileNode(graph.fileOf(node)))! >= 1;
  function wayOf(file: number): Pick<ReviewItem, "line" | "steps"> {
    const direct = [
      ...(users!.get(file) ?? []).filter(({ to }) => isSeed(to)).map((edge) => ({ edge, backward: false })),
      ...(used!.get(file) ?? []).filter(({ from }) => isSeed(from)).map((edge) => ({ edge, backward: true })),
    ];
    if (direct.length > 0) {
      const worth = ({ edge, backward }: (typeof direct)[number]): number =>
        (EDGE_WORTH[edge.kind] ?? EDGE_WORTH.other) +
        (backward ? 0 : EDGE_WORTH.forward) +
        (seeds.get(backward ? edge.from : edge.to) ?? 0);
      const { edge, backward } = direct.reduce((best, one) =>
        (worth(one) - worth(best) || best.edge.line - one.edge.line) > 0 ? one : best,
      );
      const line = backward ? lineOf(graph, edge.to) : edge.line;
      return { line, steps: [{ kind: edge.kind, backward, to: backward ? edge.from : edge.to }] };
    }
    if (file < 0 || masses[file]! / spread < LEAST_HEAT) return { steps: [] };
    const warmest = [graph.fileNode(file), ...graph.symbolsOf(file)].reduce((best, node) =>
      heat[node]! > heat[best]! ? node : best,
    );
    paths ??= new StrongestPaths(networkOf(graph, "symbols"), seeds);
    return stepsAlong(graph, (paths.to(warmest)?.nodes ?? []).toReversed(), file);
  }
  return {
    ranked: ranked.sort((a, b) => b.score - a.score),
    namesSource: sources.length > 1,
    explain: (path) => ({
      path,
      ...wayOf(graph.fileAt(path)),
      history: partners.get(path),
      named: likeness(path, true) > 0,
      tie: tieOf?.(path),
    }),
  };
}

const lineOf = (graph: Graph, node: NodeId): number | undefined =>
  graph.kind(node) === "file" ? undefined : graph.line(node);

/** One shared commit adds to other evidence, and is too little alone. */
const isHabit = (partner: Companion | undefined): boolean => partner !== undefined && partner.together > 1;

function heatOf(graph: Graph, seeds: ReadonlyMap<NodeId, number>, partners: readonly Companion[]): Float64Array {
  const total = Math.max(
    1,
    partners.reduce((sum, { score }) => sum + score, 0),
  );
  const prior = partners.flatMap(({ path, score }) =>
    graph.fileAt(path) < 0 ? [] : [[graph.fileNode(graph.fileAt(path)), (HISTORY_HEAT * score) / total] as const],
  );
  return conservedHeat(networkOf(graph, "symbols"), [...seeds, ...prior], IMPACT_TIME, TOLERANCE);
}

/** The steps of a path that starts in `file`, without those that stay inside one file. */
function stepsAlong(graph: Graph, nodes: readonly NodeId[], file: number): Pick<ReviewItem, "line" | "steps"> {
  // Nodes past the graph's own stand for shared literals.
  const stops = nodes.filter((node) => node < graph.nodeCount);
  const steps: Step[] = [];
  let line: number | undefined;
  for (const [at, to] of stops.entries()) {
    const from = stops[at - 1];
    if (from === undefined || graph.fileOf(from) === graph.fileOf(to)) continue;
    const forwards = graph.edgesFrom(from).filter((edge) => edge.to === to);
    const forward = forwards.find(({ kind }) => kind !== "imports") ?? forwards[0];
    const edge = forward ?? graph.edgesTo(from).find((one) => one.from === to);
    if (steps.length === 0) line = edge?.file === file ? edge.line : lineOf(graph, from);
    steps.push({ ...(edge ? { kind: edge.kind } : { from }), backward: !forward, to });
  }
  return { line, steps };
}

/** What a file's name adds to its score. Shared words count only for a file that is related in some other way. */
function likenessTo(graph: Graph, sources: readonly string[]): (path: string, isRelated: boolean) => number {
  const folders = new Map<string, Set<string>>();
  for (const path of sources)
    folders.set(subjectOf(path), (folders.get(subjectOf(path)) ?? new Set<string>()).add(folderOf(path)));
  const words = new Map(
    [...folders.keys()].flatMap((subject) => nameParts(subject).map((word) => [word, nameParts(subject)] as const)),
  );
  const subjects = new Map(graph.paths.map((path) => [path, subjectOf(path)]));
  const namesakes = new Map<string, number>();
  for (const subject of subjects.values())
    if (folders.has(subject)) namesakes.set(subject, (namesakes.get(subject) ?? 0) + 1);
  return (path, isRelated) => {
    const subject = subjects.get(path) ?? subjectOf(path);
    const places = folders.get(subject);
    if (places)
      return (
        LIKENESS.sameName / (places.has(folderOf(path)) ? 1 : Math.sqrt(Math.max(1, (namesakes.get(subject) ?? 0) - 1)))
      );
    const own = isRelated ? nameParts(subject) : [];
    const shares = own.flatMap((word) => {
      const other = words.get(word);
      return other ? [own.filter((one) => other.includes(one)).length / Math.max(own.length, other.length)] : [];
    });
    return LIKENESS.sharedWords * Math.max(0, ...shares);
  };
}

function activityOf({ units }: Past): Map<string, number> {
  const activity = new Map<string, number>();
  for (const [age, { files }] of units.slice(0, ACTIVITY.units).entries())
    for (const path of files.length <= ACTIVITY.mostFiles ? files : [])
      activity.set(path, (activity.get(path) ?? 0) + 2 ** (-age / ACTIVITY.halfLife));
  return activity;
}
