import * as fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { AstGrep, AstGrepNotFound, type AstGrepProgram } from "../ast-grep.ts";
import type { Environment } from "../limits.ts";
import { attempt } from "./disk.ts";
import { findProgram } from "./programs.ts";

export const nodeAstGrep = (env: Environment): Layer.Layer<AstGrep> =>
  Layer.succeed(AstGrep, {
    locate: Effect.suspend(() => {
      const override = env.FOVEA_AST_GREP || undefined;
      const program = override
        ? named(override, "FOVEA_AST_GREP", env)
        : (packaged() ?? named("ast-grep", "PATH", env));
      return program ? Effect.succeed(program) : Effect.fail(new AstGrepNotFound({ override }));
    }),
  });

function named(name: string, source: AstGrepProgram["source"], env: Environment): AstGrepProgram | undefined {
  const command = findProgram(name, env);
  if (command === undefined) return undefined;
  const { size, mtimeMs } = fs.statSync(command);
  return { command, source, identity: `${command}:${size}:${mtimeMs}` };
}

/** The native binary itself: the package's own `bin` is a Node script unless its install script was allowed to run. */
function packaged(): AstGrepProgram | undefined {
  // A CommonJS bundle has no `import.meta`.
  const here = import.meta.url ?? __filename;
  // Under pnpm, only @ast-grep/cli can see its platform packages.
  const cli = attempt(() => createRequire(here).resolve("@ast-grep/cli/package.json"));
  return cli === undefined ? undefined : packagedAstGrep(cli);
}

/** The binary for this machine, among the platform packages that the file or URL `from` can import. */
export function packagedAstGrep(from: string): AstGrepProgram | undefined {
  const load = createRequire(from);
  for (const variant of variants()) {
    const name = `@ast-grep/cli-${process.platform}-${process.arch}${variant}`;
    const manifest = attempt(() => load.resolve(`${name}/package.json`));
    if (!manifest) continue;
    const command = findProgram(join(dirname(manifest), "ast-grep"), {});
    const version = attempt(() => (load(manifest) as { version: string }).version);
    if (version && command) return { command, source: "packaged", version, identity: `ast-grep@${version}` };
  }
  return undefined;
}

function variants(): string[] {
  if (process.platform === "win32") return ["-msvc"];
  if (process.platform !== "linux") return [""];
  // Some package managers install both Linux builds.
  const hasMusl = fs.existsSync(`/lib/ld-musl-${process.arch === "arm64" ? "aarch64" : "x86_64"}.so.1`);
  return hasMusl ? ["-musl", "-gnu"] : ["-gnu", "-musl"];
}
