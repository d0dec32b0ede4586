import { line, quoted, rimRows } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { Sessions } from "../sessions.ts";
import { answerOf, type Cut, deliver, nodeDetails, type NodeDetails, snapshotOf } from "./answering.ts";
import { answerFocus } from "./focus/index.ts";
import { BUDGET, DEFAULT_BUDGET, type Operation } from "./operation.ts";
import { FOCUS, warmNodes } from "./warmth.ts";

/** By this time heat has crossed any repository. */
const MAX_TIME = 64;
const LEAST_FACTOR = 1.2;
/** About the cost of a row, to ask for no more nodes than can be shown. */
const TOKENS_PER_ROW = 16;

export interface DwellInput {
  readonly factor?: number;
  readonly budget?: number;
}

export interface DwellDetails extends Cut {
  /** `stale`: the files changed since the focus. */
  readonly status: "widened" | "exhausted" | "stale" | "no-focus";
  readonly time: number;
  readonly nodes: readonly NodeDetails[];
}

export const dwell: Operation<DwellInput, DwellDetails> = {
  summary: "Widen the last focus, without repeating it",
  tool: "Widen the last focus to related code further out, without repeating what was shown.",
  parameters: {
    factor: { type: "number", min: 1, max: MAX_TIME, description: "How much wider (default 2)" },
    budget: BUDGET,
  },
  run: Effect.fnUntraced(function* ({ factor = 2, budget = DEFAULT_BUDGET }, call) {
    const session = (yield* Sessions).of(call.root, call.session);
    const say = (text: string, status: DwellDetails["status"], time = 0) =>
      Effect.map(deliver([line(text)], budget), (delivery) =>
        answerOf(delivery, { status, time, nodes: [] }, status === "exhausted"),
      );
    const early = (yield* session.get(FOCUS))?.early;
    if (early) yield* answerFocus(early, { ...call, early: undefined }, "places");
    const last = yield* session.get(FOCUS);
    if (!last)
      return yield* say(
        `There is no focus to widen. Start with ${call.wording.call("focus", { query: "NAME" })}`,
        "no-focus",
      );
    const snapshot = yield* snapshotOf(call);
    const { graph } = snapshot;
    if (graph.generation !== last.generation)
      return yield* say(
        `The files have changed since the last focus. Focus again: ${call.wording.call("focus", { query: last.query })}`,
        "stale",
      );

    const state = { ...last, time: Math.min(MAX_TIME, last.time * Math.max(factor, LEAST_FACTOR)) };
    const warm = yield* warmNodes(snapshot, session, state, Math.ceil(budget / TOKENS_PER_ROW));
    if (warm.length === 0) {
      yield* session.set(FOCUS, state);
      return yield* say(
        `Nothing further is related to ${quoted(last.query, 80)} at this width.`,
        "exhausted",
        state.time,
      );
    }
    // What does not fit is not lost: the next dwell starts with it.
    const delivery = yield* deliver(
      [
        {
          heading: `Further out from ${quoted(last.query, 80)}, nearest first:`,
          keep: true,
          rows: rimRows(graph, warm, true),
        },
      ],
      budget,
    );
    yield* session.set(FOCUS, { ...state, disclosed: [...state.disclosed, ...delivery.disclosed] });
    return answerOf(delivery, {
      status: "widened" as const,
      time: state.time,
      nodes: delivery.disclosed.map((node) => nodeDetails(graph, node)),
    });
  }),
};
