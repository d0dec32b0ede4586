// The calls by which a host reports what an agent did. A path is absolute, or relative to the call's working directory.
import { resolve } from "node:path";
import { normalizePath } from "@fovea/discovery";
import { isWithin } from "@fovea/graph";
import {
  emptyLedger,
  type EpochTotals,
  type Obligation,
  testsReaching,
  totalsOf,
  unresolved,
  withEvidence,
} from "@fovea/impact";
import * as Effect from "effect/Effect";
import { snapshotOf } from "../answering.ts";
import type { Call, EngineServices, Failure } from "../operation.ts";
import { updateLedger } from "./session-ledger.ts";

export type { EpochTotals, Obligation, ObligationStatus } from "@fovea/impact";

const inRoot = ({ root, cwd }: Call, paths: readonly string[]): string[] =>
  paths.flatMap((path) => normalizePath(root.path, resolve(cwd, path)) ?? []);

/** The agent read these files, which makes their open obligations `inspected`. */
export const recordRead = (call: Call, paths: readonly string[]): Effect.Effect<void, never, EngineServices> =>
  Effect.asVoid(updateLedger(call, (ledger) => withEvidence(ledger, "read", new Set(inRoot(call, paths)))));

/** The agent edited these files, which makes their obligations `changed` and raises their generation. */
export const recordEdit = (call: Call, paths: readonly string[]): Effect.Effect<void, never, EngineServices> =>
  Effect.asVoid(updateLedger(call, (ledger) => withEvidence(ledger, "edit", new Set(inRoot(call, paths)))));

/** All tests in these files or folders passed. That verifies them, and the files that they reach. */
export const recordPassedTests = Effect.fnUntraced(function* (
  call: Call,
  paths: readonly string[],
): Effect.fn.Return<void, Failure, EngineServices> {
  const owed = unresolved(yield* updateLedger(call, (ledger) => ledger));
  if (owed.length === 0) return;
  const { graph } = yield* snapshotOf(call);
  const ran = inRoot(call, paths);
  const nodes = owed.flatMap(({ path }) => (graph.fileAt(path) < 0 ? [] : [graph.fileNode(graph.fileAt(path))]));
  const reach = testsReaching(graph, nodes, (file) => ran.some((path) => isWithin(path, graph.paths[file]!)));
  const verified = new Set(nodes.filter((node) => reach.isTested(node)).map((node) => graph.pathOf(node)));
  yield* updateLedger(call, (ledger) => withEvidence(ledger, "verified", verified));
});

/** What the session still owes, strongest first. */
export const readObligations = (
  call: Call,
): Effect.Effect<{ obligations: Obligation[]; epoch: EpochTotals }, never, EngineServices> =>
  Effect.map(
    updateLedger(call, (ledger) => ledger),
    (ledger) => ({ obligations: unresolved(ledger), epoch: totalsOf(ledger) }),
  );

/** Drops every obligation and starts the next epoch, as when the agent turns to another task. */
export const startEpoch = (call: Call): Effect.Effect<void, never, EngineServices> =>
  Effect.asVoid(updateLedger(call, ({ epoch }) => emptyLedger(epoch + 1)));
