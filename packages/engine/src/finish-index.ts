import * as Effect from "effect/Effect";
import { type Caller, callOf } from "./engine.ts";
import { whileClaimed } from "./indexing/finisher.ts";
import { Indexes } from "./indexing/indexes.ts";
import type { EngineServices, Failure } from "./operations/operation.ts";

/** The work of the process that `leaveFinisher` started. */
export const finishIndex = Effect.fnUntraced(function* (
  caller: Caller,
): Effect.fn.Return<void, Failure, EngineServices> {
  const { root } = yield* callOf(caller);
  const index = yield* (yield* Indexes).of(root);
  yield* whileClaimed(root, index.refresh(), index.facts.save());
});
