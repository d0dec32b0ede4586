// Git says nothing of a repository inside an ignored folder, so these are looked for only when someone asks.
import { Files, Git, type GitError } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { Discovery } from "./discover.ts";
import { readOwnIgnores } from "./ignore-file.ts";
import { isDependencyFolder } from "./walk.ts";

/** Deep enough for `clones/github.com/owner/name`. */
const MAX_DEPTH = 3;
const MAX_FOLDERS = 2000;
const LIST_IGNORED = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];

export interface Ignored {
  /** Each with its final slash. */
  readonly folders: readonly string[];
  /** The repositories near their tops that have not joined the map. */
  readonly clones: readonly string[];
}

export const findIgnored = Effect.fnUntraced(function* ({
  root,
  exclusions,
  boundaries,
}: Discovery): Effect.fn.Return<Ignored, GitError, Files | Git> {
  const files = yield* Files;
  const own = yield* Effect.orElseSucceed(readOwnIgnores(root.path), () => undefined);
  const ignored = root.repository
    ? (yield* (yield* Git).run(root.path, LIST_IGNORED)).stdout.split("\0")
    : [...exclusions].flatMap(([path, reason]) => (reason === "ignored" ? [path] : []));
  const folders = ignored.filter((path) => path.endsWith("/")).sort();
  const queue = folders.map((path) => ({ path: path.slice(0, -1), depth: 0 }));
  const known = new Set(boundaries.map(({ path }) => path));
  const clones = new Set<string>();
  for (const { path, depth } of queue) {
    if (known.has(path) || own?.ignores(`${path}/`)) continue;
    const entries = yield* Effect.orElseSucceed(files.list(root.path, path), () => []);
    if (entries.some(({ name }) => name === ".git")) clones.add(path);
    else if (depth < MAX_DEPTH && !isDependencyFolder(path, entries))
      for (const { name, kind } of entries)
        if (kind === "directory" && queue.length < MAX_FOLDERS)
          queue.push({ path: `${path}/${name}`, depth: depth + 1 });
  }
  return { folders, clones: [...clones].sort() };
});

/** The nested repositories, ignored or not, that must be enrolled to bring some paths into the map. */
export const closedAround = Effect.fnUntraced(function* (
  { root, boundaries }: Discovery,
  paths: readonly string[],
): Effect.fn.Return<string[], never, Files> {
  const states = new Map(boundaries.map(({ path, state }) => [path, state]));
  const folders = [...new Set(paths.flatMap(prefixesOf))].filter((path) => (states.get(path) ?? "closed") === "closed");
  const markers = yield* (yield* Files).stat(
    root.path,
    folders.map((folder) => `${folder}/.git`),
  );
  return folders.filter((_, at) => markers[at]!.kind === "file" || markers[at]!.kind === "directory");
});

/** `a`, `a/b` and `a/b/c` for `a/b/c`. */
const prefixesOf = (path: string): string[] =>
  path === "" ? [] : path.split("/").map((_, at, names) => names.slice(0, at + 1).join("/"));
