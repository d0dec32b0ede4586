import { testCommands } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../indexing/root-index.ts";
import { readSources } from "./answering.ts";

/** The commands that run some test files. A file's own text may say which runner it is for. */
export const commandsThatRun = Effect.fnUntraced(function* (snapshot: Snapshot, tests: readonly number[]) {
  const { graph, discovery } = snapshot;
  return testCommands(graph, tests, discovery.others, yield* readSources(snapshot, tests));
});
