import { join } from "node:path";
import { hookGroups, hookLine, serverAt, skillIn } from "../../setup/parts.ts";
import { type Place, valueAt, type Wiring } from "../../setup/wiring.ts";

const EVENTS = {
  SessionStart: undefined,
  UserPromptSubmit: undefined,
  PreToolUse: "^(apply_patch|mcp__.*fovea_[a-z]+)$",
  PostToolUse: "^(apply_patch|Bash)$",
  Stop: undefined,
  SubagentStart: undefined,
  SubagentStop: undefined,
  PostCompact: undefined,
};

const SERVER_OPTIONS = {
  // Otherwise the tools are behind a search.
  omit_tools_from: ["deferred"],
  // Codex keeps these from a server but not from a hook, and the two must find the same cache.
  env_vars: ["FOVEA_CACHE_DIR", "XDG_CACHE_HOME", "FOVEA_AST_GREP", "FOVEA_TURN_SYNC"],
};

const folderOf = ({ home, env, project }: Place): string =>
  project ? join(project, ".codex") : env.CODEX_HOME || join(home, ".codex");

export const codex: Wiring = {
  title: "Codex",
  programs: ["codex"],
  folderOf,
  files: (place) => [
    {
      path: join(folderOf(place), "config.toml"),
      holds: "server",
      entries: [serverAt(["mcp_servers"], place.fovea, SERVER_OPTIONS)],
      obstacleIn: (settings) =>
        [
          ["mcp_servers", "fovea", "enabled"],
          ["features", "hooks"],
        ].flatMap((at) => (valueAt(settings, at) === false ? `${at.join(".")} is false` : []))[0],
    },
    {
      path: join(folderOf(place), "hooks.json"),
      holds: "hooks",
      entries: hookGroups(EVENTS, hookLine(place.fovea, "codex")),
    },
    skillIn(folderOf(place)),
  ],
  advice: () => "Codex skips a new or changed hook until you trust it in /hooks.",
};
