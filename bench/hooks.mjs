// What a hook with nothing to say costs its host, beside a bare Node and a warm focus.
import { spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CLI, ensureBundled } from "../tools/lib/build.mjs";
import { temporaryFolder } from "./lib/engine.mjs";
import { commandLine, median } from "./lib/report.mjs";
import { scratchClone } from "./lib/scratch-clone.mjs";

/** The aim for an event that only needs noting, as a multiple of `node -e 0`. */
const NOTING_AIM = 1.5;
const POLL_MS = 100;
const WARM_UP_ROUNDS = 3;
/** fovea reads a file again, whatever its stamp, for this long after it was written. */
const SETTLING_MS = 2100;

const { options, repositories } = commandLine(
  `usage: node bench/hooks.mjs REPOSITORY --file PATH --query NAME [--line TEXT] [--rounds N] [--alone]
Times Claude Code's hooks in a clone, beside a running MCP server unless --alone.
The edit adds TEXT to the end of PATH, with N for the round's number: give a
definition that nothing uses. Exits 1 if a hook misses its aim.`,
  {
    file: { type: "string" },
    query: { type: "string", default: "main" },
    line: { type: "string", default: "export function unusedN() {}" },
    alone: { type: "boolean" },
    rounds: { type: "string", default: "15" },
  },
);

await ensureBundled();
const [root, cache] = [scratchClone(repositories[0]), temporaryFolder()];
// Variables such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the hooks.
const env = { PATH: process.env.PATH, HOME: cache, FOVEA_CACHE_DIR: cache };
const file = join(root, options.file ?? "");
const original = readFileSync(file, "utf8");

function timed(args, input) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, env, input, encoding: "utf8" });
  if (status !== 0 || (input && stdout + stderr !== "")) throw new Error(`${args.join(" ")} said:\n${stdout}${stderr}`);
  return performance.now() - start;
}

const hook = (name, fields) =>
  timed([CLI, "hook", "claude-code"], JSON.stringify({ session_id: "s", cwd: root, hook_event_name: name, ...fields }));
const after = (tool, input) => hook("PostToolBatch", { tool_calls: [{ tool_name: tool, tool_input: input }] });
const focus = () => timed([CLI, "focus", options.query]);
let edits = 0;

const editing = { tool_name: "Edit", tool_input: { file_path: file } };
function afterEdit(run) {
  hook("PreToolUse", editing);
  writeFileSync(file, `${original}\n${options.line.replace("N", ++edits)}\n`);
  return run();
}

const NOTING = ["node -e 0", NOTING_AIM];
const CASES = {
  "node -e 0": { run: () => timed(["-e", "0"]) },
  "hook, a read": { run: () => after("Read", { file_path: file }), aim: NOTING },
  "hook, an unrelated shell line": { run: () => after("Bash", { command: "git status --short" }), aim: NOTING },
  "hook, before an edit": { run: () => hook("PreToolUse", editing) },
  "warm focus": { run: focus },
  "hook, after an edit": { run: () => afterEdit(() => after("Edit", editing.tool_input)), aim: ["warm focus", 1] },
  "hook, a turn's end": { run: () => hook("Stop"), aim: ["warm focus", 1] },
};

const stored = () => readdirSync(join(cache, "hooks"), { recursive: true });
focus();
hook("SessionStart");
while (stored().some((path) => basename(path) === "turn")) await sleep(POLL_MS);
const server = options.alone ? undefined : spawn(process.execPath, [CLI, "mcp"], { cwd: root, env });
if (server) {
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "bench", version: "1" } };
  for (const message of [{ id: 1, method: "initialize", params }, { method: "notifications/initialized" }])
    server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  while (!stored().some((path) => dirname(path) === "servers")) await sleep(POLL_MS);
}
const times = Object.fromEntries(Object.keys(CASES).map((name) => [name, []]));
// The cases take turns, so that other load on the machine falls on all alike.
for (let round = 0; round < WARM_UP_ROUNDS + Number(options.rounds); round++) {
  await sleep(SETTLING_MS);
  focus();
  for (const [name, { run }] of Object.entries(CASES)) {
    const time = run();
    if (round >= WARM_UP_ROUNDS) times[name].push(time);
  }
}
server?.stdin.end();

console.log("| case | median ms | best ms | aim ms |\n| --- | --- | --- | --- |");
for (const [name, { aim }] of Object.entries(CASES)) {
  const limit = aim && median(times[aim[0]]) * aim[1];
  const cells = [median(times[name]), Math.min(...times[name]), limit].map((time) => (time ? Math.round(time) : ""));
  console.log(`| ${name} | ${cells.join(" | ")} |`);
  if (median(times[name]) > limit) process.exitCode = 1;
}
