import { folderOf, type Graph, isWithin, joinPath } from "@fovea/graph";
import { isCode } from "@fovea/survey";
import { shellPath, shellQuote } from "../text/escape.ts";

/** What shows that a script generates code, by what it generates it from. */
const GENERATORS = {
  proto: /\bprotoc\b|\bbuf generate\b|grpc_tools/,
  graphql: /graphql-codegen|gqlgen|relay-compiler/,
  other: /\b(?:go generate|openapi-ts|openapi-generator|sqlc generate|prisma generate)\b/,
};
const LOCK_FILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun" };

/** Whether the repository has a file, indexed or not. */
export type Exists = (path: string) => boolean;

/** A command that runs in a folder, and leaves the shell where it was. */
export const inFolder = (folder: string, command: string): string =>
  folder === "" ? command : `(cd ${shellPath(folder)} && ${command})`;

/** How the scripts of the `package.json` in a folder are run, by the lock file there or at the root. */
export function scriptRunner(folder: string, exists: Exists): string {
  const lock = Object.entries(LOCK_FILES).find(([name]) => exists(joinPath(folder, name)) || exists(name));
  return `${lock?.[1] ?? "npm"} run`;
}

/** The files that may say how the project itself is built, the outermost first. */
export function projectFiles(graph: Graph): number[] {
  const depthOf = (file: number): number => graph.paths[file]!.split("/").length;
  return [...graph.paths.keys()]
    .filter((file) => !isCode(graph, file) && !["fixture", "example", "vendored", "docs"].includes(graph.role(file)))
    .sort((a, b) => depthOf(a) - depthOf(b));
}

export interface Generator {
  readonly from: string;
  readonly folder: string;
  readonly command: string;
}

/** The tasks and scripts that generate code, the outermost first. A bare `buf generate` is for want of one. */
export function generatorsOf(graph: Graph, exists: Exists): Generator[] {
  const [scripted, bare]: [Generator[], Generator[]] = [[], []];
  for (const file of projectFiles(graph)) {
    const [manifest, path] = [graph.manifest(file), graph.paths[file]!];
    const folder = folderOf(path);
    const offer = (runner: string, name: string, script: string): void => {
      const [from] = Object.entries(GENERATORS).find(([, sign]) => sign.test(script)) ?? [];
      if (from && !name.startsWith("-"))
        scripted.push({ from, folder, command: inFolder(folder, `${runner} ${shellQuote(name)}`) });
    };
    if (manifest?.kind === "tasks")
      for (const { name, command } of manifest.tasks) offer(manifest.runner, name, command);
    else if (manifest?.kind === "package.json")
      for (const [name, script] of Object.entries(manifest.scripts)) offer(scriptRunner(folder, exists), name, script);
    else if (path === joinPath(folder, "buf.gen.yaml"))
      bare.push({ from: "proto", folder, command: inFolder(folder, "buf generate") });
  }
  return [...scripted, ...bare];
}

/** Of the generators in the folders around a path, the nearest. */
export const generatorAround = (generators: readonly Generator[], path: string): Generator | undefined =>
  generators.filter(({ folder }) => isWithin(folder, path)).sort((a, b) => b.folder.length - a.folder.length)[0];
