import { basename } from "node:path";
import { type FileError, Files, type FolderEntry } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { Ignore } from "ignore";
import type { Exclusion } from "./coverage.ts";
import { makeMatcher, readIgnoreFile } from "./ignore-file.ts";
import type { ProjectListing } from "./project-listing.ts";

/** Names that never hold a project's own source. `build`, `dist` and `vendor` sometimes do, so they stay in. */
const DEPENDENCY_FOLDERS = new Set(
  `node_modules bower_components jspm_packages .pnpm-store .yarn .next .nuxt .svelte-kit .turbo .nx .parcel-cache
   __pycache__ site-packages .venv .tox .nox .mypy_cache .pytest_cache .ruff_cache
   .gradle .terraform .dart_tool .stack-work .cache .hg .svn .jj`.split(/\s+/),
);
/** Files by which a virtual environment or a build cache, such as Cargo's `target`, declares itself. */
const DEPENDENCY_MARKERS = new Set(["pyvenv.cfg", "CACHEDIR.TAG"]);

export const isDependencyFolder = (path: string, entries: readonly FolderEntry[]): boolean =>
  DEPENDENCY_FOLDERS.has(basename(path)) || entries.some(({ name }) => DEPENDENCY_MARKERS.has(name));

/** One `.gitignore`, and the folder from which its patterns count. */
interface Rules {
  readonly folder: string;
  readonly matcher: Ignore;
}

/** Breadth first, so that a walk which runs out of budget has seen the top of everything. */
export const walk = Effect.fnUntraced(function* (
  root: string,
  maxEntries: number,
): Effect.fn.Return<ProjectListing, FileError, Files> {
  const files = yield* Files;
  const listing: ProjectListing = { paths: [], exclusions: new Map(), nested: [] };
  // Folders are spelt with their final slash, the root as "". Rules run from the deepest to the outermost.
  const queue: { folder: string; rules: readonly Rules[] }[] = [{ folder: "", rules: [] }];
  let seen = 0;

  for (const { folder, rules: inherited } of queue) {
    if (seen >= maxEntries) {
      listing.exclusions.set(folder, "not-walked");
      continue;
    }
    const reading = files.list(root, folder);
    const entries = yield* folder === "" ? reading : Effect.orElseSucceed(reading, () => undefined);
    if (!entries) {
      listing.exclusions.set(folder, "unreadable");
      continue;
    }
    if (folder !== "" && entries.some(({ name }) => name === ".git")) {
      listing.nested.push({ path: folder.slice(0, -1), isSubmodule: false });
      continue;
    }
    if (folder !== "" && isDependencyFolder(folder, entries)) {
      listing.exclusions.set(folder, "dependency");
      continue;
    }

    seen += entries.length;
    const rules = yield* withOwnRules(root, folder, entries, inherited);
    for (const { name, kind } of entries) {
      if (name === ".git") continue;
      const path = kind === "directory" ? `${folder}${name}/` : folder + name;
      const exclusion = exclusionOf(path, kind === "directory" && DEPENDENCY_FOLDERS.has(name), rules);
      if (exclusion) listing.exclusions.set(path, exclusion);
      else if (kind === "directory") queue.push({ folder: path, rules: yield* enter(path, rules) });
      else listing.paths.push(path);
    }
  }
  return listing;
});

const withOwnRules = Effect.fnUntraced(function* (
  root: string,
  folder: string,
  entries: readonly FolderEntry[],
  inherited: readonly Rules[],
) {
  if (!entries.some(({ name, kind }) => name === ".gitignore" && kind === "file")) return inherited;
  // Git, too, goes on without a .gitignore that it cannot read.
  const matcher = yield* Effect.orElseSucceed(readIgnoreFile(root, `${folder}.gitignore`), () => undefined);
  return matcher ? [{ folder, matcher }, ...inherited] : inherited;
});

function exclusionOf(path: string, isDependency: boolean, rules: readonly Rules[]): Exclusion | undefined {
  for (const { folder, matcher } of rules) {
    const { ignored, unignored } = matcher.test(path.slice(folder.length));
    if (ignored) return "ignored";
    if (unignored) break;
  }
  return isDependency ? "dependency" : undefined;
}

/** A matcher ignores all below a folder that it ignores, so tell it when a deeper file has let that folder back in. */
const enter = (path: string, rules: readonly Rules[]): Effect.Effect<Rules[]> =>
  Effect.forEach(rules, ({ folder, matcher }) => {
    const own = path.slice(folder.length);
    if (!matcher.ignores(own)) return Effect.succeed({ folder, matcher });
    const exception = `!/${own.replace(/[\\*?[\]]/g, "\\$&")}`;
    return Effect.map(makeMatcher, (make) => ({ folder, matcher: make().add(matcher).add([exception]) }));
  });
