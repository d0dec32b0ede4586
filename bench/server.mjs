// What a running server's calls cost, beside a `git status` in the same repository.
import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { sourceHash } from "../tools/bundler/source-hash.mjs";
import { CLI, ensureBundled } from "../tools/lib/build.mjs";
import { temporaryFolder } from "./lib/engine.mjs";
import { commandLine, median } from "./lib/report.mjs";

/** The aim for each call: twice a `git status`, and this. */
const ALLOWANCE_MS = 50;
const WARM_UP_ROUNDS = 3;

const { options, repositories } = commandLine(
  `usage: node bench/server.mjs REPOSITORY... --query NAME [--query NAME]... [--rounds N]
Times a focus through the bundled MCP server, and a sync check with no drift in a running engine. Exits 1 if one is too slow.`,
  { query: { type: "string", multiple: true, default: ["main"] }, rounds: { type: "string", default: "30" } },
);

const fromServer = createRequire(join(import.meta.dirname, "../packages/mcp/package.json"));
const { Client } = fromServer("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = fromServer("@modelcontextprotocol/sdk/client/stdio.js");

await ensureBundled();
const folder = temporaryFolder();
process.env.FOVEA_CACHE_DIR = join(folder, "cache");
const agentOn = await loadAgent();

console.log("| repository | call | median ms | best ms | aim ms |\n| --- | --- | --- | --- | --- |");
for (const root of repositories.map((path) => resolve(path))) {
  // The first index is built apart, so that both processes start from the cache, as on any day but the first.
  await promisify(execFile)(process.execPath, [CLI, "status", root]);
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", root], env: process.env }),
  );
  const focus = async (query) => {
    const request = { name: "fovea_focus", arguments: { query } };
    const { isError, content } = await client.callTool(request);
    if (isError) throw new Error(content[0].text);
  };
  const agent = agentOn(root);
  const calls = {
    "git status": () => promisify(execFile)("git", ["-C", root, "--no-optional-locks", "status", "--porcelain"]),
    // Each round asks for another name than the last, if there are several, so that no heat is reused.
    focus: (round) => focus(options.query[round % options.query.length]),
    "check, no drift": async () => {
      await agent.start();
      const { details } = await agent.check("turn");
      if (details.status !== "unchanged") throw new Error(`the check's status was ${details.status}`);
    },
  };
  const times = Object.fromEntries(Object.keys(calls).map((name) => [name, []]));
  // The calls take turns, so that other load on the machine falls on all alike.
  for (let round = 0; round < WARM_UP_ROUNDS + Number(options.rounds); round++)
    for (const [name, call] of Object.entries(calls)) {
      const start = performance.now();
      await call(round);
      if (round >= WARM_UP_ROUNDS) times[name].push(performance.now() - start);
    }
  await Promise.all([client.close(), agent.end()]);

  const aim = 2 * median(times["git status"]) + ALLOWANCE_MS;
  for (const [name, all] of Object.entries(times)) {
    const cells = [median(all), Math.min(...all)].map(Math.round);
    console.log(
      `| ${basename(root)} | ${name} | ${cells.join(" | ")} | ${name === "git status" ? "" : Math.round(aim)} |`,
    );
    if (median(all) > aim) process.exitCode = 1;
  }
}

/** The protocol has no bare check, so that is timed on the object that every adapter holds. It shares the server's cache. */
async function loadAgent() {
  const contents = `
    import { Agent, engineLayer, resolveSettings } from "@fovea/engine";
    import { nodeWorkspace } from "@fovea/workspace";
    import * as ManagedRuntime from "effect/ManagedRuntime";
    const [runtime, settings] = [ManagedRuntime.make(engineLayer(nodeWorkspace)), resolveSettings([], {})];
    export const agentOn = (cwd) => new Agent({ runtime, cwd, id: "bench", style: { names: "camelCase" }, settings: () => settings });`;
  const outfile = join(folder, "agent.cjs");
  await build({
    stdin: { contents, resolveDir: join(import.meta.dirname, "../packages/mcp") },
    outfile,
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    // ast-grep is looked for from the bundle's place, and that must be this checkout.
    define: { __filename: JSON.stringify(import.meta.filename), FOVEA_SOURCE_HASH: JSON.stringify(sourceHash()) },
    logOverride: { "empty-import-meta": "silent" },
  });
  return fromServer(outfile).agentOn;
}
