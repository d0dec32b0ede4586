import { tmpdir } from "node:os";
import { resolve } from "node:path";
import * as Layer from "effect/Layer";
import type { AstGrep } from "../ast-grep.ts";
import type { Cache } from "../cache.ts";
import type { Files } from "../files.ts";
import { Git } from "../git.ts";
import { type Environment, Limits } from "../limits.ts";
import type { Processes } from "../processes.ts";
import type { Scratch } from "../scratch.ts";
import type { Spill } from "../spill.ts";
import { nodeAstGrep } from "./ast-grep.ts";
import { cacheFolder } from "./cache-folder.ts";
import { diskCache } from "./cache.ts";
import { nodeFiles } from "./files.ts";
import { nodeProcesses } from "./processes.ts";
import { nodeScratch } from "./scratch.ts";
import { nodeSpill } from "./spill.ts";

/** All that a host supplies. */
export type Workspace = AstGrep | Cache | Files | Git | Limits | Processes | Scratch | Spill;

/** The local machine, with `overrides` laid over the environment of this process and of its children. */
export const nodeWorkspaceWith = (overrides: Environment): Layer.Layer<Workspace> =>
  Layer.suspend(() => {
    const env = { ...process.env, ...overrides };
    const temporary = resolve(overrides.TMPDIR ?? tmpdir());
    return Layer.mergeAll(
      Git.layer,
      nodeFiles(env),
      nodeAstGrep(env),
      nodeScratch(temporary),
      nodeSpill(temporary),
      diskCache(cacheFolder(env)),
    ).pipe(Layer.provideMerge(nodeProcesses(env)), Layer.provideMerge(Limits.layer(env)));
  });

export const nodeWorkspace: Layer.Layer<Workspace> = nodeWorkspaceWith({});
