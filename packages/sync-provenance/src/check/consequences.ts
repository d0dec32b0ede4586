import { type Graph, groupBy, type NodeId } from "@fovea/graph";
import type { Expectation } from "@fovea/history";
import { type Break, type BreakCause, type Comparison, type Leftover, uncheckedUses } from "@fovea/impact";
import type { Consequence } from "@fovea/rendering";
import type { Author } from "../provenance/author.ts";
import { CHANNEL_WEIGHTS, type ToldHeat } from "./surprise.ts";
import type { Weighed } from "./verdict.ts";
import { seedsOf, warmedBy } from "./warming.ts";

/** A break that is only possible reaches the default threshold with one more like it. */
const DOUBTFUL_BREAK = 0.1;
/** One production use of a function whose types changed reaches the default threshold alone. */
const RETYPED = 0.2;
/** The heat that a definition keeps of its own change. */
const STALE_READ = 0.3;
/** The heat of a file that always changes with a changed one. */
const COMPANION = 0.4;

/** One changed file, and what the agent knows of it. */
export interface Change {
  readonly path: string;
  readonly author: Author;
  readonly attended: boolean;
  /** It is back at a content that the agent has been through. */
  readonly returned: boolean;
  /** The agent has read an earlier content, and not this one. */
  readonly stale: boolean;
}

export interface Finding extends Weighed {
  readonly consequence: Consequence;
  /** The changed file that it follows from, if one can be named. */
  readonly source: string | undefined;
  /** What telling it is remembered by, and with how much heat. */
  readonly key: string;
  readonly heat: number;
}

export interface Circumstances {
  /** By path. Files with only new comments or formatting are not among them. */
  readonly changes: ReadonlyMap<string, Change>;
  /** The files that the agent has read or been shown. */
  readonly seen: ReadonlySet<string>;
  readonly companions: readonly Expectation[];
  readonly leftovers: readonly Leftover[];
  readonly told: ToldHeat;
}

/** What follows from the changes in the agent's attention, each weighed against what it has been told. */
export function findConsequences(comparison: Comparison, circumstances: Circumstances): Finding[] {
  const { before, after, anchors } = comparison;
  const { changes, seen, companions, leftovers, told } = circumstances;
  const attended = [...changes.values()].filter((change) => change.attended);
  const findings: Finding[] = [];
  const add = (consequence: Consequence, source: string | undefined, key: string, heat?: number): void => {
    const change = source === undefined ? undefined : changes.get(source);
    if (source !== undefined && !change?.attended) return;
    const author = change?.author ?? authorOfAll(attended.map((one) => one.author));
    const surprise = heat === undefined ? Number(!told.knows(key)) : told.surprise(key, heat);
    findings.push({ consequence, source, key, author, surprise, heat: heat ?? 1, urgent: heat === undefined });
  };

  for (const broken of comparison.breaks) {
    const source = suspectsOf(comparison, broken).find((path) => changes.has(path));
    add({ is: "break", broken }, source, breakKey(comparison, broken), broken.doubt && DOUBTFUL_BREAK);
  }
  for (const { old, likely } of leftovers)
    for (const [path, lines] of groupBy(likely, (line) => line.path)) {
      const leftover = { old, likely: lines, unlikely: [] };
      add(
        { is: "leftover", leftover },
        changes.has(old.path) ? old.path : undefined,
        `text ${old.how} ${old.name} in ${path}`,
      );
    }
  for (const [how, graph] of [["removed", before] as const, ["added", after] as const])
    for (const site of anchors[how])
      if (!site.discovered && graph.roleOf(site.node) === "production")
        add({ is: "route", how, site }, graph.paths[site.file], `route ${site.id}`);

  const novel = new Set(attended.flatMap(({ path, returned }) => (returned ? [] : [path])));
  for (const change of comparison.symbols) {
    const [graph, node] = change.now === undefined ? [before, change.old] : [after, change.now];
    const path = graph.pathOf(node);
    const heat = change.how === "added" || !novel.has(path) || !changes.get(path)!.stale ? 0 : STALE_READ;
    if (heat > 0) add({ is: "stale", change }, path, `stale ${nodeKey(graph, node)} ${graph.digest(node)}`, heat);
  }

  // The agent knows of what lies in the files that it has seen, so its own edit tells it nothing new about them.
  const isNews = (path: string, source: string): boolean =>
    !changes.has(path) && !(changes.get(source)?.author === "own" && seen.has(path));
  for (const { node, uses } of uncheckedUses(comparison)) {
    const source = after.pathOf(node);
    const unseen = uses.filter(({ file }) => isNews(after.paths[file]!, source));
    const key = `retyped ${nodeKey(after, node)} ${after.signature(node)}`;
    if (novel.has(source) && unseen.some(({ within }) => after.roleOf(within) === "production"))
      add({ is: "retyped", retyped: { node, uses } }, source, key, RETYPED);
  }
  const files = new Set([...novel].map((path) => after.fileAt(path)).filter((file) => file >= 0));
  const breaking = new Set(comparison.breaks.map(({ within }) => within));
  for (const warm of warmedBy(after, seedsOf(comparison, files))) {
    const [source, heat] = [after.pathOf(warm.seed), warm.heat * CHANNEL_WEIGHTS[warm.channel]];
    const isHandwritten = !["generated", "vendored", "docs"].includes(after.roleOf(warm.node));
    if (isHandwritten && isNews(after.pathOf(warm.node), source))
      add({ is: "dependent", warm, isBroken: breaking.has(warm.node) }, source, nodeKey(after, warm.node), heat);
  }
  for (const companion of companions) {
    const { path, source, wilson } = companion;
    if (novel.has(source) && after.fileAt(path) >= 0 && isNews(path, source))
      add({ is: "companion", companion }, source, `file ${path}`, COMPANION * wilson * CHANNEL_WEIGHTS.history);
  }
  return findings;
}

function authorOfAll(authors: readonly Author[]): Author {
  const distinct = new Set(authors);
  if (distinct.size === 1) return authors[0]!;
  return distinct.has("unattributed") ? "unattributed" : "mixed";
}

export const nodeKey = (graph: Graph, node: NodeId): string => `${graph.pathOf(node)} ${graph.qualifiedName(node)}`;

/** The files whose change may have caused a break, likeliest first. */
function suspectsOf({ before, after, anchors }: Comparison, { cause, file }: Break): string[] {
  const site = after.paths[file]!;
  if (cause.is === "unknown") return [site];
  if (cause.is === "miscalled") return [site, after.pathOf(cause.now)];
  if (cause.is === "gone") return [before.pathOf(cause.old), site];
  if (cause.is === "anchor")
    return [before.paths[anchors.removed.find(({ id }) => id === cause.id)?.file ?? -1] ?? site];
  return [after.pathOf("member" in cause ? cause.member : cause.now), site];
}

/** The same while lines move, and another for another signature. */
function breakKey(comparison: Comparison, { cause, within, doubt }: Break): string {
  return `${cause.is}${doubt ? "?" : ""} ${subjectOf(comparison, cause)} at ${nodeKey(comparison.after, within)}`;
}

function subjectOf({ before, after }: Comparison, cause: BreakCause): string {
  const withSignature = (graph: Graph, node: NodeId): string => `${nodeKey(graph, node)} ${graph.signature(node)}`;
  if (cause.is === "anchor") return cause.id;
  if (cause.is === "unknown") return cause.name;
  if (cause.is === "gone") return withSignature(before, cause.old);
  return withSignature(after, "member" in cause ? cause.member : cause.now);
}
