// `node tools/typecheck.mjs <folder>`: checks one package's source, and what it imports. `npm run typecheck` checks all.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nameOf, TOP } from "./lib/checkout.mjs";
import { runCommand, script } from "./lib/programs.mjs";

await script(() => {
  const folder = join(TOP, process.argv[2]);
  const configs = join(TOP, ".nx/tsconfigs");
  const config = join(configs, `${nameOf(folder)}.json`);
  mkdirSync(configs, { recursive: true });
  writeFileSync(config, JSON.stringify({ extends: join(TOP, "tsconfig.base.json"), include: [join(folder, "src")] }));
  runCommand(join(TOP, "node_modules/.bin/tsc"), ["-p", config]);
});
