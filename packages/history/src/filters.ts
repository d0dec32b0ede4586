import { Git, type GitError } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { FileChange } from "./diff.ts";

/** Marks the files that git stores through a filter, as Git LFS and git-crypt do. Their blobs are not their contents. */
export const withFilters = Effect.fnUntraced(function* (
  folder: string,
  files: readonly FileChange[],
): Effect.fn.Return<FileChange[], GitError, Git> {
  if (files.length === 0) return [];
  const git = yield* Git;
  const stdin = files.map(({ path }) => `${path}\0`).join("");
  // Each answer is a path, the attribute's name and its value.
  const fields = (yield* git.run(folder, ["check-attr", "-z", "--stdin", "filter"], { stdin })).stdout.split("\0");
  const drivers = files.map((_, at) => fields[at * 3 + 2]);
  if (drivers.every((driver) => driver === "unspecified")) return [...files];

  // An attribute whose driver is not configured changes nothing.
  const query = ["config", "-z", "--name-only", "--get-regexp", "^filter\\..*\\.(clean|smudge|process)$"];
  const keys = (yield* git.run(folder, query, { alsoAccept: [1] })).stdout.split("\0");
  const configured = new Set(keys.map((key) => key.slice("filter.".length, key.lastIndexOf("."))));
  return files.map((file, at) => (configured.has(drivers[at]!) ? { ...file, filtered: true } : file));
});
