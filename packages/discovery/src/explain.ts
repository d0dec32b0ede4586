import { join } from "node:path";
import { Files, Git, type GitError, LIMIT_VARIABLES, Limits, type LimitValues } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { type Boundary, boundaryHolding } from "./boundaries.ts";
import type { Exclusion } from "./coverage.ts";
import type { Discovery } from "./discover.ts";
import { readOwnIgnores } from "./ignore-file.ts";

export interface Explanation {
  /** `unlisted`: it is there, but was not listed, as when it is new or its name differs in case. */
  readonly reason: Exclusion | "included" | "folder" | "boundary" | "git-internal" | "missing" | "unlisted";
  /** A sentence that starts with the path. */
  readonly message: string;
  readonly boundary?: Boundary;
}

/** Why a root-relative path is, or is not, among the discovered files. */
export const explainPath = Effect.fnUntraced(function* (
  discovery: Discovery,
  path: string,
): Effect.fn.Return<Explanation, GitError, Files | Git | Limits> {
  const say = (reason: Explanation["reason"], words: string): Explanation => ({
    reason,
    message: `${path || "."} ${words}`,
  });
  const below = path === "" ? "" : `${path}/`;
  if (discovery.files.some((file) => file.path === path)) return say("included", "is indexed");
  const inside = discovery.files.filter((file) => file.path.startsWith(below)).length;
  if (inside > 0) return say("folder", `is a folder with ${inside} indexed ${inside === 1 ? "file" : "files"}`);

  const limits = yield* Limits;
  const [stat] = yield* (yield* Files).stat(discovery.root.path, [path]);
  const excluded = (reason: Exclusion): Explanation =>
    say(reason, describeExclusion(reason, limits, stat?.kind === "file" ? stat.size : 0));
  if (stat?.kind === "symlink" && discovery.exclusions.get(path) !== "fovea-ignore") return excluded("symlink");
  const own = discovery.exclusions.get(path);
  if (own) return excluded(own);

  const boundary = boundaryHolding(discovery.boundaries, path);
  if (boundary && (stat?.kind !== "missing" || boundary.state === "empty")) {
    return { ...say("boundary", describeBoundary(boundary, limits)), boundary };
  }
  const reasonsBelow = new Set([...discovery.exclusions].flatMap(([key, why]) => (key.startsWith(below) ? [why] : [])));
  const [onlyReason] = reasonsBelow.size === 1 ? reasonsBelow : [];
  if (onlyReason === "sparse" || onlyReason === "deleted") return excluded(onlyReason);
  if (stat?.kind === "missing") return say("missing", "does not exist");
  if (path.split("/").includes(".git")) return say("git-internal", "belongs to git's own data");

  const ownIgnores = yield* Effect.orElseSucceed(readOwnIgnores(discovery.root.path), () => undefined);
  if (path !== "" && ownIgnores?.ignores(path)) return excluded("fovea-ignore");
  for (let end = below.indexOf("/"); end >= 0; end = below.indexOf("/", end + 1)) {
    const reason = discovery.exclusions.get(below.slice(0, end + 1));
    if (reason) return excluded(reason);
  }
  if (stat?.kind === "unreadable") return excluded("unreadable");
  if (stat?.kind === "other") return excluded("special");
  const rule = yield* gitIgnoreRule(discovery, path);
  if (rule) return say("ignored", `is ignored by git (${rule})`);
  if (stat?.kind !== "directory") return say("unlisted", "exists, but is not listed under that spelling");
  if (onlyReason === "fovea-ignore" || onlyReason === "over-cap") return excluded(onlyReason);
  return say("folder", "is a folder with no indexed files");
});

function describeExclusion(reason: Exclusion, limits: LimitValues, size: number): string {
  const cap = `the cap of ${limits.maxFiles} files (${LIMIT_VARIABLES.maxFiles.name})`;
  // A file over the larger cap is over both, and its name does not say here which one applied.
  const sizeCaps = (["maxFileBytes", "maxProtocolFileBytes"] as const)
    .filter((key) => size > limits[key])
    .map((key) => `${LIMIT_VARIABLES[key].name} is ${limits[key]}`);
  const words: Record<Exclusion, string> = {
    unsupported: "is not a kind of file that fovea reads",
    ignored: "is ignored by a .gitignore file",
    dependency: "is part of a dependency or cache folder",
    "fovea-ignore": "is excluded by .fovea/ignore",
    "view-page": "is a page that fovea view wrote",
    oversized: `is too large at ${size} bytes (${sizeCaps.join(", ")})`,
    symlink: "is a symbolic link or lies below one, and links are not followed",
    special: "is not a regular file",
    deleted: "is tracked by git, but deleted from the work tree",
    sparse: "is tracked by git, but outside the sparse checkout",
    unreadable: "cannot be read",
    "over-cap": `is beyond ${cap}`,
    "not-walked": `was not reached before ${cap} stopped the walk`,
  };
  return words[reason];
}

function describeBoundary({ path, kind, state }: Boundary, limits: LimitValues): string {
  const place = `belongs to the ${kind === "submodule" ? kind : `nested ${kind}`} ${path}`;
  if (state === "empty") return `${place}, which is not checked out`;
  if (state === "closed") return `${place}, which joins the map once work enters it`;
  return `${place}, which is nested more than ${limits.maxSubmoduleDepth} deep (${LIMIT_VARIABLES.maxSubmoduleDepth.name})`;
}

/** As "file:line: pattern", asked of the innermost repository that holds the path. */
const gitIgnoreRule = Effect.fnUntraced(function* ({ root, boundaries }: Discovery, path: string) {
  const holder = boundaries.findLast((boundary) => path.startsWith(`${boundary.path}/`));
  if (path === "" || (!holder && !root.repository)) return undefined;
  const prefix = holder ? `${holder.path}/` : "";
  const { stdout } = yield* (yield* Git).run(join(root.path, prefix), ["check-ignore", "--verbose", "-z", "--stdin"], {
    // "./" keeps a leading colon from being read as pathspec magic.
    stdin: `./${path.slice(prefix.length)}\0`,
    alsoAccept: [1, 128],
  });
  const [source, line, pattern] = stdout.split("\0");
  return pattern && !pattern.startsWith("!") ? `${source}:${line}: ${pattern}` : undefined;
});
