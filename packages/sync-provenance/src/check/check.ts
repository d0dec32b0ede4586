import type { Graph } from "@fovea/graph";
import { expectedButUnchanged } from "@fovea/history";
import {
  type ChangedFile,
  type Comparison,
  type Concern,
  filesWithFaults,
  type NotCompared,
  uncheckedUses,
  type Verdict,
  verdictOf,
} from "@fovea/impact";
import { describeCause, describeOldName } from "@fovea/rendering";
import { Limits, type Workspace } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { attribute, type Author } from "../provenance/author.ts";
import { Journal } from "../provenance/journal.ts";
import { isAttended, type Scope } from "../session/attention.ts";
import { type Attention, ATTENTION, MEMORY, NO_ATTENTION, STATE, type SyncState } from "../session/state.ts";
import { type AgentCall, sessionOf, type SessionState, type SyncFailure, SyncSources } from "../sources.ts";
import { hasSwitched, look, moveBaseline, type Observation, pastOf } from "./baseline.ts";
import { type Change, type Finding, findConsequences } from "./consequences.ts";
import type { Drift } from "./drift.ts";
import { beforeFinishing } from "./finish.ts";
import { withForgotten } from "./forgotten.ts";
import { openBreaks, REPORTED, withReported } from "./reported-breaks.ts";
import { NO_MEMORY, ToldHeat } from "./surprise.ts";
import { writeUpdate } from "./update.ts";
import { decide, type Moment } from "./verdict.ts";

const HOUR_MS = 3_600_000;

export interface CheckOptions {
  readonly at: Moment;
  readonly scope: Scope;
  readonly budget: number;
  readonly steerThreshold: number;
  readonly pushFocus: boolean;
}

export interface SyncDetails {
  /**
   * `steer`: there is an update. `hold`: there will be one at the next prompt. `clean`: code changed, with no new
   * consequence. `cosmetic`: only comments or formatting changed. `elsewhere`: only code outside the agent's attention.
   */
  readonly status: "baseline" | "unchanged" | "switched" | "cosmetic" | "elsewhere" | "clean" | "hold" | "steer";
  readonly changed: readonly { readonly path: string; readonly author: Author }[];
  /** As for impact, of the changes since the last check. Absent if there was nothing to compare. */
  readonly verdict?: Verdict;
  readonly notCompared: readonly NotCompared[];
  readonly surprise: number;
  /** How many uses the update says are broken, or may be. */
  readonly broken: number;
  /** How many lines it says still hold an old name. */
  readonly stillInText: number;
}

/** A check that has changed nothing yet, so that one which is cancelled or never delivered loses nothing. */
export interface PendingCheck {
  readonly text: string;
  readonly tokens: number;
  readonly details: SyncDetails;
  /** Of the graph that was checked. */
  readonly generation: string;
  /** The files that the text calls broken, unless another session broke them. */
  readonly owed: readonly Concern[];
  /** Moves the baseline on, and remembers the text as told. */
  readonly settle: Effect.Effect<void>;
}

/** Compares the files with a session's baseline, and decides whether the agent should hear of it. */
export const check = Effect.fnUntraced(function* (
  call: AgentCall,
  options: CheckOptions,
): Effect.fn.Return<PendingCheck, SyncFailure, SyncSources | Workspace> {
  const session = yield* sessionOf(call);
  const last = yield* session.get(STATE);
  const attention = (yield* session.get(ATTENTION)) ?? NO_ATTENTION;
  const observation = yield* look(call, attention, last);
  const pending = yield* checkDrift(call, options, { last, attention, observation });
  const withBreaks =
    options.at === "finish" ? yield* beforeFinishing(call, observation.map, pending, options.budget) : pending;
  return yield* withForgotten(call, observation, last, withBreaks, options);
});

