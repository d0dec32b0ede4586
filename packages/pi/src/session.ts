import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  CONFIG_DIR_NAME,
  type ExtensionAPI,
  type ExtensionContext,
  getAgentDir,
  type SessionShutdownEvent,
} from "@earendil-works/pi-coding-agent";
import { type Progress, type Settings, waitAtMost } from "@fovea/engine";
import { type EngineCall, EngineThread } from "./engine-thread.ts";
import { isTrusted } from "./trust.ts";
import { printable } from "./views/printable.ts";
import type { SettingsState, WorkerOptions } from "./worker/protocol.ts";

const SETTINGS_FILE = "fovea.json";
/** Time for the engine to end its child processes, before its thread is ended for it. */
const END_WAIT_MS = 3000;
/** Time for the engine's thread to start and read two small files. Past it, a prompt goes on as it is. */
const SETTINGS_WAIT_MS = 3000;

export type SessionOf = (ctx: ExtensionContext) => Session;

/** fovea's part of one Pi session. It starts indexing at once, in the background. */
export class Session {
  readonly #pi: ExtensionAPI;
  readonly #ctx: ExtensionContext;
  readonly #thread: EngineThread;
  readonly #settingsPaths: WorkerOptions["settingsPaths"];
  readonly #firstLoading: Promise<unknown>;
  readonly #warned = new Set<string>();
  #settings: Settings | undefined;
  #isIndexed = false;
  #hasEnded = false;

  constructor(pi: ExtensionAPI, ctx: ExtensionContext) {
    this.#pi = pi;
    this.#ctx = ctx;
    this.#settingsPaths = {
      global: join(getAgentDir(), SETTINGS_FILE),
      project: join(ctx.cwd, CONFIG_DIR_NAME, SETTINGS_FILE),
    };
    this.#thread = new EngineThread(
      { id: ctx.sessionManager.getSessionId(), cwd: ctx.cwd, settingsPaths: this.#settingsPaths },
      { progress: (step) => this.#showProgress(step), failed: (message) => this.#warn(message) },
    );
    this.#firstLoading = this.attempt(() => this.loadSettings());
    void this.attempt((engine) => engine.start()).then(() => {
      this.#isIndexed = true;
      this.#setStatus(undefined);
    });
  }

  /** Whether the first index is over, well or badly. */
  get isIndexed(): boolean {
    return this.#isIndexed;
  }

  /** Nothing until the engine's thread has started. */
  get settings(): Settings | undefined {
    return this.#settings;
  }

  call<Value>(call: EngineCall<Value>, signal?: AbortSignal): Promise<Value> {
    return this.#thread.call(call, signal);
  }

  /** For work that nobody asked for: a failure is a warning to the user, and never fails a turn. */
  attempt<Value>(call: EngineCall<Value>, signal?: AbortSignal): Promise<Value | undefined> {
    return this.call(call, signal).catch(({ message }: Error) => {
      if (!signal?.aborted) this.#warn(message);
      return undefined;
    });
  }

  /** Reads the settings files again. */
  async loadSettings(): Promise<SettingsState> {
    const state = await this.call((engine) => engine.loadSettings(isTrusted(this.#pi, this.#ctx)));
    this.#settings = state.effective;
    for (const { path, problem } of [state.global, state.project])
      if (problem) this.#warn(`ignoring ${path}: ${problem}`);
    return state;
  }

  /** The same before a prompt. While the engine indexes, the prompt waits only for a file that was never read. */
  async reloadSettings(): Promise<void> {
    const loading = this.attempt(() => this.loadSettings());
    const isUnread = !this.#settings && Object.values(this.#settingsPaths).some((path) => existsSync(path));
    if (this.#isIndexed || isUnread) await waitAtMost(SETTINGS_WAIT_MS, isUnread ? this.#firstLoading : loading);
  }

  say(text: string, level: "info" | "warning" | "error" = "info"): void {
    // Pi's objects throw once their session has ended.
    if (this.#hasEnded) return;
    // In print and JSON mode notifications go nowhere, and standard output is the agent's.
    if (this.#ctx.hasUI) this.#ctx.ui.notify(printable(text), level);
    else console.error(printable(text));
  }

  async end(reason: SessionShutdownEvent["reason"]): Promise<void> {
    if (this.#hasEnded) return;
    this.#setStatus(undefined);
    this.#hasEnded = true;
    const canResume = reason === "reload" || this.#ctx.sessionManager.getSessionFile() !== undefined;
    await waitAtMost(
      END_WAIT_MS,
      this.attempt((engine) => engine.end(!canResume)),
    );
    await this.#thread.stop();
  }

  /** A failure that every turn meets again is worth saying once. */
  #warn(message: string): void {
    if (!this.#warned.has(message)) this.say(`fovea: ${message}`, "warning");
    this.#warned.add(message);
  }

  #showProgress({ stage, done, total }: Parameters<Progress>[0]): void {
    if (!this.#isIndexed) this.#setStatus(`fovea: ${stage} ${done} of ${total} files`);
  }

  #setStatus(text: string | undefined): void {
    if (!this.#hasEnded && this.#ctx.mode === "tui") this.#ctx.ui.setStatus("fovea", text);
  }
}
