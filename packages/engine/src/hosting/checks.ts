import { type CheckOptions, type Moment, Sync, type SyncDetails } from "@fovea/sync-provenance";
import * as Effect from "effect/Effect";
import * as Semaphore from "effect/Semaphore";
import { snapshotOf } from "../operations/answering.ts";
import type { Answer } from "../operations/operation.ts";
import { type AgentCall, assess, unkeptStateNote } from "../operations/sync/notes.ts";
import { Sessions } from "../sessions.ts";
import { answerWithUpdate } from "./answer-with-update.ts";
import { type Runner, within, type Work } from "./runner.ts";
import type { ToolRequest } from "./tools.ts";

/** Edits come in bursts, and one preparation serves a whole burst. */
const WARM_DELAY_MS = 250;
const ACK = "fovea: checked the changes; nothing new follows from them.";

export interface Verdict {
  /**
   * `steer`: give the model `text` now. `hold`: send nothing; a check at the next prompt will have it.
   * `ack`: show `text` without waking the agent.
   */
  readonly action: "steer" | "hold" | "ack" | "none";
  readonly text: string;
  /** False in the mode `hidden`. */
  readonly visible: boolean;
  /** `late`: the check ran out of time, and the next one will have what it found. */
  readonly details: SyncDetails | { readonly status: "disabled" | "indexing" | "late" | "failed" };
}

export interface Patience {
  /** Bounds the wait. Without it, a check before the first index is ready answers at once. */
  readonly withinMs?: number;
  readonly signal?: AbortSignal | undefined;
  /** Hands an update to the host. If this rejects, the update is not counted as told, and the next check has it. */
  readonly deliver?: (text: string) => Promise<void>;
}

/** One agent's first index and baseline, and its checks for drift from that baseline. */
export class Checks {
  readonly #runner: Runner;
  /** Checks take turns, so that each thing is said once. */
  readonly #turns = Semaphore.makeUnsafe(1);
  #started: Promise<void> | undefined;
  #isReady = false;
  #hasWarned = false;
  #warming: ReturnType<typeof setTimeout> | undefined;

  constructor(runner: Runner) {
    this.#runner = runner;
    this.#isReady = runner.options.isShared ?? false;
    if (this.#isReady) this.#started = Promise.resolve();
  }

  get areOn(): boolean {
    return this.#runner.options.settings().sync.mode !== "disabled";
  }

  /** Whether the first index is over, well or badly. */
  get isReady(): boolean {
    return this.#isReady;
  }

  start(): Promise<void> {
    const starting = (call: AgentCall): Work<unknown> =>
      Effect.gen({ self: this }, function* () {
        const hasBaseline = (yield* (yield* Sync).baseline(call)) !== undefined;
        return yield* hasBaseline || !this.areOn ? snapshotOf(call) : this.#settle(call, "prompt");
      });
    return (this.#started ??= this.#runner.quietly(starting).then(() => void (this.#isReady = true)));
  }

  async check(at: Moment, { withinMs, signal, deliver }: Patience): Promise<Verdict> {
    const runner = this.#runner;
    const { mode, ackClean } = runner.options.settings().sync;
    const verdict = (details: Verdict["details"], action: Verdict["action"] = "none", text = ""): Verdict => ({
      action,
      text,
      details,
      visible: mode === "enabled",
    });
    if (mode === "disabled") return verdict({ status: "disabled" });
    const started = this.start();
    if (!this.#isReady && withinMs === undefined) return verdict({ status: "indexing" });
    clearTimeout(this.#warming);
    const checking = Effect.promise(() => Promise.all([started, runner.noted])).pipe(
      Effect.andThen(runner.call),
      Effect.flatMap((call) => this.#turns.withPermit(this.#settle(call, at, deliver))),
    );
    try {
      const found = await runner.run(within(checking, withinMs), { signal });
      if (!found) {
        // The index that this check began must not start again from nothing each time.
        this.#prepare(at);
        return verdict({ status: this.#isReady ? "late" : "indexing" });
      }
      const { details, text } = found;
      if (details.status === "steer" || details.status === "hold") return verdict(details, details.status, text);
      return details.status === "clean" && details.verdict === "sound" && ackClean
        ? verdict(details, "ack", ACK)
        : verdict(details);
    } catch (error) {
      runner.report(error, signal);
      return verdict({ status: "failed" });
    }
  }

  /** Answers a tool call, with any update that is pending on `own` after it. */
  withUpdate(request: ToolRequest, call: AgentCall, own: AgentCall): Work<Answer<unknown>> {
    return this.areOn && this.#isReady
      ? this.#turns.withPermit(answerWithUpdate(request, call, own, this.#optionsAt("prompt")))
      : request.operation.run(request.input, call);
  }

  /** Indexes an edit before the check that will need it. */
  warmSoon(): void {
    clearTimeout(this.#warming);
    if (this.areOn && this.#isReady && this.#runner.options.settings().sync.warmMutations)
      this.#warming = setTimeout(() => this.#prepare("turn"), WARM_DELAY_MS).unref();
  }

  /** Clears the agent's whole state between two checks, and sets a fresh baseline. */
  async restart(): Promise<void> {
    await this.#started;
    await this.#runner.note(({ root, session }) =>
      this.#turns.withPermit(Sessions.use((all) => all.of(root, session).clear)),
    );
    this.#started = undefined;
    await this.start();
  }

  /** Resolves when a first index has let go of its processes. Stop the runner first. */
  async stop(): Promise<void> {
    clearTimeout(this.#warming);
    await this.#started;
  }

  /** A check whose findings count as told. */
  #settle(
    call: AgentCall,
    at: Moment,
    deliver?: Patience["deliver"],
  ): Work<{ readonly details: SyncDetails; readonly text: string }> {
    return Effect.tap(assess(call, this.#optionsAt(at)), ({ text, settle }) => {
      const delivering = deliver && text !== "" ? Effect.promise(() => deliver(text)) : Effect.void;
      return Effect.andThen(Effect.uninterruptible(Effect.andThen(delivering, settle)), this.#warnIfUnkept(call));
    });
  }

  #warnIfUnkept(call: AgentCall): Work<void> {
    return Effect.map(unkeptStateNote(call), (note) => {
      if (note === undefined || this.#hasWarned) return;
      this.#hasWarned = true;
      this.#runner.report(new Error(note));
    });
  }

  /** A check that uses nothing up, and leaves the index fresh. */
  #prepare(at: Moment): void {
    void this.#runner.quietly((call) => assess(call, this.#optionsAt(at)));
  }

  #optionsAt(at: Moment): CheckOptions {
    return { ...this.#runner.options.settings().sync, at };
  }
}
