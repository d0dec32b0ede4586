// What keeps git from locking, fetching, running a repository's programs or reshaping its output.
import type { Environment } from "./limits.ts";

const SETTINGS = [
  "core.fsmonitor=",
  "core.hooksPath=/dev/null",
  "core.quotePath=false",
  "color.ui=never",
  "color.diff=never",
  // `git diff` otherwise rewrites the index, even with optional locks off.
  "diff.autoRefreshIndex=false",
  "diff.suppressBlankEmpty=false",
  "i18n.logOutputEncoding=UTF-8",
  "log.showSignature=false",
];

export function gitOptions(extra: Readonly<Record<string, string>> = {}): string[] {
  const settings = [...SETTINGS, ...Object.entries(extra).map(([key, value]) => `${key}=${value}`)];
  return ["--no-pager", ...settings.flatMap((setting) => ["-c", setting])];
}

export const GIT_ENVIRONMENT: Environment = {
  GIT_OPTIONAL_LOCKS: "0",
  GIT_NO_LAZY_FETCH: "1",
  // An empty list allows no transport, which also stops a git too old to know the variable above.
  GIT_ALLOW_PROTOCOL: "",
  GIT_TERMINAL_PROMPT: "0",
  // Into a pipe, git would otherwise flush after every record.
  GIT_FLUSH: "0",
  // Failures are recognised by their English text.
  LC_ALL: "C",
  // For `--config-env`, below.
  FOVEA_EMPTY: "",
  // Git sets these for its hooks. They would point every call at the hook's repository.
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_PREFIX: undefined,
  GIT_EXTERNAL_DIFF: undefined,
  GIT_DIFF_OPTS: undefined,
  GIT_LITERAL_PATHSPECS: undefined,
  GIT_GLOB_PATHSPECS: undefined,
  GIT_NOGLOB_PATHSPECS: undefined,
  GIT_ICASE_PATHSPECS: undefined,
};

export const HOOK_ENVIRONMENT: Environment = Object.fromEntries(
  Object.entries(GIT_ENVIRONMENT).filter(([name]) => name !== "GIT_INDEX_FILE"),
);

/**
 * Options that turn off the filters of a repository's own config, given `git config -z --show-scope` for `filter.*`.
 * The user's global ones, such as Git LFS, stay on.
 */
export function withoutRepositoryFilters(config: string): string[] {
  const fields = config.split("\0");
  const drivers = new Set<string>();
  for (let at = 0; at + 1 < fields.length; at += 2) {
    const key = fields[at + 1]?.split("\n")[0] ?? "";
    if (fields[at] === "local" || fields[at] === "worktree") drivers.add(key.slice(0, key.lastIndexOf(".")));
  }
  const keys = [...drivers].flatMap((driver) => ["clean", "process", "required"].map((name) => `${driver}.${name}`));
  // `-c` cannot express a driver whose name holds "=", and only newer gits know the option that can.
  return keys.flatMap((key) => (key.includes("=") ? [`--config-env=${key}=FOVEA_EMPTY`] : ["-c", `${key}=`]));
}
