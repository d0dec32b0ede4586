import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { Files } from "@fovea/workspace";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { spellAsListed } from "./spelling.ts";

export class PathOutsideRoot extends Data.TaggedError("PathOutsideRoot")<{
  readonly path: string;
  readonly root: string;
}> {
  override get message(): string {
    return `${this.path} is outside the root, ${this.root}`;
  }
}

/** A path as fovea spells it, from the text alone: "" for the root, `undefined` for one outside it. */
export const normalizePath = (root: string, text: string): string | undefined =>
  within(root, resolve(root, withSlashes(text)));

/**
 * The path that a user most likely meant, with the help of what exists. Answers print paths from the root, so that
 * reading comes first, except for `./` and `../`, which a shell user counts from the working directory.
 */
export const resolvePathArgument = Effect.fnUntraced(function* (
  root: string,
  text: string,
  cwd: string = root,
): Effect.fn.Return<string, PathOutsideRoot, Files> {
  const bases = /^\.\.?(?:[/\\]|$)/.test(text) ? [cwd, root] : [root, cwd];
  const spellings = bases.flatMap((base) => [resolve(base, withSlashes(text)), resolve(base, text)]);
  const candidates: string[] = [];
  for (const absolute of new Set(spellings)) {
    const path = within(root, absolute) ?? within(root, yield* resolveLinks(absolute));
    if (path !== undefined) candidates.push(yield* spellAsListed(root, path));
  }
  const stats = yield* (yield* Files).stat(root, candidates);
  const chosen = candidates.find((_, at) => stats[at]?.kind !== "missing") ?? candidates[0];
  // With its backslashes kept, any text is a name inside the root; that reading counts only if it exists.
  const onlyLiteral = chosen?.includes("\\") && stats.every(({ kind }) => kind === "missing");
  return chosen === undefined || onlyLiteral ? yield* new PathOutsideRoot({ path: text, root }) : chosen;
});

const withSlashes = (text: string): string => text.replaceAll("\\", "/");

function within(root: string, absolute: string): string | undefined {
  const path = relative(root, absolute).replaceAll(sep, "/");
  return path === ".." || path.startsWith("../") || isAbsolute(path) ? undefined : path;
}

/** The root may have been reached through a link, and the path's end may not exist. */
const resolveLinks = (absolute: string): Effect.Effect<string, never, Files> =>
  Files.use((files) =>
    Effect.catch(files.realPath(absolute), () =>
      dirname(absolute) === absolute
        ? Effect.succeed(absolute)
        : Effect.map(resolveLinks(dirname(absolute)), (parent) => join(parent, basename(absolute))),
    ),
  );
