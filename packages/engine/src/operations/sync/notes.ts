// What an agent does concerns both sync and the ledger of obligations. These calls tell both.
import { withCascade } from "@fovea/impact";
import { describeUnkeptState } from "@fovea/rendering";
import { type CheckOptions, type Content, type Edit, Sync, type SyncDetails } from "@fovea/sync-provenance";
import { Cache } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { Sessions } from "../../sessions.ts";
import { recordEdit, recordRead } from "../impact/ledger.ts";
import { updateLedger } from "../impact/session-ledger.ts";
import type { Call, EngineServices, Failure } from "../operation.ts";

export type AgentCall = Call & { readonly session: string };

/** The agent has read these files, or searched these folders. */
export const noteReads = Effect.fnUntraced(function* (call: AgentCall, paths: readonly string[], content?: Content) {
  yield* recordRead({ ...call, cwd: call.root.path }, yield* (yield* Sync).noteReads(call, paths, content));
});

/** An answer has named these files, from the root. */
export const noteShown = (call: AgentCall, paths: readonly string[]): Effect.Effect<void, never, Sync> =>
  Sync.use((sync) => sync.noteShown(call, paths));

export const noteEditing = (call: AgentCall, path: string, content?: Content): Effect.Effect<void, Failure, Sync> =>
  Sync.use((sync) => sync.noteEditing(call, path, content));

export const noteEdits = Effect.fnUntraced(function* (call: AgentCall, edits: readonly Edit[]) {
  yield* recordEdit({ ...call, cwd: call.root.path }, yield* (yield* Sync).noteEdits(call, edits));
});

export interface Assessment {
  readonly text: string;
  readonly tokens: number;
  readonly details: SyncDetails;
  /** Counts the text as told, and enters the files that it calls broken in the ledger. */
  readonly settle: Effect.Effect<void, never, Sessions>;
}

/** A check that has changed nothing yet. */
export const assess = Effect.fnUntraced(function* (
  call: AgentCall,
  options: CheckOptions,
): Effect.fn.Return<Assessment, Failure, EngineServices> {
  const { settle, generation, owed, ...update } = yield* (yield* Sync).check(call, options);
  if (owed.length === 0) return { ...update, settle };
  const entering = updateLedger(call, (ledger) => withCascade(ledger, `sync ${generation}`, owed));
  return { ...update, settle: Effect.andThen(settle, Effect.asVoid(entering)) };
});

/** What to tell the user, if the cache has refused some of a session's state. */
export const unkeptStateNote = Effect.fnUntraced(function* ({ root, session }: AgentCall) {
  const isKept = yield* (yield* Sessions).of(root, session).isKept;
  return isKept ? undefined : describeUnkeptState((yield* Cache).location);
});
