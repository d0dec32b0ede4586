import type { Graph } from "@fovea/graph";
import { expectedButUnchanged } from "@fovea/history";
import type { Comparison } from "@fovea/impact";
import { describeCause } from "@fovea/rendering";
import {
  attribute,
  type Author,
  Charges,
  decide,
  type Drift,
  isAttended,
  Journal,
  type Moment,
  NO_MEMORY,
  type Scope,
} from "@fovea/sync-provenance";
import { Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { keyOfHash } from "../../indexing/facts-store.ts";
import { type Session, Sessions } from "../../sessions.ts";
import { withCascade } from "../impact/obligations.ts";
import { updateLedger } from "../impact/session-ledger.ts";
import type { EngineServices, Failure } from "../operation.ts";
import { historyOf } from "../past.ts";
import { hasSwitched, look, moveBaseline, pastOf } from "./baseline.ts";
import { type Change, findConsequences } from "./consequences.ts";
import { DEBTS, openBreaks, withDebt } from "./debts.ts";
import type { AgentCall } from "./notes.ts";
import { type Attention, ATTENTION, MEMORY, NO_ATTENTION, STATE } from "./state.ts";
import { writeUpdate } from "./update.ts";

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
  readonly surprise: number;
  /** How many uses the update says are broken, or may be. */
  readonly broken: number;
}

/** A check that has changed nothing yet, so that one which is cancelled or never delivered loses nothing. */
export interface Assessment {
  readonly text: string;
  readonly tokens: number;
  readonly details: SyncDetails;
  /** Moves the baseline on, and remembers the text as told. */
  readonly settle: Effect.Effect<void, never, Sessions>;
}

/** Compares the files with a session's baseline, and decides whether the agent should hear of it. */
export const assess = Effect.fnUntraced(function* (
  call: AgentCall,
  options: CheckOptions,
): Effect.fn.Return<Assessment, Failure, EngineServices> {
  const session = (yield* Sessions).of(call.root, call.session);
  const last = yield* session.get(STATE);
  const attention = (yield* session.get(ATTENTION)) ?? NO_ATTENTION;
  const sighting = yield* look(call, attention, last);
  const { snapshot, state } = sighting;
  const silent = (status: SyncDetails["status"]): Assessment => ({
    text: "",
    tokens: 0,
    details: { status, changed: [], surprise: 0, broken: 0 },
    settle: Effect.andThen(moveBaseline(session, sighting), unlatch(session)),
  });
  if (!last) return silent("baseline");
  if (last.generation === state.generation) return silent("unchanged");
  if (yield* hasSwitched(call, last.head, state.head)) return silent("switched");
  const past = yield* pastOf(session, last, sighting, attention);
  if (!past) return silent("baseline");

  const comparison = yield* snapshot.index.compare(past.graph, snapshot.graph);
  const cosmetic = new Set(comparison.files.flatMap((one) => (one.cosmetic ? [snapshot.graph.paths[one.now]] : [])));
  const drift = past.drift.filter(({ path }) => !cosmetic.has(path));
  const inScope = ({ path }: Drift): boolean => isAttended(options.scope, attention.areas, path);
  const lost = past.lost.filter(inScope).map(({ path }) => path);
  if (!drift.some(inScope) && lost.length === 0) return silent(drift.length > 0 ? "elsewhere" : "cosmetic");

  const limits = yield* Limits;
  const memory = (yield* session.get(MEMORY)) ?? NO_MEMORY;
  const charges = new Charges(memory, state.time, limits.memoryHalfLifeHours * HOUR_MS);
  const changes = yield* describeChanges(call, comparison, drift, { since: last.time, attention, charges, inScope });
  const attended = [...changes.values()].filter((change) => change.attended);
  const history = yield* historyOf(call.root);
  const companions = expectedButUnchanged(history, changes.keys(), { halfLifeDays: limits.cochangeHalfLifeDays });
  const seen = new Set([...attention.shown, ...attention.read.map(([path]) => path)]);
  const findings = findConsequences(comparison, { changes, seen, companions, charges });

  const decision = decide(findings, { threshold: options.steerThreshold, latched: memory.latched, at: options.at });
  // Nothing is known of a file whose earlier content is lost. That is worth saying, but not worth a wake.
  const action =
    decision.action === "quiet" && lost.length > 0 ? (options.at === "turn" ? "hold" : "steer") : decision.action;
  const news = action === "steer" ? findings.filter(({ surprise, heat }) => surprise > heat / 2) : [];
  // Each break is said once, so an update that is sent anyway recalls those that are still there.
  const debts = action === "steer" ? yield* openBreaks(snapshot, (yield* session.get(DEBTS)) ?? []) : undefined;
  const update = debts
    ? yield* writeUpdate(call, snapshot, { comparison, changes: attended, news, lost, open: debts.open }, options)
    : { text: "", tokens: 0 };

  if (action === "steer") for (const { key, heat } of findings) charges.charge(key, heat);
  for (const { path } of attended)
    for (const graph of [comparison.before, comparison.after]) charges.charge(contentKey(graph, path));
  const owed = news.flatMap(({ consequence: one, author }) =>
    one.is === "break" && author !== "other"
      ? [{ path: snapshot.graph.paths[one.broken.file]!, mass: 1, reason: describeCause(comparison, one.broken.cause) }]
      : [],
  );
  const settling = [
    moveBaseline(session, sighting),
    session.set(MEMORY, charges.toMemory(decision.latched)),
    ...(debts ? [session.set(DEBTS, withDebt(debts.left, comparison, news))] : []),
    updateLedger(call, (ledger) => withCascade(ledger, `sync ${state.generation}`, owed)),
  ];
  return {
    text: update.text,
    tokens: update.tokens,
    details: {
      status: action === "quiet" ? "clean" : action,
      changed: attended.map(({ path, author }) => ({ path, author })),
      surprise: Math.round(decision.surprise * 1000) / 1000,
      broken: news.filter(({ consequence }) => consequence.is === "break").length,
    },
    settle: action === "hold" ? Effect.void : Effect.all(settling, { discard: true }),
  };
});

/** With no drift there is no surprise, so heat may speak again. */
export const unlatch = (session: Session): Effect.Effect<void> =>
  Effect.flatMap(session.get(MEMORY), (memory) =>
    memory?.latched ? session.set(MEMORY, { ...memory, latched: false }) : Effect.void,
  );

const describeChanges = Effect.fnUntraced(function* (
  { root, session }: AgentCall,
  { before, after }: Comparison,
  drift: readonly Drift[],
  known: { since: number; attention: Attention; charges: Charges; inScope: (drift: Drift) => boolean },
) {
  const journal = yield* new Journal(root.id).read(
    drift.map(({ path }) => path),
    known.since,
  );
  const read = new Map(known.attention.read);
  return new Map(
    drift.map((one): [string, Change] => {
      const { path } = one;
      const graph = one.after === null ? before : after;
      const keyOf = (hash: string): string => keyOfHash(graph.language(graph.fileAt(path)), hash);
      const author = attribute(one, journal.get(path)!, session, keyOf);
      const stale = author !== "own" && read.has(path) && keyOf(read.get(path)!) !== one.after;
      const returned = known.charges.knows(contentKey(after, path));
      return [path, { path, author, stale, returned, attended: known.inScope(one) }];
    }),
  );
});

/** Names a file's content, apart from its comments and formatting. */
function contentKey(graph: Graph, path: string): string {
  const file = graph.fileAt(path);
  return `content ${path} ${file < 0 ? "" : graph.digest(graph.fileNode(file))}`;
}
