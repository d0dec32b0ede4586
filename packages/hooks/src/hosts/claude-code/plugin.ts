import { skillFile, VERSION } from "@fovea/engine";
import { hooksOf, serverOf } from "./wiring.ts";

const FOLDER = "packages/hooks/claude-plugin";
const DESCRIPTION = "A repository map: who uses a symbol, and what an edit broke. Needs the fovea command on PATH.";
const AUTHOR = { name: "fovea" };

/** The files that make fovea's repository a marketplace, by their paths in it. They wire what `fovea setup` does. */
export function marketplaceFiles(): Record<string, string> {
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const hooks = Object.fromEntries(hooksOf(["fovea"]).map(({ at, value }) => [at.at(-1)!, [value]]));
  const plugin = { name: "fovea", description: DESCRIPTION };
  return {
    ".claude-plugin/marketplace.json": json({
      ...plugin,
      owner: AUTHOR,
      plugins: [{ ...plugin, source: `./${FOLDER}` }],
    }),
    [`${FOLDER}/.claude-plugin/plugin.json`]: json({ ...plugin, version: VERSION, author: AUTHOR, license: "MIT" }),
    [`${FOLDER}/.mcp.json`]: json({ mcpServers: { fovea: serverOf(["fovea"]).value } }),
    [`${FOLDER}/hooks/hooks.json`]: json({ hooks }),
    [`${FOLDER}/skills/fovea/SKILL.md`]: skillFile(),
  };
}
