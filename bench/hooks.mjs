// What a hook with nothing to say costs its host, beside a bare Node and a warm focus.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CLI, ensureBundled } from "../tools/lib/build.mjs";
import { temporaryFolder } from "./lib/engine.mjs";
import { commandLine, median } from "./lib/report.mjs";
import { scratchClone } from "./lib/scratch-clone.mjs";

/** The aim for an event that only needs noting, as a multiple of `node -e 0`. */
const NOTING_AIM = 1.5;
const WARM_UP_ROUNDS = 3;
/** fovea reads a file again, whatever its stamp, for this long after it was written. */
const SETTLING_MS = 2100;

const { options, repositories } = commandLine(
  `usage: node bench/hooks.mjs REPOSITORY --file PATH --query NAME [--line TEXT] [--rounds N]
Times Claude Code's hooks in a clone. The edit adds TEXT to the end of PATH, with N for the round's number: give a
definition that nothing uses. Exits 1 if a hook misses its aim.`,
  {
    file: { type: "string" },
    query: { type: "string", default: "main" },
    line: { type: "string", default: "export function unusedN() {}" },
    rounds: { type: "string", default: "15" },
  },
);

await ensureBundled();
const [root, cache] = [scratchClone(repositories[0]), temporaryFolder()];
const file = join(root, options.file ?? "");
const original = readFileSync(file, "utf8");

function timed(args, input) {
  const start = performance.now();
  const env = { ...process.env, FOVEA_CACHE_DIR: cache };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, env, input, encoding: "utf8" });
  if (status !== 0 || (input && stdout + stderr !== "")) throw new Error(`${args.join(" ")} said:\n${stdout}${stderr}`);
  return performance.now() - start;
}

const hook = (name, fields) =>
  timed([CLI, "hook", "claude-code"], JSON.stringify({ session_id: "s", cwd: root, hook_event_name: name, ...fields }));
const after = (tool, input) => hook("PostToolBatch", { tool_calls: [{ tool_name: tool, tool_input: input }] });
const focus = () => timed([CLI, "focus", options.query]);
let edits = 0;
function edited(run) {
  writeFileSync(file, `${original}\n${options.line.replace("N", ++edits)}\n`);
  return run();
}

const CASES = {
  "node -e 0": { run: () => timed(["-e", "0"]) },
  "hook, a read": { run: () => after("Read", { file_path: file }), aim: ["node -e 0", NOTING_AIM] },
  "hook, an unrelated shell line": {
    run: () => after("Bash", { command: "git status --short" }),
    aim: ["node -e 0", NOTING_AIM],
  },
  "warm focus": { run: focus },
  "focus after an edit": { run: () => edited(focus) },
  "hook, before an edit": {
    run() {
      hook("Stop");
      return hook("PreToolUse", { tool_name: "Edit", tool_input: { file_path: file } });
    },
    aim: ["node -e 0", NOTING_AIM],
  },
  "hook, after an edit": { run: () => edited(() => after("Edit", { file_path: file })), aim: ["warm focus", 1] },
};

hook("SessionStart");
while (readdirSync(join(cache, "hooks"), { recursive: true }).some((path) => basename(path) === "turn"))
  await sleep(100);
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

console.log("| case | median ms | best ms | aim ms |\n| --- | --- | --- | --- |");
for (const [name, { aim }] of Object.entries(CASES)) {
  const limit = aim && median(times[aim[0]]) * aim[1];
  const cells = [median(times[name]), Math.min(...times[name]), limit].map((time) => (time ? Math.round(time) : ""));
  console.log(`| ${name} | ${cells.join(" | ")} |`);
  if (median(times[name]) > limit) process.exitCode = 1;
}
