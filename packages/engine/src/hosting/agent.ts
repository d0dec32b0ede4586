import { resolveRoot } from "@fovea/discovery";
import { oneLine } from "@fovea/rendering";
import { type Content, type Edit, type Moment, placeOf, Sync } from "@fovea/sync-provenance";
import { contentHash } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { readObligations, recordEdit } from "../operations/impact/ledger.ts";
import { SHOWN_LINES } from "../operations/focus/shown-lines.ts";
import type { Answer } from "../operations/operation.ts";
import { status } from "../operations/status.ts";
import { type AgentCall, noteEditing, noteEdits, noteReads } from "../operations/sync/notes.ts";
import { tree } from "../operations/tree.ts";
import { FOCUS } from "../operations/warmth.ts";
import { Sessions, type Slot } from "../sessions.ts";
import { Checks, type Patience, type Verdict } from "./checks.ts";
import { graphAnswer, type GraphSection, symbolQueryOf, type TextSearch } from "./grep.ts";
import { type AgentOptions, Runner, type RunOptions, within } from "./runner.ts";
import { noteCommand } from "./shell-notes.ts";
import { answerToolCall } from "./tool-call.ts";
import { wordingOf } from "./tools.ts";

/** A search is expected to be quick, so it waits only this long for the graph. */
const GREP_WAIT_MS = 3000;
/** The hashes of the sections that searches have had, so that none is added twice. */
const SECTIONS: Slot<readonly string[]> = { name: "search-sections" };
const MAX_SECTIONS = 256;

export interface CallOptions extends RunOptions {
  /** For a host that cannot send the model messages: a pending update follows the answer, inside its budget. */
  readonly withUpdate?: boolean;
  /** For a host that does not tell of subagents and compactions: no source is left out for having been shown. */
  readonly mayHaveForgotten?: boolean;
}

/** One agent's view of a repository. An adapter passes its host's events in, and gets messages out. */
export class Agent {
  readonly #runner: Runner;
  readonly #checks: Checks;

  constructor(options: AgentOptions) {
    this.#runner = new Runner(options);
    this.#checks = new Checks(this.#runner);
  }

  /** Indexes the root and sets a baseline, unless the id has one. Do not await it in a host's hook. It never rejects. */
  start(): Promise<void> {
    return this.#checks.start();
  }

  /** Runs one of `toolsOf(style)`. It rejects with an error whose message is for the model. */
  callTool(
    tool: string,
    args: object,
    { withUpdate = false, mayHaveForgotten = false, ...options }: CallOptions = {},
  ): Promise<Answer<unknown>> {
    return this.#runner.run(
      answerToolCall(this.#runner, this.#checks, { tool, args, withUpdate, mayHaveForgotten }),
      options,
    );
  }

  /** What to do about a text search, under the grep mode of the settings. It never rejects. */
  async grep(search: TextSearch, options: RunOptions = {}): Promise<GraphSection> {
    const runner = this.#runner;
    const { grep, defaultBudget } = runner.options.settings();
    const query = grep.mode === "off" ? undefined : symbolQueryOf(search.pattern);
    if (query === undefined) return { kind: "native" };
    void this.start();
    const budget = grep.mode === "augment" ? grep.augmentBudget : defaultBudget;
    // Beside the host's own matches, a note stays short.
    const depth = grep.mode === "augment" ? "lines" : "source";
    const asking = Effect.flatMap(runner.call, (call) =>
      graphAnswer({ ...call, early: {} }, query, search, budget, depth),
    );
    try {
      const answer = await runner.run(within(asking, GREP_WAIT_MS), options);
      if (!answer) return { kind: "native" };
      const isNew = await runner.run(Effect.flatMap(runner.call, (call) => noteSection(call, answer.text)));
      return isNew || grep.mode === "replace" ? { kind: "graph", answer } : { kind: "native" };
    } catch (error) {
      runner.report(error, options.signal);
      const note = `fovea could not answer (${oneLine((error as Error).message)}); these are text matches.`;
      return grep.mode === "replace" ? { kind: "native", note } : { kind: "native" };
    }
  }

  /** The tree of the working directory as a `<repo-map>` block for a subagent's prompt, or nothing if it fails. */
  repoMap(signal?: AbortSignal, maxBytes?: number): Promise<string | undefined> {
    const runner = this.#runner;
    const { cwd, style } = runner.options;
    const mapping = Effect.flatMap(resolveRoot({ cwd, implied: "cwd" }), (root) =>
      tree.run(
        { repoMap: true, ...(maxBytes && { budget: maxBytes }) },
        { ...runner.callOn(root), wording: wordingOf(style, "tree") },
      ),
    );
    return runner.run(mapping, { signal }).then(
      ({ text }) => text,
      (error: unknown) => (runner.report(error, signal), undefined),
    );
  }

