import { engineLayer, leaveFinisher, type OperationName, runOperation } from "@fovea/engine";
import { type CallWording, shellPath, shellQuote, showPath } from "@fovea/rendering";
import { nodeWorkspace } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { EXIT } from "./exit-codes.ts";
import { launchFinisher } from "./finish.ts";
import { flagOf } from "./positionals.ts";
import { progressLine } from "./progress.ts";

export interface RunOptions {
  readonly root: string | undefined;
  readonly session: string | undefined;
  readonly json: boolean | undefined;
}

/** Tells the launcher that this run has compiled the linker, which the next edit will want. */
export let didHeavyWork = false;
export const noteHeavyWork = (): void => void (didHeavyWork = true);

/** Runs one operation and prints its answer. */
export async function run(name: OperationName, input: object, { root, session, json }: RunOptions): Promise<void> {
  const progress = progressLine();
  // An interrupt ends the children and removes the scratch files before the process goes.
  const interrupt = new AbortController();
  const stop = (signal: NodeJS.Signals): void => interrupt.abort(signal);
  process.once("SIGINT", stop).once("SIGTERM", stop);
  let mapped: Parameters<typeof leaveFinisher>[0] | undefined;
  const answering = runOperation(name, input, {
    cwd: process.cwd(),
    root,
    session,
    wording: { ...commandWording(root, session), portable: commandWording(undefined, undefined) },
    onProgress(step) {
      didHeavyWork ||= step.stage === "linking";
      progress.report(step);
    },
    early: {},
    onRoot(found) {
      mapped = found;
      if (found.aboveCwd)
        process.stderr.write(`fovea: paths are relative to the repository's top, ${showPath(found.path)}\n`);
    },
  }).pipe(
    Effect.tap(({ details }) =>
      "early" in details ? leaveFinisher(mapped!, () => launchFinisher(mapped!.path)) : Effect.void,
    ),
  );
  try {
    const { ok, inconclusive, ...answer } = await Effect.runPromise(
      Effect.provide(answering, engineLayer(nodeWorkspace)),
      {
        signal: interrupt.signal,
      },
    );
    progress.clear();
    const output = json || answer.text !== "" ? `${json ? JSON.stringify(answer) : answer.text}\n` : "";
    const failure = inconclusive ? EXIT.inconclusive : EXIT.noMatch;
    process.exitCode = ok ? EXIT.answered : failure;
    // Left to end by itself, Node would first finish compiling and take its heap apart.
    process.stdout.write(output, (error) => error || process.exit());
  } catch (error) {
    progress.clear();
    if (interrupt.signal.aborted) process.kill(process.pid, interrupt.signal.reason as NodeJS.Signals);
    else throw error;
  }
}

/** Hints are commands that can be pasted into the same shell. */
const commandWording = (root: string | undefined, session: string | undefined): CallWording => ({
  option: flagOf,
  call(operation, { query, ...options } = {}) {
    const flags = Object.entries<string | number | boolean>({
      ...options,
      ...(session !== undefined && { session }),
    }).map(([name, value]) => (value === true ? flagOf(name) : `${flagOf(name)} ${shellQuote(String(value))}`));
    const words =
      query === undefined ? [] : [...(String(query).startsWith("-") ? ["--"] : []), shellQuote(String(query))];
    return [
      "fovea",
      operation,
      ...(root === undefined || root === "." ? [] : [shellPath(root)]),
      ...flags,
      ...words,
    ].join(" ");
  },
});
