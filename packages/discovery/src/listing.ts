import { join } from "node:path";
import { type FileError, Files, Git, type GitError, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { type Boundary, inspectBoundary } from "./boundaries.ts";
import type { Coverage, Exclusion } from "./coverage.ts";
import { listWithGit } from "./git-listing.ts";
import { readOwnIgnores } from "./ignore-file.ts";
import type { ProjectListing } from "./project-listing.ts";
import type { Root } from "./root.ts";
import { walk } from "./walk.ts";

/** A walk also meets folders and files that are not source, so it may see this many entries for each file allowed. */
const WALK_ENTRIES_PER_FILE = 3;
const MIN_WALK_ENTRIES = 1000;

export interface ListingOptions {
  /** Paths of the boundaries to open, also ignored ones. One that is no longer a boundary is passed over. */
  readonly enrolled?: readonly string[] | undefined;
  /** The caller has work of its own meanwhile, so one git process serves better than two. */
  readonly isCallerBusy?: boolean;
}

export interface Listing {
  readonly source: Coverage["source"];
  /** Every visible path that is not a folder, sorted. */
  readonly paths: readonly string[];
  /** Why each other known path is out. A folder's key ends with a slash. */
  readonly exclusions: ReadonlyMap<string, Exclusion>;
  /** Sorted by path. */
  readonly boundaries: readonly Boundary[];
}

/** Names only: it looks at no file, and applies no cap on size or count beyond a walk's own. */
export const listPaths = Effect.fnUntraced(function* (
  root: Root,
  options: ListingOptions = {},
): Effect.fn.Return<Listing, FileError | GitError, Files | Git | Limits> {
  const { maxFiles, maxSubmoduleDepth } = yield* Limits;
  const maxEntries = Math.max(MIN_WALK_ENTRIES, maxFiles * WALK_ENTRIES_PER_FILE);
  const own = yield* readOwnIgnores(root.path);
  const enrolled = new Set(options.enrolled);
  const paths: string[] = [];
  const exclusions = new Map<string, Exclusion>();
  const boundaries: Boundary[] = [];

  const top = yield* root.repository ? listWithGit(root.path, options.isCallerBusy) : walk(root.path, maxEntries);
  const projects = [{ listing: top, prefix: "", depth: 0 }];

  for (const { listing, prefix, depth } of projects) {
    for (const name of listing.paths) {
      const path = prefix + name;
      if (own?.ignores(path)) exclusions.set(path, "fovea-ignore");
      else paths.push(path);
    }
    for (const [name, reason] of listing.exclusions) {
      exclusions.set(prefix + name, own?.ignores(prefix + name) ? "fovea-ignore" : reason);
    }
    const unlisted = yield* unlistedClones(root.path, prefix, listing, enrolled);
    for (const { path: name, isSubmodule } of [...listing.nested, ...unlisted]) {
      const path = prefix + name;
      if (own?.ignores(`${path}/`)) {
        exclusions.set(`${path}/`, "fovea-ignore");
        continue;
      }
      const boundary = yield* inspectBoundary(root.path, path, isSubmodule);
      if (boundary.state === "empty" || !enrolled.has(path)) boundaries.push(boundary);
      else if (depth >= maxSubmoduleDepth) boundaries.push({ ...boundary, state: "too-deep" });
      else {
        boundaries.push({ ...boundary, state: "open" });
        const inner = yield* listNested(join(root.path, path), maxEntries);
        projects.push({ listing: inner, prefix: `${path}/`, depth: depth + 1 });
      }
    }
  }

  boundaries.sort((a, b) => (a.path < b.path ? -1 : 1));
  return { source: root.repository ? "git" : "walk", paths: paths.sort(), exclusions, boundaries };
});

/** The enrolled repositories of one project that its listing has no word of, because it ignores them. */
const unlistedClones = Effect.fnUntraced(function* (
  root: string,
  prefix: string,
  { paths, nested }: ProjectListing,
  enrolled: ReadonlySet<string>,
): Effect.fn.Return<ProjectListing["nested"], never, Files> {
  const inside = [...enrolled].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  const clones: ProjectListing["nested"] = [];
  for (const path of inside.sort()) {
    const isHeld = [...nested, ...clones].some((outer) => `${path}/`.startsWith(`${outer.path}/`));
    if (isHeld || paths.some((listed) => listed.startsWith(`${path}/`))) continue;
    const [marker] = yield* (yield* Files).stat(root, [`${prefix}${path}/.git`]);
    if (marker?.kind === "file" || marker?.kind === "directory") clones.push({ path, isSubmodule: false });
  }
  return clones;
});

/** A broken project must not fail the root's map: it is walked, and failing that named as unreadable. */
const listNested = (folder: string, maxEntries: number): Effect.Effect<ProjectListing, never, Files | Git> =>
  Git.use((git) => git.repository(folder)).pipe(
    // With a damaged `.git`, git answers for the repository around it.
    Effect.filterOrFail(({ prefix }) => prefix === ""),
    Effect.flatMap(() => listWithGit(folder)),
    Effect.catch(() => walk(folder, maxEntries)),
    Effect.orElseSucceed((): ProjectListing => ({ paths: [], exclusions: new Map([["", "unreadable"]]), nested: [] })),
  );
