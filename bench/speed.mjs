// Times the command on a checkout, against the time that ast-grep needs just to parse its sources.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { temporaryFolder } from "./lib/engine.mjs";
import { git } from "./lib/git.mjs";
import { commandLine } from "./lib/report.mjs";
import { usageOf } from "./lib/usage.mjs";

const USAGE = `Usage: node bench/speed.mjs REPOSITORY... [--copies N] [--symbol NAME] [--runs N]
Several repositories are laid side by side. --copies repeats them, with every file's content made distinct.
Run \`npm run bundle\` first. CodeGraph is timed too when \`codegraph\` is on PATH. Memory, which is that of all processes
together, and the main thread's share of the CPU time need Linux.`;
const FOVEA = join(import.meta.dirname, "../dist/fovea.cjs");
const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs)$/;
/** A node kind of each grammar that is hardly ever there, so that the floor parses and reports nothing. */
const RARE_KINDS = {
  TypeScript: "with_statement",
  Tsx: "with_statement",
  JavaScript: "with_statement",
  Python: "exec_statement",
  Go: "imaginary_literal",
  Rust: "union_item",
};
const QUIET = {
  DO_NOT_TRACK: "1",
  CODEGRAPH_NO_DAEMON: "1",
  CODEGRAPH_NO_UPDATE_CHECK: "1",
  CODEGRAPH_NO_DOWNLOAD: "1",
};

const { options, repositories } = commandLine(USAGE, {
  copies: { type: "string", default: "1" },
  symbol: { type: "string" },
  runs: { type: "string", default: "3" },
});
const [work, runs] = [temporaryFolder(), Number(options.runs)];
const [root, cache] = [join(work, "repository"), join(work, "cache")];
const env = { ...process.env, ...QUIET, FOVEA_CACHE_DIR: cache, FOVEA_BACKGROUND: "off" };

/** The checkouts are copied, so that neither the edit nor another tool's index touches them. */
function layOut() {
  const isAlone = repositories.length === 1 && options.copies === "1";
  for (let copy = 0; copy < Number(options.copies); copy++)
    for (const repository of repositories)
      for (const path of git(repository, "ls-files", "-z").split("\0").slice(0, -1)) {
        const target = join(root, isAlone ? "" : `${basename(resolve(repository))}-${copy}`, path);
        try {
          const content = readFileSync(join(repository, path));
          const comment = /\.(?:py|ya?ml|toml)$/.test(path)
            ? "#"
            : SOURCE.test(path) || path.endsWith(".md")
              ? "//"
              : "";
          mkdirSync(dirname(target), { recursive: true });
          writeFileSync(target, content);
          if (copy > 0) appendFileSync(target, comment ? `\n${comment} copy ${copy}\n` : "\n".repeat(copy));
        } catch {
          // A submodule, a link to a folder, or a file outside a sparse checkout.
        }
      }
  git(root, "init", "-q");
  git(root, "add", "-A", "-f");
  git(
    root,
    "-c",
    "user.name=bench",
    "-c",
    "user.email=bench@example.com",
    "-c",
    "gc.auto=0",
    "commit",
    "-qm",
    "Lay out",
  );
}

/** The run of median length, out of some. A run is one command or several in a row. */
async function measure(count, commands, { prepare = () => {}, isWatched = false } = {}) {
  const results = [];
  for (let run = 0; run < count; run++) {
    prepare(run);
    const usages = [];
    for (const command of commands(run)) usages.push(await usageOf(command, { cwd: root, env }, isWatched));
    results.push({ ...usages[0], seconds: usages.reduce((sum, { seconds }) => sum + seconds, 0) });
  }
  return results.sort((a, b) => a.seconds - b.seconds)[count >> 1];
}

layOut();
const sources = git(root, "ls-files", "-z")
  .split("\0")
  .filter((path) => SOURCE.test(path));
const definitions = git(
  root,
  "grep",
  "-oE",
  `^(export function|func|def|pub fn) ${options.symbol ?? "[A-Za-z_]{12,}"}\\b`,
  "--",
  "*.ts",
  "*.go",
  "*.py",
  "*.rs",
)
  .trim()
  .split("\n");
const [, home, keyword, symbol] = /^(.*):(.*) (\w+)$/.exec(definitions[options.symbol ? 0 : definitions.length >> 1]);
const edit = (name) =>
  appendFileSync(
    join(root, home),
    keyword === "def" ? `\ndef ${name}(): ${symbol}()\n` : `\n${keyword} ${name}() { ${symbol}() }\n`,
  );

const probe = temporaryFolder();
const { command: astGrep } = JSON.parse(execFileSync(FOVEA, ["status", probe, "--json"], { env })).details.astGrep;
const rules = Object.entries(RARE_KINDS)
  .map(([language, kind]) => JSON.stringify({ id: language, language, rule: { kind } }))
  .join("\n---\n");
const CHUNK = 4000;
const chunks = Array.from({ length: Math.ceil(sources.length / CHUNK) }, (_, at) =>
  sources.slice(at * CHUNK, (at + 1) * CHUNK),
);
const { seconds: floor } = await measure(runs, () =>
  chunks.map((chunk) => [astGrep, "scan", "--format", "github", "--inline-rules", rules, "--", ...chunk]),
);

const TOOLS = {
  fovea: {
    forget: () => rmSync(join(cache, "entries"), { recursive: true, force: true }),
    first: [[FOVEA, "focus", ".", symbol]],
    cold: [[FOVEA, "status"]],
    warm: [[FOVEA, "focus", ".", symbol]],
    edit: (name) => [[FOVEA, "focus", ".", name]],
    tree: [[FOVEA, "tree"]],
  },
  ...(spawnSync("codegraph", ["--version"], { env }).status === 0 && {
    CodeGraph: {
      forget: () => rmSync(join(root, ".codegraph"), { recursive: true, force: true }),
      cold: [
        ["codegraph", "init", "--yes"],
        ["codegraph", "callers", symbol],
      ],
      warm: [["codegraph", "callers", symbol]],
      edit: (name) => [
        ["codegraph", "sync"],
        ["codegraph", "callers", name],
      ],
    },
  }),
};

console.log(`${sources.length} source files, parse floor ${floor.toFixed(2)} s, focus on ${symbol}\n`);
console.log("| Tool | First answer | Whole index | Warm | After an edit | Tree | Main thread | Memory |");
console.log(`|${" --- |".repeat(8)}`);
for (const [name, tool] of Object.entries(TOOLS)) {
  const added = (run) => `addedFor${name}${run}`;
  const first = tool.first && (await measure(runs, () => tool.first, { prepare: tool.forget }));
  const whole = await measure(runs, () => tool.cold, { prepare: tool.forget, isWatched: true });
  const results = [
    first,
    whole,
    await measure(2 * runs + 1, () => tool.warm),
    await measure(runs + 2, (run) => tool.edit(added(run)), { prepare: (run) => edit(added(run)) }),
    tool.tree && (await measure(2 * runs + 1, () => tool.tree)),
  ];
  const cells = results.map((result) =>
    result ? `${result.seconds.toFixed(2)} s (${(result.seconds / floor).toFixed(2)}×)` : "",
  );
  const usage =
    whole.megabytes > 0 ? [`${Math.round(100 * whole.mainShare)}%`, `${Math.round(whole.megabytes)} MB`] : ["", ""];
  console.log(`| ${[name, ...cells, ...usage].join(" | ")} |`);
}
