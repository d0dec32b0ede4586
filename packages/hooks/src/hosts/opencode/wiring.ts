import { existsSync } from "node:fs";
import { join } from "node:path";
import { HOST_TIMEOUT_S, skillIn } from "../../setup/parts.ts";
import { type Place, valueAt, type Wiring } from "../../setup/wiring.ts";
import { pluginSource } from "./plugin.ts";

const folderOf = ({ home, env, project }: Place): string =>
  project ? join(project, ".opencode") : join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode");

export const opencode: Wiring = {
  title: "OpenCode",
  programs: ["opencode"],
  folderOf,
  files(place) {
    const plain = join(place.project ?? folderOf(place), "opencode.json");
    const commented = `${plain}c`;
    const at = ["mcp", "fovea"];
    return [
      {
        path: !existsSync(plain) && existsSync(commented) ? commented : plain,
        holds: "server",
        entries: [{ is: "server", at, value: { type: "local", command: [...place.fovea, "mcp"] } }],
        obstacleIn: (settings) =>
          valueAt(settings, [...at, "enabled"]) === false ? "mcp.fovea.enabled is false" : undefined,
      },
      {
        path: join(folderOf(place), "plugins/fovea.js"),
        holds: "plugin",
        content: pluginSource([...place.fovea, "hook", "opencode"], HOST_TIMEOUT_S * 1000),
      },
      skillIn(folderOf(place)),
    ];
  },
};
