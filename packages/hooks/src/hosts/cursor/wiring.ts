// Written from Cursor's documentation, and never run in Cursor.
import { join } from "node:path";
import { HOST_TIMEOUT_S, hookAt, hookLine, serverAt, skillIn } from "../../setup/parts.ts";
import type { Place, Wiring } from "../../setup/wiring.ts";

const EVENTS = {
  sessionStart: undefined,
  preToolUse: "Write|Delete|MCP:fovea_",
  postToolUse: "Read|Write|Delete|Grep|Shell",
  stop: undefined,
  preCompact: undefined,
};

const folderOf = ({ home, project }: Place): string => join(project ?? home, ".cursor");

export const cursor: Wiring = {
  title: "Cursor",
  programs: ["cursor", "cursor-agent"],
  folderOf,
  files(place) {
    const command = hookLine(place.fovea, "cursor");
    const hooks = Object.entries(EVENTS).map(([event, matcher]) =>
      hookAt(event, { command, ...(matcher && { matcher }), timeout: HOST_TIMEOUT_S }),
    );
    return [
      { path: join(folderOf(place), "mcp.json"), holds: "server", entries: [serverAt(["mcpServers"], place.fovea)] },
      {
        path: join(folderOf(place), "hooks.json"),
        holds: "hooks",
        entries: [{ is: "preamble", at: ["version"], value: 1 }, ...hooks],
      },
      skillIn(folderOf(place)),
    ];
  },
  advice: () => "Untried: this follows Cursor's documentation. Allow fovea's tools when Cursor asks.",
};
