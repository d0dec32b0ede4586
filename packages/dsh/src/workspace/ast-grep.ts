import type { Context } from "@deepseek-ai/cordis";
import { AstGrep, AstGrepNotFound, type AstGrepProgram, type Environment, packagedAstGrep } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";

/** Asks the subprocess provider, since the program must exist where processes run. */
export const dshAstGrep = (ctx: Context, env: Environment): Layer.Layer<AstGrep> =>
  Layer.sync(AstGrep, () => {
    const override = env.FOVEA_AST_GREP || undefined;
    let found: AstGrepProgram | undefined;
    const named = async (name: string, source: AstGrepProgram["source"]): Promise<AstGrepProgram | undefined> => {
      const command = await ctx.subprocess.resolveExecutable(name).catch(() => undefined);
      // The cache ends with this process, so the path is identity enough.
      return command ? { command, source, identity: command } : undefined;
    };
    const search = async (): Promise<AstGrepProgram | undefined> => {
      if (override) return named(override, "FOVEA_AST_GREP");
      // The platform packages are our own dependencies: `dsh plugin add` fails on the install script of `@ast-grep/cli`.
      const packaged = packagedAstGrep(import.meta.url);
      const reachable = packaged && (await named(packaged.command, "packaged"));
      return reachable ? { ...packaged, ...reachable } : named("ast-grep", "PATH");
    };
    return {
      locate: Effect.flatMap(
        Effect.promise(async () => (found ??= await search())),
        (program) => (program ? Effect.succeed(program) : Effect.fail(new AstGrepNotFound({ override }))),
      ),
    };
  });
