import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { type ExtractionInput, parseAll, type ParseError, type ParseServices } from "@fovea/extraction";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { EncodedFacts, FromWorker, ToWorker } from "./protocol.ts";

/** The bundler sets this to the name of the worker's file, which it puts beside the code. From source there is none. */
declare const FOVEA_WORKER_FILE: string | undefined;

/** Nearly all that a worker makes is garbage within a file, and a larger nursery collects it less often. */
const NURSERY_MB = 48;

export type Extract = (inputs: readonly ExtractionInput[]) => Effect.Effect<readonly EncodedFacts[], ParseError>;

class Thread {
  readonly worker: Worker;
  /** The batches that it has. */
  load = 0;
  #isGone = false;
  readonly #waiting = new Map<number, (reply: FromWorker | undefined) => void>();

  constructor(file: string) {
    // The host's own flags, such as a loader or a debugger's port, are not for this thread.
    this.worker = new Worker(file, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB } });
    this.worker.on("message", (reply: FromWorker) => this.#waiting.get(reply.id)?.(reply));
    this.worker.on("error", () => {});
    this.worker.on("exit", () => {
      this.#isGone = true;
      for (const resume of this.#waiting.values()) resume(undefined);
    });
  }

  /** Gives nothing if the thread has died. */
  ask(message: ToWorker): Effect.Effect<FromWorker | undefined> {
    return Effect.callback((resume) => {
      if (this.#isGone) return resume(Effect.succeed(undefined));
      this.#waiting.set(message.id, (reply) => {
        this.#waiting.delete(message.id);
        resume(Effect.succeed(reply));
      });
      this.worker.postMessage(message);
    });
  }
}

/** Extraction in worker threads, which end with the scope. `here` does the batches of a thread that dies. */
export const extractInThreads = Effect.fnUntraced(function* (
  count: number,
  here: Extract,
): Effect.fn.Return<Extract, never, ParseServices | Scope.Scope> {
  if (typeof FOVEA_WORKER_FILE !== "string" || count === 0) return here;
  const file = join(dirname(typeof __filename === "string" ? __filename : import.meta.filename), FOVEA_WORKER_FILE);
  const threads: Thread[] = [];
  yield* Effect.addFinalizer(() => Effect.sync(() => threads.forEach(({ worker }) => void worker.terminate())));

  const services = yield* Effect.context<ParseServices>();
  let batches = 0;
  const extractIn = Effect.fnUntraced(function* (thread: Thread, inputs: readonly ExtractionInput[]) {
    const id = batches++;
    let reply = yield* thread.ask({ is: "extract", id, inputs });
    while (reply?.is === "parse") {
      const { jobs, ruleFiles } = reply;
      const parsed = yield* parseAll(jobs.map((job) => ({ ...job, ruleFile: ruleFiles[job.rules]! })));
      reply = yield* thread.ask({ is: "parsed", id, parsed });
    }
    return reply?.facts ?? (yield* here(inputs));
  });
  return (inputs) =>
    Effect.suspend(() => {
      if (inputs.length === 0) return Effect.succeed([]);
      // Facts that are in the cache already need no thread, so each starts only when there is work for it.
      if (threads.length < count && threads.every(({ load }) => load > 0)) threads.push(new Thread(file));
      const thread = threads.reduce((least, other) => (other.load < least.load ? other : least));
      thread.load++;
      return Effect.ensuring(
        Effect.provideContext(extractIn(thread, inputs), services),
        Effect.sync(() => thread.load--),
      );
    });
});
