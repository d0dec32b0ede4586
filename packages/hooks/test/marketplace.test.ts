import { join } from "node:path";
import { expect, it } from "vitest";
import { marketplaceFiles } from "../src/hosts/claude-code/plugin.ts";
import { TOP } from "./machine.ts";

it("has the committed plugin as the source says; `npm run plugin` writes it again", async () => {
  for (const [path, content] of Object.entries(marketplaceFiles()))
    await expect(content).toMatchFileSnapshot(join(TOP, path));
});
