import type { Reading } from "@fovea/schemas";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../indexing/root-index.ts";
import { readLines } from "./answering.ts";

/** Runs work that asks for files as it goes. */
export const runReading = Effect.fnUntraced(function* <Result>(snapshot: Snapshot, work: Reading<Result>) {
  let step = work.next(new Map());
  while (!step.done) step = work.next(yield* readLines(snapshot, step.value));
  return step.value;
});
