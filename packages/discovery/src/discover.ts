import { decodeText, type FileError, Files, type FileStat, type Git, type GitError, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import type { Boundary } from "./boundaries.ts";
import { type Coverage, type Exclusion, summarize } from "./coverage.ts";
import { type ListingOptions, listPaths } from "./listing.ts";
import type { Root } from "./root.ts";
import { mayBeViewPage, viewPagesAmong } from "./view-pages.ts";
import type { FileDiscovery } from "./service.ts";

/** As much of a first line as Linux itself reads. */
const SHEBANG_BYTES = 256;

/** `source` and `protocol` choose the size cap. `sniff`: a source file if it starts with a shebang. */
export type Support = "source" | "protocol" | "sniff" | "unsupported";

export interface DiscoveryOptions extends ListingOptions {
  /** Where the paths come from. The default is `listPaths`. */
  readonly list?: FileDiscovery["Service"]["list"];
  readonly supports: (path: string) => Support;
  /** Given the first line of a `sniff` file, `#!` included. Without it, any shebang will do. */
  readonly supportsShebang?: (line: string) => boolean;
  /** Consulted only past the file cap, which keeps the lowest ranks. Ties go to the shallower path. */
  readonly rank?: (path: string) => number;
  /** Files to look at while git is still listing, such as the last call's. They have no bearing on the result. */
  readonly likely?: Effect.Effect<LikelyFiles | undefined>;
}

export interface LikelyFiles {
  readonly paths: readonly string[];
  /** What `supports` would say of each, which is known by now. */
  readonly supports: readonly Support[];
}

export interface DiscoveredFile {
  readonly path: string;
  readonly size: number;
  /** Changes whenever the file does. */
  readonly stamp: number;
  /** The stamp is too fresh to remember: check this file's content again next time. */
  readonly recent: boolean;
  /** The first line, for a file that is in because of it. */
  readonly shebang?: string;
}

export interface Discovery {
  readonly root: Root;
  /** The files to index, sorted by path. */
  readonly files: readonly DiscoveredFile[];
  /** The paths that exist and are not ignored, but are not indexed. Sorted. A page of `fovea view` is none. */
  readonly others: readonly string[];
  /** Why each known path is out. A folder's key ends with a slash. */
  readonly exclusions: ReadonlyMap<string, Exclusion>;
  readonly boundaries: readonly Boundary[];
  readonly coverage: Coverage;
}

type Verdict = DiscoveredFile | Exclusion;

export const discover = Effect.fnUntraced(function* (
  root: Root,
  options: DiscoveryOptions,
): Effect.fn.Return<Discovery, FileError | GitError, Files | Git | Limits> {
  const { maxFiles } = yield* Limits;
  const verdicts = new Map<string, Verdict>();
  const judge = yield* makeJudge(root.path, options, verdicts);
  const { list = listPaths, enrolled } = options;
  const lister = yield* Effect.forkChild(list(root, { enrolled, isCallerBusy: true }), { startImmediately: true });
  const likely = options.likely && (yield* options.likely);
  if (likely && likely.paths.length <= maxFiles) yield* judge(likely.paths, likely.supports);
  const listing = yield* Fiber.join(lister);

  if (listing.paths.length <= maxFiles) yield* judge(listing.paths);
  else yield* judgeUpToCap(listing.paths, maxFiles, options, verdicts, judge);

  const files: DiscoveredFile[] = [];
  const others: string[] = [];
  const exclusions = new Map(listing.exclusions);
  for (const path of listing.paths) {
    const verdict = verdicts.get(path) ?? "over-cap";
    if (typeof verdict !== "string") files.push(verdict);
    else {
      exclusions.set(path, verdict);
      if (verdict !== "deleted" && verdict !== "view-page") others.push(path);
    }
  }
  const { source, boundaries } = listing;
  return {
    root,
    files,
    others,
    exclusions,
    boundaries,
    coverage: summarize(source, files.length, exclusions, boundaries),
  };
});

type Judge = (paths: readonly string[], known?: readonly Support[]) => Effect.Effect<void>;

/** Gives the function that records a verdict for each path that has none yet. */
const makeJudge = Effect.fnUntraced(function* (
  root: string,
  { supports, supportsShebang = () => true }: DiscoveryOptions,
  verdicts: Map<string, Verdict>,
): Effect.fn.Return<Judge, never, Files | Limits> {
  const files = yield* Files;
  const { maxFileBytes, maxProtocolFileBytes } = yield* Limits;

  return Effect.fnUntraced(function* (paths: readonly string[], known?: readonly Support[]) {
    const wanted: string[] = [];
    const kinds: Support[] = [];
    for (let at = 0; at < paths.length; at++) {
      const path = paths[at]!;
      if (verdicts.has(path)) continue;
      const support = known?.[at] ?? supports(path);
      if (support === "unsupported") verdicts.set(path, support);
      else {
        wanted.push(path);
        kinds.push(support);
      }
    }

    const scripts: DiscoveredFile[] = [];
    const pages: string[] = [];
    (yield* files.stat(root, wanted)).forEach((stat, at) => {
      const path = wanted[at] ?? "";
      if (stat.kind !== "file") return verdicts.set(path, whyNotAFile(path, stat.kind));
      const file = { path, size: stat.size, stamp: stat.stamp, recent: stat.recent };
      if (kinds[at] === "sniff") return scripts.push(file);
      if (mayBeViewPage(path, file.size)) pages.push(path);
      const maxBytes = kinds[at] === "protocol" ? maxProtocolFileBytes : maxFileBytes;
      return verdicts.set(path, file.size > maxBytes ? "oversized" : file);
    });

    for (const path of yield* Effect.provideService(viewPagesAmong(root, pages), Files, files))
      verdicts.set(path, "view-page");

    const scriptPaths = scripts.map(({ path }) => path);
    const heads = yield* files.read(root, scriptPaths, { maxBytes: SHEBANG_BYTES, truncate: true });
    scripts.forEach((file, at) => {
      const head = heads[at];
      if (!head?.ok) return verdicts.set(file.path, "unreadable");
      const shebang = firstLineOf(head.bytes);
      if (!shebang.startsWith("#!") || !supportsShebang(shebang)) return verdicts.set(file.path, "unsupported");
      return verdicts.set(file.path, file.size > maxFileBytes ? "oversized" : { ...file, shebang });
    });
  });
});

/** Where a shebang would stand. */
export const firstLineOf = (bytes: Uint8Array): string =>
  decodeText(bytes.subarray(0, SHEBANG_BYTES)).split(/[\r\n]/, 1)[0]!;

function whyNotAFile(path: string, kind: Exclude<FileStat["kind"], "file">): Exclusion {
  if (kind === "symlink" || kind === "unreadable") return kind;
  if (kind === "other") return "special";
  // A name that is not UTF-8 arrives damaged, and so cannot be found again.
  return path.includes("\uFFFD") ? "unreadable" : "deleted";
}

/** Looks at files in order of rank, and at no more of them than it takes to fill the cap. */
const judgeUpToCap = Effect.fnUntraced(function* (
  paths: readonly string[],
  maxFiles: number,
  { supports, rank = () => 0 }: DiscoveryOptions,
  verdicts: Map<string, Verdict>,
  judge: Judge,
) {
  const candidates: { path: string; rank: number; depth: number }[] = [];
  for (const path of paths) {
    if (supports(path) === "unsupported") verdicts.set(path, "unsupported");
    else candidates.push({ path, rank: rank(path), depth: path.split("/").length });
  }
  const queue = candidates.sort((a, b) => a.rank - b.rank || a.depth - b.depth).map(({ path }) => path);
  let next = 0;
  for (let room = maxFiles; room > 0 && next < queue.length;) {
    const batch = queue.slice(next, (next += room));
    yield* judge(batch);
    room -= batch.filter((path) => typeof verdicts.get(path) !== "string").length;
  }
  // Some of the rest were judged early, before the full count was known.
  for (const path of queue.slice(next)) verdicts.delete(path);
});