const checkDrift = Effect.fnUntraced(function* (
  call: AgentCall,
  options: CheckOptions,
  { last, attention, observation }: { last: SyncState | undefined; attention: Attention; observation: Observation },
): Effect.fn.Return<PendingCheck, SyncFailure, SyncSources | Workspace> {
  const session = yield* sessionOf(call);
  const { map, state } = observation;
  const inScope = ({ path }: { readonly path: string }): boolean => isAttended(options.scope, attention.areas, path);
  const unread = attention.edited.flatMap((path): NotCompared[] => {
    const why = map.isLeftOut(path) ? map.whyLeftOut(path) : undefined;
    return why ? [{ path, why }] : [];
  });
  const silent = (status: SyncDetails["status"]): PendingCheck => ({
    text: "",
    tokens: 0,
    generation: state.generation,
    owed: [],
    details: {
      status,
      changed: [],
      ...(unread.length > 0 && { verdict: "incomplete" }),
      notCompared: unread,
      surprise: 0,
      broken: 0,
      stillInText: 0,
    },
    settle: Effect.andThen(moveBaseline(session, observation), unmute(session)),
  });
  if (!last) return silent("baseline");
  if (last.generation === state.generation) return silent("unchanged");
  if (yield* hasSwitched(call, last.head, state.head)) return silent("switched");
  const past = yield* pastOf(session, last, observation, attention);
  if (!past) return silent("baseline");

  const comparison = yield* map.compareWith(past.graph);
  const cosmetic = new Set(comparison.files.flatMap((one) => (one.cosmetic ? [map.graph.paths[one.now]] : [])));
  const drift = past.drift.filter(({ path }) => !cosmetic.has(path));
  const lost = past.notCompared.filter(inScope);
  if (!drift.some(inScope) && lost.length === 0) return silent(drift.length > 0 ? "elsewhere" : "cosmetic");

  const faulty = filesWithFaults(comparison).filter(inScope);
  const hasNewFault = faulty.some(
    ({ path, why }) => why === "parse-fault" && !past.graph.data.files.faults[past.graph.fileAt(path)],
  );
  const notCompared = [...new Map([...unread, ...lost, ...faulty].map((one) => [one.path, one])).values()];

  const limits = yield* Limits;
  const memory = (yield* session.get(MEMORY)) ?? NO_MEMORY;
  const told = new ToldHeat(memory, state.time, limits.memoryHalfLifeHours * HOUR_MS);
  const changes = yield* describeChanges(call, comparison, drift, { since: last.time, attention, told, inScope });
  const attended = [...changes.values()].filter((change) => change.attended);
  const history = yield* (yield* SyncSources).history(call.root);
  const companions = expectedButUnchanged(history, changes.keys(), { halfLifeDays: limits.cochangeHalfLifeDays });
  const seen = new Set([...attention.shown, ...attention.read.map(([path]) => path)]);
  const leftovers = yield* map.findLeftovers(comparison, goneFiles(comparison));
  const findings = findConsequences(comparison, { changes, seen, companions, leftovers: leftovers.found, told });

  const decision = decide(findings, { threshold: options.steerThreshold, muted: memory.muted, at: options.at });
  // That a file can no longer be checked is worth saying, but not worth a wake.
  const withoutWaking = options.at === "prompt" ? "steer" : "hold";
  const action = decision.action === "quiet" && (lost.length > 0 || hasNewFault) ? withoutWaking : decision.action;
  const news = action === "steer" ? findings.filter(({ surprise, heat }) => surprise > heat / 2) : [];
  // Each break is said once, so an update that is sent anyway recalls those that are still there.
  const reported = action === "steer" ? yield* openBreaks(map, (yield* session.get(REPORTED)) ?? []) : undefined;
  const update = reported
    ? yield* writeUpdate(call, map, { comparison, changes: attended, news, notCompared, open: reported.open }, options)
    : { text: "", tokens: 0 };

  if (action === "steer") for (const { key, heat } of findings) told.remember(key, heat);
  for (const { path } of attended)
    for (const graph of [comparison.before, comparison.after]) told.remember(contentKey(graph, path));
  const settling = [
    moveBaseline(session, observation),
    session.set(MEMORY, told.toMemory(decision.muted)),
    ...(reported ? [session.set(REPORTED, withReported(reported.left, comparison, news))] : []),
  ];
  return {
    text: update.text,
    tokens: update.tokens,
    generation: state.generation,
    owed: news.flatMap((finding) => concernsOf(comparison, finding)),
    details: {
      status: action === "quiet" ? "clean" : action,
      changed: attended.map(({ path, author }) => ({ path, author })),
      verdict: verdictOf(comparison, {
        notCompared,
        leftovers,
        hasUncheckedUses: uncheckedUses(comparison).length > 0,
      }),
      notCompared,
      surprise: Math.round(decision.surprise * 1000) / 1000,
      broken: news.filter(({ consequence }) => consequence.is === "break").length,
      stillInText: news.flatMap(({ consequence: one }) => (one.is === "leftover" ? one.leftover.likely : [])).length,
    },
    settle: action === "hold" ? Effect.void : Effect.all(settling, { discard: true }),
  };
});

const goneFiles = ({ before, after, files }: Comparison): ChangedFile[] =>
  files.flatMap(({ old, now }): ChangedFile[] => {
    const [oldPath, path] = [before.paths[old], after.paths[now]];
    if (oldPath === undefined || oldPath === path) return [];
    return [path === undefined ? { path: oldPath, status: "deleted" } : { path, oldPath, status: "renamed" }];
  });

function concernsOf(comparison: Comparison, { consequence: one, author }: Finding): Concern[] {
  if (author === "other") return [];
  if (one.is === "leftover")
    return one.leftover.likely.map(({ path }) => ({ path, mass: 1, reason: describeOldName(one.leftover.old) }));
  if (one.is !== "break") return [];
  return [
    { path: comparison.after.paths[one.broken.file]!, mass: 1, reason: describeCause(comparison, one.broken.cause) },
  ];
}

/** With no drift there is no surprise, so heat may speak again. */
export const unmute = (session: SessionState): Effect.Effect<void> =>
  Effect.flatMap(session.get(MEMORY), (memory) =>
    memory?.muted ? session.set(MEMORY, { ...memory, muted: false }) : Effect.void,
  );

const describeChanges = Effect.fnUntraced(function* (
  { root, session }: AgentCall,
  { before, after }: Comparison,
  drift: readonly Drift[],
  known: { since: number; attention: Attention; told: ToldHeat; inScope: (drift: Drift) => boolean },
) {
  const journal = yield* new Journal(root.id).read(
    drift.map(({ path }) => path),
    known.since,
  );
  const sources = yield* SyncSources;
  const read = new Map(known.attention.read);
  return new Map(
    drift.map((one): [string, Change] => {
      const { path } = one;
      const graph = one.after === null ? before : after;
      const keyOf = (hash: string): string => sources.keyOf(graph.listedLanguage(graph.fileAt(path)), hash);
      const author = attribute(one, journal.get(path)!, session, keyOf);
      const stale = author !== "own" && read.has(path) && keyOf(read.get(path)!) !== one.after;
      const returned = known.told.knows(contentKey(after, path));
      return [path, { path, author, stale, returned, attended: known.inScope(one) }];
    }),
  );
});

/** Names a file's content, apart from its comments and formatting. */
function contentKey(graph: Graph, path: string): string {
  const file = graph.fileAt(path);
  return `content ${path} ${file < 0 ? "" : graph.digest(graph.fileNode(file))}`;
}
