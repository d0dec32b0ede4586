// Given the title of a commit, at its parent: how many of the places that it edits does an answer show as source?
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { bm25Over } from "./lib/bm25.mjs";
import { loadEngine } from "./lib/engine.mjs";
import { filesAt, git } from "./lib/git.mjs";
import { isProductionCode, saysWhere } from "./lib/later-work.mjs";
import { commandLine, mean, printTable } from "./lib/report.mjs";
import { scratchClone } from "./lib/scratch-clone.mjs";

const BUDGET = 4000;
const CHARACTERS_PER_TOKEN = 4;
const PIECE_LINES = 30;
const MOST_FILES = 5;
/** A shorter line, or an import, could be anywhere. */
const isDistinctive = (line) => line.length >= 20 && !/^(?:import|from|use|using|#include)\b/.test(line);

const { options, repositories } = commandLine(
  `usage: node bench/passages.mjs REPOSITORY... [--cases N]
Asks about each of the last N (default 25) usable commits, in a copy at its parent.`,
  { cases: { type: "string", default: "25" } },
);

const engine = await loadEngine();
const rows = [];
for (const repository of repositories) {
  const root = scratchClone(repository);
  const shares = { "BM25 pieces": [], fovea: [] };
  const cases = lastCases(root, Number(options.cases));
  for (const { commit, title, places } of cases) {
    git(root, "checkout", "--quiet", "--force", "--detach", `${commit}^`);
    const { text } = await engine.ask(root, "focus", { query: title, budget: BUDGET });
    shares.fovea.push(shareShown(places, text));
    shares["BM25 pieces"].push(shareShown(places, bestPieces(root, title)));
  }
  const scores = Object.fromEntries(Object.entries(shares).map(([method, all]) => [method, mean(all)]));
  if (cases.length > 0) rows.push({ name: basename(resolve(repository)), cases: cases.length, scores });
}
printTable(rows);

/** Oldest first. A place is the old lines of a hunk, with two on each side. */
function lastCases(root, count) {
  const cases = [];
  for (const entry of git(root, "log", "--no-merges", "--min-parents=1", "--format=%H %s").trim().split("\n")) {
    if (cases.length === count) break;
    const [commit, ...words] = entry.replace(/ ?\(#\d+\)/g, "").split(" ");
    const title = words.join(" ");
    if (!saysWhere(title)) continue;
    const diff = (...more) => git(root, "diff", "--no-ext-diff", "--no-renames", `${commit}^`, commit, ...more);
    const files = diff("--diff-filter=M", "--name-only", "-z").split("\0").filter(isProductionCode);
    if (files.length === 0 || files.length > MOST_FILES) continue;
    const hunks = diff("--unified=2", "--", ...files.map((path) => `:(literal)${path}`)).split(/^@@.*/m);
    const places = hunks
      .slice(1)
      .map(oldLinesOf)
      .filter(({ length }) => length > 0);
    if (places.length > 0) cases.unshift({ commit, title, places });
  }
  return cases;
}

function oldLinesOf(hunk) {
  const own = hunk.split(/^diff --git /m)[0];
  return (own.match(/^[ -].*/gm) ?? []).map((line) => line.slice(1).trim()).filter(isDistinctive);
}

function shareShown(places, answer) {
  return mean(places.map((lines) => Number(mean(lines.map((line) => Number(answer.includes(line)))) > 1 / 2)));
}

function bestPieces(root, question) {
  const pieces = [];
  for (const path of filesAt(root, "HEAD").filter(isProductionCode)) {
    const lines = readFileSync(join(root, path), "utf8").split("\n");
    while (lines.length > 0) pieces.push({ path, text: lines.splice(0, PIECE_LINES).join("\n") });
  }
  const ranked = bm25Over(pieces)(question).map(({ path, text }) => `${path}\n${text}`);
  return ranked.join("\n").slice(0, BUDGET * CHARACTERS_PER_TOKEN);
}
