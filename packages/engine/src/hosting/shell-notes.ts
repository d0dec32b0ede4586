import { join, resolve } from "node:path";
import { Files } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { snapshotOf } from "../operations/answering.ts";
import { readObligations, recordPassedTests } from "../operations/impact/ledger.ts";
import { type AgentCall, noteReads } from "../operations/sync/notes.ts";
import { commandsIn, filesReadBy } from "./shell.ts";
import { type TestRun, testsPassedBy } from "./test-runs.ts";

interface ShellRun {
  readonly command: string;
  /** Nothing if it is unknown, or the command still runs. */
  readonly exitCode: number | undefined;
  /** Where it started, if not in the agent's working directory. */
  readonly directory: string | undefined;
}

/** Notes the files that a shell line read, and the tests that it passed. */
export const noteCommand = Effect.fnUntraced(function* (call: AgentCall, run: ShellRun) {
  const commands = yield* Effect.promise(() => commandsIn(run.command));
  const named = resolve(call.cwd, run.directory ?? ".");
  // The root's path has its links resolved, and the two must compare.
  const directory = yield* Files.use((files) => Effect.orElseSucceed(files.realPath(named), () => named));
  const read = filesReadBy(commands, directory);
  if (read.length > 0) yield* noteReads(call, read);
  const passed = run.exitCode === 0 ? testsPassedBy(commands, directory) : [];
  if (passed.length > 0) yield* notePassed(call, passed);
});

const notePassed = Effect.fnUntraced(function* (call: AgentCall, runs: readonly TestRun[]) {
  if ((yield* readObligations(call)).obligations.length === 0) return;
  const { graph } = yield* snapshotOf(call);
  const holdsTests = (file: number): boolean =>
    [graph.fileNode(file), ...graph.symbolsOf(file)].some((node) => graph.roleOf(node) === "test");
  const files = graph.paths
    .map((path) => join(call.root.path, path))
    .filter((path, file) => runs.some((ran) => ran(path)) && holdsTests(file));
  yield* recordPassedTests(call, files);
});
