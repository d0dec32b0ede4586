import * as fs from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { AstGrep, AstGrepNotFound, type AstGrepProgram } from "../ast-grep.ts";
import type { Environment } from "../limits.ts";
import { attempt } from "./disk.ts";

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

const withExtension = (path: string): string =>
  process.platform === "win32" && !path.toLowerCase().endsWith(".exe") ? `${path}.exe` : path;

function executable(path: string): fs.Stats | undefined {
  const stats = attempt(() => {
    fs.accessSync(path, fs.constants.X_OK);
    return fs.statSync(path);
  });
  return stats?.isFile() ? stats : undefined;
}

function named(name: string, source: AstGrepProgram["source"], env: Environment): AstGrepProgram | undefined {
  // A relative entry of PATH would run a program from the repository being mapped.
  const folders = (env.PATH ?? env.Path ?? "").split(delimiter).filter(isAbsolute);
  const candidates = basename(name) === name ? folders.map((folder) => join(folder, name)) : [resolve(name)];
  for (const command of candidates.map(withExtension)) {
    const stats = executable(command);
    if (stats) return { command, source, identity: `${command}:${stats.size}:${stats.mtimeMs}` };
  }
  return undefined;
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
    const command = withExtension(join(dirname(manifest), "ast-grep"));
    const version = attempt(() => (load(manifest) as { version: string }).version);
    if (version && executable(command))
      return { command, source: "packaged", version, identity: `ast-grep@${version}` };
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
