import { availableParallelism } from "node:os";
import type { Progress } from "@fovea/engine";

/** From this many files on, an index takes seconds. */
const MANY_FILES = 600;
/** With more cores than this, V8's helper threads run on ones that would be idle. */
const FEW_CORES = 4;
const FLAGS = [
  "--no-parallel-scavenge",
  "--max-inlined-bytecode-size-cumulative=200",
  "--max-inlined-bytecode-size=120",
];

let isTuned = false;

/**
 * On few cores, V8's compiler and collector take a quarter of an index's CPU time from the parser. This makes them
 * do less. It is for the command alone, as no host would want its own process changed.
 */
export const tuneForIndexing: Progress = ({ total }) => {
  if (isTuned || total < MANY_FILES || availableParallelism() > FEW_CORES) return;
  isTuned = true;
  // Loading this module takes a few milliseconds, which a warm call should not pay.
  void import("node:v8").then(({ setFlagsFromString }) => FLAGS.forEach((flag) => setFlagsFromString(flag)));
};
