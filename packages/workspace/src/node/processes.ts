import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import * as Effect from "effect/Effect";
import type * as Layer from "effect/Layer";
import type { Environment, Limits } from "../limits.ts";
import {
  type ProcessError,
  Processes,
  ProcessOutput,
  type ProcessRequest,
  type ProcessResult,
  ProcessTimeout,
  ProgramNotFound,
  SpawnFailed,
} from "../processes.ts";
import { errorCode, errorText } from "./disk.ts";
import { findProgram } from "./programs.ts";

export const nodeProcesses = (env: Environment): Layer.Layer<Processes, never, Limits> =>
  Processes.layer((request) => run(request, env));

const run = (request: ProcessRequest, env: Environment): Effect.Effect<ProcessResult, ProcessError> =>
  Effect.callback<ProcessResult, ProcessError>((resume) => {
    const { argv, cwd, timeoutMs } = request;
    const [program, ...args] = argv;
    const cannotStart = (error: unknown): void => {
      // A missing working folder is reported with the same code as a missing program.
      if (!existsSync(cwd)) resume(Effect.fail(new SpawnFailed({ program, detail: `${cwd} does not exist` })));
      else if (errorCode(error) === "ENOENT") resume(Effect.fail(new ProgramNotFound({ program })));
      else resume(Effect.fail(new SpawnFailed({ program, detail: errorText(error) })));
    };

    const path = isAbsolute(program) ? program : findProgram(program, env);
    if (path === undefined) return resume(Effect.fail(new ProgramNotFound({ program })));
    let child: ChildProcessWithoutNullStreams;
    try {
      child = spawn(path, args, { cwd, env: { ...env, ...request.env }, windowsHide: true });
    } catch (error) {
      return cannotStart(error);
    }
    child.on("error", cannotStart);
    if (child.pid === undefined) return;

    let failure: ProcessError | undefined;
    const kill = (reason?: ProcessError): void => {
      failure ??= reason;
      child.kill("SIGKILL");
      // A grandchild may hold the pipes open, and "close" waits for them.
      for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
    };
    const timer = setTimeout(() => kill(new ProcessTimeout({ program, timeoutMs })), timeoutMs);

    const output = new ProcessOutput(request);
    child.stdout.on("data", (chunk: Buffer) => {
      const overflow = output.addStdout(chunk);
      if (overflow) kill(overflow);
    });
    child.stderr.on("data", (chunk: Buffer) => output.addStderr(chunk));
    // A child may exit without reading its input; its exit code says whether that was a fault.
    child.stdin.on("error", () => {});
    child.stdin.end(request.stdin);

    const closed = new Promise<void>((done) => {
      child.on("close", (exitCode) => {
        clearTimeout(timer);
        done();
        resume(failure ? Effect.fail(failure) : Effect.succeed(output.result(exitCode)));
      });
    });
    return Effect.promise(() => {
      kill();
      return closed;
    });
  });
