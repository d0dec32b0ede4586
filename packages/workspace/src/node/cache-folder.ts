import { resolve } from "node:path";
import envPaths from "env-paths";
import type { Environment } from "../limits.ts";

export const cacheFolder = (env: Environment): string =>
  resolve(env.FOVEA_CACHE_DIR || envPaths("fovea", { suffix: "" }).cache);
