import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import { csharpResolver } from "./csharp.ts";
import { external } from "../link/values.ts";
import { dartResolver, luaResolver, shellResolver } from "./by-path.ts";
import { cResolver } from "./c.ts";
import { elixirResolver, haskellResolver, jvmResolver, phpResolver, rubyResolver, swiftResolver } from "./declared.ts";
import { goResolver } from "./go.ts";
import { javascriptResolver } from "./javascript.ts";
import { prismaResolver } from "./prisma.ts";
import { pythonResolver } from "./python.ts";
import { rustResolver } from "./rust.ts";
import { zigResolver } from "./zig.ts";

/** By the `family` of a language pack. */
const RESOLVERS: Readonly<Record<string, (program: Program) => ModuleResolver>> = {
  javascript: javascriptResolver,
  python: pythonResolver,
  go: goResolver,
  rust: rustResolver,
  jvm: jvmResolver,
  csharp: csharpResolver,
  php: phpResolver,
  ruby: rubyResolver,
  elixir: elixirResolver,
  c: cResolver,
  swift: swiftResolver,
  dart: dartResolver,
  lua: luaResolver,
  haskell: haskellResolver,
  shell: shellResolver,
  zig: zigResolver,
  prisma: prismaResolver,
};

export const createResolver = (family: string, program: Program): ModuleResolver =>
  RESOLVERS[family]?.(program) ?? { resolve: (_, specifier) => external(specifier) };
