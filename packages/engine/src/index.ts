export * from "./engine.ts";
export { finishIndex } from "./finish-index.ts";
export { leaveFinisher } from "./indexing/finisher.ts";
export type { Progress } from "./indexing/root-index.ts";
export type { CoverageCounts } from "./operations/coverage.ts";
export * from "./operations/index.ts";
export {
  type Answer,
  BadRequest,
  type EngineServices,
  type Failure,
  type Operation,
  type Parameter,
} from "./operations/operation.ts";
export { VERSION } from "./version.ts";
export * from "./hosting/index.ts";
export * from "./operations/impact/ledger.ts";
export { Indexes } from "./indexing/indexes.ts";
export * from "./library/index.ts";
export { Sessions } from "./sessions.ts";
