import { join } from "node:path";
import { hookGroups, hookLine, serverAt, skillIn } from "../../setup/parts.ts";
import { type Entry, type Place, valueAt, type Wiring } from "../../setup/wiring.ts";

/**
 * Events with their matchers. `PostToolBatch` comes once, after all the calls of one reply, so a break that a later
 * call of the same reply mends is never told.
 */
const EVENTS = {
  SessionStart: undefined,
  UserPromptSubmit: undefined,
  PreToolUse: "^(Edit|Write|mcp__.*fovea_[a-z]+)$",
  PostToolBatch: undefined,
  Stop: undefined,
  SubagentStart: undefined,
  SubagentStop: undefined,
  PostCompact: undefined,
};
const ALLOW_TOOLS = "mcp__fovea";
const PLUGIN = "fovea@fovea";

const folderOf = ({ home, env, project }: Place): string =>
  project ? join(project, ".claude") : env.CLAUDE_CONFIG_DIR || join(home, ".claude");

export const hooksOf = (fovea: readonly string[]): Entry[] => hookGroups(EVENTS, hookLine(fovea, "claude-code"));

/** Without `alwaysLoad` the model is shown only the tools' names, behind a search. */
export const serverOf = (fovea: readonly string[]): Entry => serverAt(["mcpServers"], fovea, { alwaysLoad: true });

export const claudeCode: Wiring = {
  title: "Claude Code",
  programs: ["claude"],
  folderOf,
  files(place) {
    const { home, env, project, fovea } = place;
    const servers = project ? join(project, ".mcp.json") : join(env.CLAUDE_CONFIG_DIR || home, ".claude.json");
    const permission: Entry = {
      is: "item",
      at: ["permissions", "allow"],
      value: ALLOW_TOOLS,
      authorOf: (item) => (item === ALLOW_TOOLS ? "setup" : undefined),
    };
    return [
      { path: servers, holds: "server", entries: [serverOf(fovea)] },
      {
        path: join(folderOf(place), "settings.json"),
        holds: "hooks, permission",
        entries: [...hooksOf(fovea), permission],
        obstacleIn: (settings) => (settings.disableAllHooks === true ? "disableAllHooks is on" : undefined),
        hasPlugin: (settings) => valueAt(settings, ["enabledPlugins", PLUGIN]) === true,
      },
      skillIn(folderOf(place)),
    ];
  },
  advice: ({ project }) => (project ? "Claude Code will ask whether to use the project's server." : undefined),
};
