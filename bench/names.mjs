// For a sample of defined names: does the answer account for grep's lines, and what budget does all of it need?
import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { loadEngine } from "./lib/engine.mjs";
import { git } from "./lib/git.mjs";
import { commandLine, mean, printTable } from "./lib/report.mjs";

const BUDGETS = [512, 1000, 1500, 2000, 3000];
const WHOLE = 16_000;
const COMPOUND = /[a-z][A-Z]|[a-z]_[a-z]/;
const TEST = /test|spec/i;

const { options, repositories } = commandLine(
  `usage: node bench/names.mjs REPOSITORY... [--names N] [--show]
Asks about N (default 40) used functions, methods and classes whose names have several words. --show prints the answers.`,
  { names: { type: "string", default: "40" }, show: { type: "boolean" } },
);

const hashOf = (text) => createHash("sha1").update(text).digest("hex");
const engine = await loadEngine();
const rows = [];
for (const root of repositories.map((path) => resolve(path))) {
  const { nodes, edges } = (await engine.ask(root, "graph", {})).details;
  const used = new Set(edges.map(({ to }) => to));
  const sample = nodes
    .filter(({ id, kind, file }) => used.has(id) && ["function", "method", "class"].includes(kind) && !TEST.test(file))
    .map((node) => ({ ...node, word: node.name.split(".").at(-1), order: hashOf(`${node.file} ${node.name}`) }))
    .filter(({ word }) => /^\w+$/.test(word) && COMPOUND.test(word))
    .sort((a, b) => a.order.localeCompare(b.order))
    .slice(0, Number(options.names));
  const results = [];
  for (const { file, word } of sample) {
    const query = `${file}:${word}`;
    const { tokens, details } = await engine.ask(root, "focus", { query, budget: WHOLE });
    const counted = Object.values(details.occurrences.counts).reduce((sum, count) => sum + count);
    const found = git(root, "grep", "-Iwhc", "-F", word).trim().split("\n").map(Number);
    const isExact = counted === found.reduce((sum, count) => sum + count);
    if (!isExact) console.error(`${query}: ${counted} lines, which is not grep's count`);
    if (options.show) console.log(`$ fovea focus ${query}\n${(await engine.ask(root, "focus", { query })).text}\n`);
    results.push({ tokens, isExact });
  }
  const share = (test) => mean(results.map((result) => Number(test(result))));
  const fitting = BUDGETS.map((budget) => [`fits ${budget}`, share(({ tokens }) => tokens <= budget)]);
  const scores = { "equal to grep": share(({ isExact }) => isExact), ...Object.fromEntries(fitting) };
  rows.push({ name: basename(root), cases: results.length, scores });
}
printTable(rows);