  /**
   * The agent has read a file, or searched a folder. Notes take effect in order, and need not be awaited.
   * A note that comes late gives the `content` that the file had at the time.
   */
  noteRead(path: string, content?: Content): Promise<void> {
    return this.#runner.note((call) => noteReads(call, [path], content));
  }

  /** The agent is about to edit a file. Await it before the edit, where the host will not know the earlier content. */
  noteEditing(path: string, content?: Content): Promise<void> {
    return this.#runner.note((call) => (this.#checks.areOn ? noteEditing(call, path, content) : Effect.void));
  }

  /** The agent has made these edits, in this order. */
  noteEdit(...edits: Edit[]): Promise<void> {
    this.#checks.warmSoon();
    return this.#runner.note((call) => (this.#checks.areOn ? noteEdits : moveObligations)(call, edits));
  }

  /** The agent has run a shell command, in `directory` if not in its own. What the command wrote stays unattributed. */
  noteShell(command: string, exitCode: number | undefined, directory?: string): Promise<void> {
    return this.#runner.note((call) => noteCommand(call, { command, exitCode, directory }));
  }

  /** Checks for drift. A check that runs out of time loses nothing. It never rejects. */
  check(at: Moment, patience: Patience = {}): Promise<Verdict> {
    return this.#checks.check(at, patience);
  }

  /** Earlier answers have left the model's context, as after a compaction. The baseline stays. */
  resetDisclosure(): Promise<void> {
    return this.#runner.note(
      Effect.fnUntraced(function* (call) {
        const session = (yield* Sessions).of(call.root, call.session);
        const focus = yield* session.get(FOCUS);
        yield* session.set(FOCUS, focus && { ...focus, disclosed: [] });
        yield* session.set(SHOWN_LINES, undefined);
        yield* session.set(SECTIONS, undefined);
        yield* (yield* Sync).forgetTold(call);
      }),
    );
  }

  /** Forgets the focus, the attention and all that was told, and sets a fresh baseline. */
  reset(): Promise<void> {
    return this.#checks.restart();
  }

  /** The index's status and this agent's modes, for a person. It rejects if the root cannot be indexed. */
  status(signal?: AbortSignal): Promise<string> {
    const runner = this.#runner;
    const { sync, grep } = runner.options.settings();
    const describing = Effect.gen(function* () {
      yield* Effect.promise(() => runner.noted);
      const call = yield* runner.call;
      const areas = yield* (yield* Sync).areas(call);
      const scope = sync.scope === "repository" ? "" : ` (${oneLine(areas.join(", ")) || "no folder entered yet"})`;
      const { text } = yield* status.run({}, call);
      const { open, inspected, changed, verified } = (yield* readObligations(call)).epoch;
      const owed = `obligations: ${open} open, ${inspected} inspected, ${changed} changed, ${verified} verified`;
      return `${text}\n${owed}\nsync: ${sync.mode}, scope ${sync.scope}${scope}\ngrep: ${grep.mode}`;
    });
    return runner.run(describing, { signal });
  }

  /** Stops this agent's work. Its state stays in the cache for the same id, unless it is to be forgotten. */
  async end({ forget = false }: { readonly forget?: boolean } = {}): Promise<void> {
    await this.#runner.stop();
    await this.#checks.stop();
    if (forget) await this.#runner.drop("clear");
    else if (this.#runner.options.isShared) await this.#runner.drop("release");
  }
}

/** Whether the session has not had this section yet. */
const noteSection = Effect.fnUntraced(function* ({ root, session: id }: AgentCall, text: string) {
  const session = (yield* Sessions).of(root, id);
  const [had, hash] = [(yield* session.get(SECTIONS)) ?? [], contentHash(text)];
  if (had.includes(hash)) return false;
  yield* session.set(SECTIONS, [...had, hash].slice(-MAX_SECTIONS));
  return true;
});

/** All that edits mean without sync: no file is read, and no author is recorded. */
const moveObligations = Effect.fnUntraced(function* (call: AgentCall, edits: readonly Edit[]) {
  const places = yield* Effect.forEach(edits, ({ path }) => placeOf(call, path));
  yield* recordEdit(
    { ...call, cwd: call.root.path },
    places.filter((place) => place !== undefined),
  );
});
