// Runs impact on real commits, and prints what it calls broken, still in text or forgotten, for a reader to judge. Each such line
// is a false alarm unless the commit really left it behind.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { loadEngine } from "./lib/engine.mjs";
import { git } from "./lib/git.mjs";
import { commandLine } from "./lib/report.mjs";
import { scratchClone } from "./lib/scratch-clone.mjs";

const CODE = ["ts", "tsx", "js", "vue", "py", "go", "rs", "java", "kt", "cs", "c", "cc", "cpp", "h", "php", "rb"].map(
  (end) => `*.${end}`,
);
const SHOWN_CHARACTERS = 130;

const { options, repositories } = commandLine(
  `usage: node bench/replay.mjs REPOSITORY... [--count N] [--skip N] [--commits A,B] [--unfinished] [--all]
Replays, in a copy, the last N (default 100) commits that touched code. --all also prints the weaker findings.
--unfinished undoes what a commit did to templates and other files that are not code, and marks the lines that it mended.`,
  {
    count: { type: "string", default: "100" },
    skip: { type: "string", default: "0" },
    commits: { type: "string" },
    unfinished: { type: "boolean" },
    all: { type: "boolean" },
  },
);
const engine = await loadEngine();
for (const repository of repositories) await replay(scratchClone(repository), basename(resolve(repository)));

function commitsOf(root) {
  if (options.commits) return options.commits.split(",");
  const range = [`--max-count=${options.count}`, `--skip=${options.skip}`];
  const log = git(root, "log", "--first-parent", "--min-parents=1", "--format=%h", ...range, "--", ...CODE);
  return log.split("\n").filter(Boolean);
}

function undoAllButCode(root) {
  const others = CODE.map((pattern) => `:!${pattern}`);
  const listed = git(
    root,
    "diff",
    "-z",
    "--name-only",
    "--no-renames",
    "--diff-filter=M",
    "HEAD~1",
    "HEAD",
    "--",
    ...others,
  );
  const paths = listed.split("\0").filter(Boolean);
  for (const path of paths) writeFileSync(join(root, path), git(root, "show", `HEAD~1:${path}`));
  return paths;
}

async function replay(root, name) {
  const tally = {
    broken: 0,
    incomplete: 0,
    sound: 0,
    brokenLines: 0,
    doubtfulLines: 0,
    stillInText: 0,
    unlikely: 0,
    forgot: 0,
  };
  const commits = commitsOf(root);
  for (const commit of commits) {
    git(root, "checkout", "-qf", commit);
    const undone = options.unfinished ? undoAllButCode(root) : [];
    const { details } = await engine.ask(root, "impact", { base: "HEAD~1", uncommitted: undone.length > 0 });
    const show = (label, { file, line }) => {
      const text = readFileSync(join(root, file), "utf8").split("\n")[line - 1] ?? "";
      const isMended = undone.includes(file) && !git(root, "show", `HEAD:${file}`).includes(text.trim());
      console.log(
        `  ${commit} ${label}${isMended ? " (mended)" : ""} ${file}:${line}  ${text.trim().slice(0, SHOWN_CHARACTERS)}`,
      );
    };
    tally[details.verdict]++;
    tally.brokenLines += details.broken.length;
    tally.doubtfulLines += details.maybeBroken.length;
    for (const { message } of details.broken) console.log(`  ${commit} BROKEN ${message}`);
    for (const { name: old, of, how, likely, unlikely, unlikelyCount } of details.stillInText) {
      tally.stillInText += likely.length;
      tally.unlikely += unlikelyCount;
      for (const place of likely) show(`TEXT ${of} ${old} ${how}`, place);
      if (options.all && unlikely.length > 0) show(`unlikely (${unlikelyCount}) ${of} ${old} ${how}`, unlikely[0]);
    }
    const forgotten = details.missing.filter(({ lacks }) => lacks);
    tally.forgot += Math.min(1, forgotten.length);
    for (const { path, reason } of forgotten) console.log(`  ${commit} FORGOT ${path}  ${reason}`);
    if (!options.all) continue;
    for (const { message, doubt } of details.maybeBroken) console.log(`  ${commit} ${doubt}: ${message}`);
    for (const { path, why } of details.notCompared) console.log(`  ${commit} not compared ${why} ${path}`);
  }
  console.log(`${name}: ${commits.length} commits`, JSON.stringify(tally));
}
