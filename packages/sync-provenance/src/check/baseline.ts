import { filesOf, type Graph } from "@fovea/graph";
import { classifyHeadMove, type Head, readHead } from "@fovea/history";
import type { NotCompared } from "@fovea/impact";
import { Files, Git } from "@fovea/workspace";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { type Attention, ATTENTION, BASELINE, STATE, type SyncState } from "../session/state.ts";
import { type AgentCall, type CodeMap, type SessionState, type Slot, SyncSources } from "../sources.ts";
import { type Drift, driftBetween } from "./drift.ts";
import { watchClosed } from "./nested.ts";

/** A running host keeps the baseline's graph, and so need not link it again. */
const BASELINE_GRAPH: Slot<Graph> = { name: "sync-graph", transient: true };

/** The files as they are now, and the state that makes them a baseline. */
export interface Observation {
  readonly map: CodeMap;
  readonly state: SyncState;
  /** The files that the agent had edited by then. */
  readonly edited: readonly string[];
}

/** Looks at the root. A nested repository that was written to since `last` joins the map first. */
export const look = Effect.fnUntraced(function* (call: AgentCall, attention: Attention, last: SyncState | undefined) {
  const sources = yield* SyncSources;
  const time = yield* Clock.currentTimeMillis;
  const entered = attention.entered.map(([path]) => path);
  const headStamp = yield* headStampOf(call);
  const readingHead =
    last && headStamp && last.headStamp === headStamp ? Effect.succeed(last.head) : readHead(call.root);
  let [map, head] = yield* Effect.all([sources.map(call, entered), readingHead], { concurrency: 2 });
  let closed = yield* watchClosed(map, attention.areas);
  const written = Object.entries(closed).filter(([path, hash]) => hash && (last?.closed[path] || hash) !== hash);
  if (written.length > 0) {
    map = yield* sources.map(
      call,
      written.map(([path]) => path),
    );
    closed = yield* watchClosed(map, attention.areas);
  }
  return {
    map,
    state: { generation: map.graph.generation, time, head, headStamp, closed },
    edited: attention.edited,
  } satisfies Observation;
});

/** Git logs every move of HEAD, so one stat spares most checks two processes. A linked worktree has no log here. */
const headStampOf = Effect.fnUntraced(function* ({ root: { repository } }: AgentCall) {
  const [log] = repository ? yield* (yield* Files).stat(repository.topLevel, [".git/logs/HEAD"]) : [];
  return log?.kind === "file" && !log.recent ? log.stamp : 0;
});

export const moveBaseline = Effect.fnUntraced(function* (session: SessionState, { map, state, edited }: Observation) {
  const { graph } = map;
  if ((yield* session.get(STATE))?.generation !== state.generation)
    yield* session.set(BASELINE, { generation: graph.generation, files: filesOf(graph) });
  yield* session.set(STATE, state);
  yield* session.set(BASELINE_GRAPH, graph);
  const attention = yield* session.get(ATTENTION);
  const isClosed = ([path]: readonly [string, unknown]): boolean =>
    Object.keys(state.closed).some((boundary) => path.startsWith(`${boundary}/`));
  if (attention?.entered.length || attention?.edited.length)
    yield* session.set(ATTENTION, {
      ...attention,
      edited: attention.edited.filter((path) => !edited.includes(path)),
      entered: attention.entered.filter(isClosed),
    });
});

/** Whether a checkout put other files in place, which is nobody's work. */
export const hasSwitched = Effect.fnUntraced(function* ({ root }: AgentCall, before: Head, now: Head) {
  if (before.commit !== now.commit) return (yield* classifyHeadMove(root, before, now)) === "switch";
  // HEAD may have gone on to a new commit and been switched back since the last check.
  if (before.branch === now.branch || !now.commit) return false;
  const previous = yield* Effect.orElseSucceed((yield* Git).resolveCommit(root.path, "HEAD@{1}"), () => undefined);
  return previous !== undefined && previous !== now.commit;
});

interface Past {
  readonly graph: Graph;
  readonly drift: readonly Drift[];
  /** Changed files that have left the map, or whose earlier content the cache has lost. The graph has them as they are now. */
  readonly notCompared: readonly NotCompared[];
}

/** The baseline's graph and how the files differ from it, unless the cache has lost the baseline. */
export const pastOf = Effect.fnUntraced(function* (
  session: SessionState,
  last: SyncState,
  { map, state }: Observation,
  attention: Attention,
) {
  const { graph } = map;
  const baseline = yield* session.get(BASELINE);
  if (baseline?.generation !== last.generation) return undefined;
  const now = filesOf(graph);

  // The files of a repository that has just joined the map are not new, and changed only where the agent edited them.
  const joined = Object.keys(last.closed).filter((path) => !Object.hasOwn(state.closed, path));
  const earlierKeys = new Map(attention.entered);
  const arrivals = now
    .filter(({ path }) => joined.some((boundary) => path.startsWith(`${boundary}/`)))
    .filter(({ path }) => earlierKeys.get(path) !== null)
    .map((file) => ({ ...file, key: earlierKeys.get(file.path) || file.key }));
  const files = [...baseline.files, ...arrivals];
  const all = driftBetween(files, now);

  // A file that has outgrown the size limit, or become unreadable, was not deleted.
  const hasLeft = ({ path, after }: Drift): boolean => after === null && map.isLeftOut(path);
  const kept = yield* session.get(BASELINE_GRAPH);
  if (kept?.generation === last.generation && arrivals.length === 0 && !all.some(hasLeft))
    return { graph: kept, drift: all, notCompared: [] } satisfies Past as Past;
  const lost = all.filter((one) => hasLeft(one) || (one.before !== null && !map.hasFacts(one.before)));
  const notCompared = lost.map((one): NotCompared => ({
    path: one.path,
    why: hasLeft(one) ? (map.whyLeftOut(one.path) ?? "excluded") : "forgotten",
  }));
  const replaced = new Map(lost.map(({ path, after }) => [path, after]));
  const usable = files
    .flatMap((file) =>
      replaced.get(file.path) === null ? [] : [{ ...file, key: replaced.get(file.path) ?? file.key }],
    )
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const drift = all.filter(({ path }) => !replaced.has(path));
  return { graph: drift.length === 0 ? graph : yield* map.link(usable), drift, notCompared } satisfies Past as Past;
});
