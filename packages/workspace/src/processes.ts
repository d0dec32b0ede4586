import * as Context from "effect/Context";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Semaphore from "effect/Semaphore";
import { type Environment, Limits } from "./limits.ts";

const MAX_STDERR_BYTES = 64 * 1024;

export interface ProcessRequest {
  /** The program and its arguments. No shell sees them. */
  readonly argv: readonly [string, ...string[]];
  readonly cwd: string;
  readonly stdin?: string | undefined;
  /** Laid over the host's environment; `undefined` removes a variable. */
  readonly env?: Environment | undefined;
  /** Counted from the start of the process, not from the wait for a free slot. */
  readonly timeoutMs: number;
  readonly maxOutputBytes: number;
}

export interface ProcessResult {
  /** `null` when a signal ended the process. */
  readonly exitCode: number | null;
  readonly stdout: Uint8Array;
  /** At most its first 64 KiB. */
  readonly stderr: string;
}

export class ProgramNotFound extends Data.TaggedError("ProgramNotFound")<{ readonly program: string }> {
  override get message(): string {
    return `${this.program} was not found`;
  }
}

export class ProcessTimeout extends Data.TaggedError("ProcessTimeout")<{
  readonly program: string;
  readonly timeoutMs: number;
}> {
  override get message(): string {
    return `${this.program} did not finish within ${this.timeoutMs / 1000} s`;
  }
}

export class OutputTooLarge extends Data.TaggedError("OutputTooLarge")<{
  readonly program: string;
  readonly maxOutputBytes: number;
}> {
  override get message(): string {
    return `${this.program} printed more than ${this.maxOutputBytes} bytes`;
  }
}

export class SpawnFailed extends Data.TaggedError("SpawnFailed")<{
  readonly program: string;
  readonly detail: string;
}> {
  override get message(): string {
    return `${this.program} could not be started: ${this.detail}`;
  }
}

export type ProcessError = ProgramNotFound | ProcessTimeout | OutputTooLarge | SpawnFailed;

/** A non-zero exit is a result, not a failure. Interruption, a timeout or too much output kills the child. */
export type RunProcess = (request: ProcessRequest) => Effect.Effect<ProcessResult, ProcessError>;

export class Processes extends Context.Service<Processes, { readonly run: RunProcess }>()("fovea/workspace/Processes") {
  /** A host's way to run one process, held to the limit on processes at once. */
  static readonly layer = (run: RunProcess): Layer.Layer<Processes, never, Limits> =>
    Layer.effect(
      Processes,
      Effect.gen(function* () {
        const slots = yield* Semaphore.make((yield* Limits).spawnConcurrency);
        return { run: (request) => slots.withPermit(run(request)) };
      }),
    );
}

/** Gathers what one process prints, within its request's limits. */
export class ProcessOutput {
  readonly #request: ProcessRequest;
  readonly #stdout: Uint8Array[] = [];
  readonly #stderr: Uint8Array[] = [];
  #stdoutBytes = 0;
  #stderrBytes = 0;

  constructor(request: ProcessRequest) {
    this.#request = request;
  }

  /** Gives the failure once there is too much. */
  addStdout(chunk: Uint8Array): OutputTooLarge | undefined {
    const { argv, maxOutputBytes } = this.#request;
    this.#stdoutBytes += chunk.length;
    if (this.#stdoutBytes > maxOutputBytes) return new OutputTooLarge({ program: argv[0], maxOutputBytes });
    this.#stdout.push(chunk);
    return undefined;
  }

  addStderr(chunk: Uint8Array): void {
    const room = MAX_STDERR_BYTES - this.#stderrBytes;
    if (room > 0) this.#stderr.push(chunk.subarray(0, room));
    this.#stderrBytes += chunk.length;
  }

  result(exitCode: number | null): ProcessResult {
    return { exitCode, stdout: Buffer.concat(this.#stdout), stderr: Buffer.concat(this.#stderr).toString() };
  }
}
