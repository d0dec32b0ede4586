import type { Workspace } from "@fovea/workspace";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { check, type CheckOptions, type PendingCheck, unmute } from "./check/check.ts";
import {
  attend,
  type Content,
  type Edit,
  forgetTold,
  noteEditing,
  noteEdits,
  noteReads,
  noteShown,
} from "./session/notes.ts";
import { ATTENTION, STATE } from "./session/state.ts";
import { type AgentCall, sessionOf, type SyncFailure, SyncSources } from "./sources.ts";

/** Follows what each agent has seen and edited, and says what the changes since its last check have affected. */
export class Sync extends Context.Service<
  Sync,
  {
    /** Compares the files with the agent's baseline. Nothing counts as told until the result's `settle` has run. */
    check(call: AgentCall, options: CheckOptions): Effect.Effect<PendingCheck, SyncFailure>;
    /** The generation of the graph that the next check compares with, if there is one yet. */
    baseline(call: AgentCall): Effect.Effect<string | undefined>;
    /** Stands for a check, when the caller has just found the graph to be the baseline's. */
    noteUnchanged(call: AgentCall): Effect.Effect<void>;
    /** The agent has read these files, or searched these folders. Gives those in the root, as fovea spells them. */
    noteReads(call: AgentCall, paths: readonly string[], content?: Content): Effect.Effect<readonly string[]>;
    /** An answer has named these files, from the root. */
    noteShown(call: AgentCall, paths: readonly string[]): Effect.Effect<void>;
    /** The agent has asked about these files, from the root. */
    noteAsked(call: AgentCall, paths: readonly string[]): Effect.Effect<void>;
    /** The agent is about to edit a file. */
    noteEditing(call: AgentCall, path: string, content?: Content): Effect.Effect<void, SyncFailure>;
    /** The agent has made these edits, in this order. Gives the files in the root, as fovea spells them. */
    noteEdits(call: AgentCall, edits: readonly Edit[]): Effect.Effect<readonly string[], SyncFailure>;
    /** The top-level folders where the agent has been. */
    areas(call: AgentCall): Effect.Effect<readonly string[]>;
    /** What the agent read and was told has left its context. The baseline stays. */
    forgetTold(call: AgentCall): Effect.Effect<void>;
  }
>()("fovea/sync-provenance/Sync") {
  static readonly layer: Layer.Layer<Sync, never, SyncSources | Workspace> = Layer.effect(
    Sync,
    Effect.gen(function* () {
      const services = yield* Effect.context<SyncSources | Workspace>();
      const sources = yield* SyncSources;
      const run = Effect.provideContext(services);
      return Sync.of({
        check: (call, options) => run(check(call, options)),
        baseline: (call) => Effect.map(sources.session(call).get(STATE), (state) => state?.generation),
        noteUnchanged: (call) => run(Effect.flatMap(sessionOf(call), unmute)),
        noteReads: (call, paths, content) => run(noteReads(call, paths, content)),
        noteShown: (call, paths) => run(noteShown(call, paths)),
        noteAsked: (call, paths) => run(attend(call, paths)),
        noteEditing: (call, path, content) => run(noteEditing(call, path, content)),
        noteEdits: (call, edits) => run(noteEdits(call, edits)),
        areas: (call) => Effect.map(sources.session(call).get(ATTENTION), (attention) => attention?.areas ?? []),
        forgetTold: (call) => run(forgetTold(call)),
      });
    }),
  );
}
