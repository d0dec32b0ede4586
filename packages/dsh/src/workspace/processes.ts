import { basename } from "node:path";
import type { Readable } from "node:stream";
import type { Context } from "@deepseek-ai/cordis";
import type { SubprocessHandle } from "@deepseek-ai/dsh-subprocess";
import {
  type Limits,
  OutputTooLarge,
  type ProcessError,
  Processes,
  ProcessOutput,
  type ProcessRequest,
  type ProcessResult,
  ProcessTimeout,
  ProgramNotFound,
  SpawnFailed,
} from "@fovea/workspace";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type * as Layer from "effect/Layer";

/** Between TERM and KILL. Our git and ast-grep runs write nothing, so they have nothing to tidy. */
const GRACE_MS = 500;

export const dshProcesses = (ctx: Context): Layer.Layer<Processes, never, Limits> =>
  Processes.layer((request) => Effect.flatMap(located(ctx, request), (found) => run(ctx, found)));

/** Started by its bare name, a program would on Windows be looked for in the repository first. */
function located(ctx: Context, request: ProcessRequest): Effect.Effect<ProcessRequest, ProgramNotFound> {
  const [program, ...args] = request.argv;
  if (basename(program) !== program) return Effect.succeed(request);
  return Effect.tryPromise({
    try: async () => ({ ...request, argv: [await ctx.subprocess.resolveExecutable(program), ...args] as const }),
    catch: () => new ProgramNotFound({ program }),
  });
}

function run(ctx: Context, request: ProcessRequest): Effect.Effect<ProcessResult, ProcessError> {
  const { argv, cwd, stdin, env, timeoutMs } = request;
  const [program] = argv;
  // DSH's own bounded output is text, and keeps the tail. We need bytes, and all of them or a failure.
  const stdio = { stdin: stdin === undefined ? "ignore" : { data: stdin }, stdout: "pipe", stderr: "pipe" } as const;
  return Effect.acquireUseRelease(
    Effect.try({
      try: () => ctx.subprocess.spawn({ argv, cwd, env, stdio, graceMs: GRACE_MS }),
      catch: (error) => new SpawnFailed({ program, detail: (error as Error).message }),
    }),
    (child) =>
      Effect.tryPromise({ try: () => resultOf(ctx, child, request), catch: (error) => error as ProcessError }).pipe(
        Effect.timeoutOrElse({
          duration: timeoutMs,
          orElse: () => Effect.fail(new ProcessTimeout({ program, timeoutMs })),
        }),
      ),
    (child, exit) => (Exit.isSuccess(exit) ? Effect.void : Effect.promise(() => stop(child))),
  );
}

async function resultOf(ctx: Context, child: SubprocessHandle, request: ProcessRequest): Promise<ProcessResult> {
  const { argv, cwd } = request;
  const [program] = argv;
  const output = new ProcessOutput(request);
  try {
    const [{ exitCode }] = await Promise.all([
      child.done,
      drain(child.stdout, (chunk) => output.addStdout(chunk)),
      drain(child.stderr, (chunk) => output.addStderr(chunk)),
    ]);
    return output.result(exitCode);
  } catch (error) {
    if (error instanceof OutputTooLarge) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "ENOENT") throw new SpawnFailed({ program, detail: message });
    // A missing working folder is reported with the same code as a missing program.
    const folder = await ctx.fs.lstat(cwd).catch(() => undefined);
    throw folder ? new ProgramNotFound({ program }) : new SpawnFailed({ program, detail: `${cwd} does not exist` });
  }
}

/** Fails with the first error that `take` gives. */
async function drain(stream: Readable | undefined, take: (chunk: Buffer) => Error | void): Promise<void> {
  for await (const chunk of (stream ?? []) as AsyncIterable<Buffer>) {
    const failure = take(chunk);
    if (failure) throw failure;
  }
}

async function stop(child: SubprocessHandle): Promise<void> {
  child.terminate();
  await Promise.allSettled([child.done, child.waitForExit()]);
}
