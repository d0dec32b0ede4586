import { posix } from "node:path";
import { sitesById } from "@fovea/anchors";
import { type Coverage, type Discovery, findIgnored } from "@fovea/discovery";
import { RULES_PATH } from "@fovea/extraction";
import type { FileFault } from "@fovea/model";
import { formatCount, listSome, listTally, oneLine, plural, showPath, tally } from "@fovea/rendering";
import { AstGrep, Cache } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { Indexes } from "../indexing/indexes.ts";
import { Sessions } from "../sessions.ts";
import { VERSION } from "../version.ts";
import { ruleFaultsOf } from "./anchors/rules.ts";
import { plainAnswer, snapshotOf } from "./answering.ts";
import { type CoverageCounts, coverageOf } from "./coverage.ts";
import { describeGap, gapsOf } from "./gaps.ts";
import type { Operation } from "./operation.ts";

const MAX_FAULTS = 20;
const MAX_KINDS = 30;
const MAX_IGNORED = 10;

export interface StatusDetails {
  readonly version: string;
  readonly root: string;
  readonly astGrep: { readonly command: string; readonly source: string; readonly version?: string };
  readonly cache: string;
  readonly generation: string;
  readonly languages: Readonly<Record<string, number>>;
  readonly nodes: number;
  readonly edges: number;
  /** How many there are of each kind. */
  readonly anchors: Readonly<Record<string, number>>;
  readonly coverage: Coverage & Pick<CoverageCounts, "faults">;
  /** How many files there are of each kind that fovea does not parse, by extension or else by name. */
  readonly unreadKinds: Readonly<Record<string, number>>;
  /** Repositories in ignored folders that have not joined the map. */
  readonly ignoredClones: readonly string[];
  readonly faultCount: number;
  readonly faults: readonly (FileFault & { readonly file: string })[];
}

export const status: Operation<object, StatusDetails> = {
  summary: "Show what is indexed, and what is left out and why",
  parameters: {},
  run: Effect.fnUntraced(function* (_, call) {
    const snapshot = yield* snapshotOf(call);
    const { graph, root, discovery } = snapshot;
    const { coverage } = discovery;
    const { command, source, version } = yield* (yield* AstGrep).locate;
    const cache = (yield* Cache).location ?? "in memory";
    const languages = tally(graph.paths.map((_, file) => graph.language(file)));
    const anchors = tally([...sitesById(graph).values()].map(([site]) => site!.kind));
    const faults = Object.entries(graph.data.files.faults).map(([file, fault]) => ({
      file: graph.paths[Number(file)]!,
      ...fault,
    }));
    const skipped = (
      ["unsupported", "ignored", "dependency", "fovea-ignore", "view-page", "symlink", "special", "deleted"] as const
    ).filter((reason) => coverage.excluded[reason].count > 0);
    const gaps = gapsOf(snapshot);
    const kinds = unreadKindsOf(discovery);
    const namedKinds = kinds.map(([kind, count]) => `${showPath(kind)} ${formatCount(count)}`);
    const { folders, clones } = yield* findIgnored(discovery);
    const namedClones = listSome(clones.map(showPath), MAX_IGNORED);
    const counts = coverageOf(snapshot);
    const ruleFaults = yield* ruleFaultsOf(snapshot);
    const lines = [
      `fovea ${VERSION} · root ${showPath(root.path)} · files listed by ${coverage.source === "git" ? "git" : "a walk"}`,
      `indexed: ${plural(graph.fileCount, "file")} (${listTally(languages)})`,
      `graph: ${plural(graph.nodeCount, "node")}, ${plural(graph.edgeCount, "edge")}`,
      `anchors: ${anchors.length > 0 ? listTally(anchors) : "none"}`,
      ...(skipped.length > 0
        ? [`skipped: ${listTally(skipped.map((reason) => [reason, coverage.excluded[reason].count]))}`]
        : []),
      ...(kinds.length > 0 ? [`kinds not parsed: ${listSome(namedKinds, MAX_KINDS)}`] : []),
      ...(folders.length > 0 ? [`ignored folders: ${listSome(folders.map(showPath), MAX_IGNORED)}`] : []),
      ...(clones.length > 0 ? [`ignored clones (a focus on a path inside brings one in): ${namedClones}`] : []),
      gaps.length > 0 ? "gaps:" : "gaps: none",
      ...gaps.map((gap) => `  ${describeGap(gap, 3)}`),
      ...faults.slice(0, MAX_FAULTS).map(({ file, detail }) => `    ${showPath(file)}: ${oneLine(detail)}`),
      ...ruleFaults.map((fault) => `${RULES_PATH}: ${oneLine(fault)}`),
      `ast-grep: ${version ? `${version} at ` : ""}${showPath(command)} (${source})`,
      `cache: ${showPath(cache)}`,
    ];
    return plainAnswer(lines.join("\n"), {
      version: VERSION,
      root: root.path,
      astGrep: { command, source, ...(version && { version }) },
      cache,
      generation: graph.generation,
      languages: Object.fromEntries(languages),
      nodes: graph.nodeCount,
      edges: graph.edgeCount,
      anchors: Object.fromEntries(anchors),
      coverage: { ...coverage, state: counts.state, faults: counts.faults },
      unreadKinds: Object.fromEntries(kinds),
      ignoredClones: clones,
      faultCount: faults.length,
      faults: faults.slice(0, MAX_FAULTS),
    });
  }),
};

function unreadKindsOf({ exclusions }: Discovery): [string, number][] {
  const paths = [...exclusions].flatMap(([path, reason]) => (reason === "unsupported" ? [path] : []));
  return tally(paths.map((path) => posix.extname(path).toLowerCase() || posix.basename(path)));
}

export const reset: Operation<object, { readonly cleared: "session" | "root" }> = {
  summary: "Forget a session's focus and sync baseline; with no session, all that is cached for the root",
  parameters: {},
  run: Effect.fnUntraced(function* (_, { root, session }) {
    yield* (yield* Sessions).of(root, session).clear;
    if (session !== undefined)
      return plainAnswer("Forgot this session's focus and sync baseline.", { cleared: "session" as const });
    yield* (yield* Indexes).forget(root);
    return plainAnswer(`Forgot all that was cached for ${showPath(root.path)}.`, { cleared: "root" as const });
  }),
};
