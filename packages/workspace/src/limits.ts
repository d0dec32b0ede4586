import { availableParallelism } from "node:os";
import * as Context from "effect/Context";
import * as Layer from "effect/Layer";

export type Environment = Readonly<Record<string, string | undefined>>;

const MIB = 1024 * 1024;
/** Beyond this many, linking is all that is left to wait for, and more threads only take memory. */
const CORES = Math.min(12, availableParallelism());

/** Every numeric setting, with its variable, its default and the range in which a value is accepted. */
export const LIMIT_VARIABLES = {
  maxFiles: { name: "FOVEA_MAX_FILES", fallback: 100_000, min: 1, max: 1_000_000 },
  maxFileBytes: { name: "FOVEA_MAX_FILE_BYTES", fallback: MIB, min: 1, max: 64 * MIB },
  maxProtocolFileBytes: { name: "FOVEA_MAX_PROTO_FILE_BYTES", fallback: 8 * MIB, min: 1, max: 64 * MIB },
  maxSubmoduleDepth: { name: "FOVEA_MAX_SUBMODULE_DEPTH", fallback: 4, min: 1, max: 16 },
  spawnConcurrency: { name: "FOVEA_SPAWN_CONCURRENCY", fallback: Math.max(3, CORES), min: 1, max: 32 },
  // The parser needs a core for each worker that reads its reports.
  workers: { name: "FOVEA_WORKERS", fallback: CORES >> 1, min: 0, max: 32 },
  workerFiles: { name: "FOVEA_WORKER_FILES", fallback: 600, min: 1, max: 1_000_001 },
  parseTimeoutMs: { name: "FOVEA_PARSE_TIMEOUT_MS", fallback: 8000, min: 100, max: 3_600_000 },
  earlyAnswerFiles: { name: "FOVEA_EARLY_ANSWER_FILES", fallback: 1000, min: 1, max: 1_000_001 },
  maxRoots: { name: "FOVEA_MAX_ROOTS", fallback: 2, min: 1, max: 32 },
  maxAgentSessions: { name: "FOVEA_MAX_AGENT_SESSIONS", fallback: 32, min: 1, max: 4096 },
  memoryHalfLifeHours: { name: "FOVEA_MEMORY_HALF_LIFE_HOURS", fallback: 48, min: 1, max: 8760 },
  cochangeHalfLifeDays: { name: "FOVEA_COCHANGE_HALF_LIFE_DAYS", fallback: 30, min: 1, max: 3650 },
} as const;

export type LimitValues = { readonly [Key in keyof typeof LIMIT_VARIABLES]: number };

export class Limits extends Context.Service<Limits, LimitValues>()("fovea/workspace/Limits") {
  static readonly layer = (env: Environment): Layer.Layer<Limits> => Layer.sync(Limits, () => readLimits(env));
}

/** A value that is not a whole number within its range gives the default. */
export function readLimits(env: Environment): LimitValues {
  const entries = Object.entries(LIMIT_VARIABLES).map(([key, { name, fallback, min, max }]) => {
    const value = Number(env[name]);
    return [key, Number.isInteger(value) && value >= min && value <= max ? value : fallback];
  });
  return Object.fromEntries(entries) as LimitValues;
}
