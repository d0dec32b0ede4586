import { join } from "node:path";
import { HOST_TIMEOUT_S, hookGroups, hookLine, serverAt, skillIn } from "../../setup/parts.ts";
import { type Place, valueAt, type Wiring } from "../../setup/wiring.ts";

const EVENTS = {
  SessionStart: undefined,
  BeforeAgent: undefined,
  BeforeTool: "^(replace|write_file|invoke_agent|mcp_.*fovea_[a-z]+)$",
  AfterTool: "^(read_file|replace|write_file|grep_search|run_shell_command)$",
  AfterAgent: undefined,
  PreCompress: undefined,
};

const folderOf = ({ home, env, project }: Place): string => join(project ?? (env.GEMINI_CLI_HOME || home), ".gemini");

export const gemini: Wiring = {
  title: "Gemini CLI",
  programs: ["gemini"],
  folderOf,
  files: (place) => [
    {
      path: join(folderOf(place), "settings.json"),
      holds: "server, hooks",
      entries: [
        // `trust` spares this server's calls a prompt. It is not the trust in a folder, which stays the user's to give.
        serverAt(["mcpServers"], place.fovea, { trust: true }),
        ...hookGroups(EVENTS, hookLine(place.fovea, "gemini"), { name: "fovea", timeout: HOST_TIMEOUT_S * 1000 }),
      ],
      obstacleIn: (settings) =>
        valueAt(settings, ["hooksConfig", "enabled"]) === false ? "hooksConfig.enabled is false" : undefined,
    },
    skillIn(folderOf(place)),
  ],
  advice: () => "Gemini CLI starts the server only in a folder that you trust.",
};
