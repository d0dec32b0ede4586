import { fitSheet, line } from "@fovea/rendering";
import { type Moment, MOMENTS, type Scope, SCOPES, type SyncDetails } from "@fovea/sync-provenance";
import * as Effect from "effect/Effect";
import { BadRequest, type Operation } from "../operation.ts";
import { assess, noteEditing, noteEdits, noteReads, unkeptStateNote } from "./notes.ts";
import { SYNC_BUDGET, SYNC_THRESHOLD } from "./parameters.ts";

export interface SyncInput {
  readonly at?: Moment;
  readonly scope?: Scope;
  readonly read?: readonly string[];
  readonly editing?: readonly string[];
  readonly edited?: readonly string[];
  readonly threshold?: number;
  readonly pull?: boolean;
  readonly budget?: number;
}

export const sync: Operation<SyncInput, (SyncDetails & { readonly unkept?: true }) | { readonly status: "noted" }> = {
  summary: "Say what the changes since a session's last sync have affected, or nothing",
  parameters: {
    at: {
      type: "string",
      choices: MOMENTS,
      description:
        "Except at a prompt, another session's work is held; last-turn and finish say what was forgotten; finish recalls open breaks once",
    },
    scope: {
      type: "string",
      choices: SCOPES,
      description: "With session, only changes in top-level folders that it has read or edited",
    },
    read: { type: "strings", description: "Only note that the agent has read these files" },
    editing: { type: "strings", description: "Only note that the agent is about to edit these files" },
    edited: { type: "strings", description: "Note that the agent has edited these files, then check" },
    threshold: SYNC_THRESHOLD,
    pull: { type: "boolean", description: "End with a focus to run, in place of its answer" },
    budget: SYNC_BUDGET,
  },
  run: Effect.fnUntraced(function* (input, { session, ...rest }) {
    if (!session) return yield* new BadRequest({ message: "sync needs a session: give each agent an id of its own" });
    const call = { ...rest, session };
    if (input.read) yield* noteReads(call, input.read);
    for (const path of input.editing ?? []) yield* noteEditing(call, path);
    if (input.edited)
      yield* noteEdits(
        call,
        input.edited.map((path) => ({ path })),
      );
    else if (input.read || input.editing)
      return { text: "", tokens: 0, details: { status: "noted" as const }, ok: true };

    const budget = input.budget ?? SYNC_BUDGET.fallback;
    const { text, tokens, details, settle } = yield* assess(call, {
      at: input.at ?? "prompt",
      // A hook that only runs this command has told it of no folder.
      scope: input.scope ?? "repository",
      budget,
      steerThreshold: input.threshold ?? SYNC_THRESHOLD.fallback,
      pushFocus: !input.pull,
    });
    yield* settle;
    // With no state there is seldom an update. One that there is keeps its whole budget.
    const note = text === "" ? yield* unkeptStateNote(call) : undefined;
    if (note === undefined) return { text, tokens, details, ok: true };
    const warning = fitSheet([line(`fovea: ${note}`)], budget, "…");
    return { text: warning.text, tokens: warning.tokens, details: { ...details, unkept: true as const }, ok: true };
  }),
};
