// Renames or removes definitions, one at a time, and counts the breaks that fovea finds. The definitions are
// chosen by text alone, so what fovea cannot see is counted against it.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { loadEngine } from "./lib/engine.mjs";
import { filesAt } from "./lib/git.mjs";
import { isProductionCode } from "./lib/later-work.mjs";
import { commandLine } from "./lib/report.mjs";
import { scratchClone } from "./lib/scratch-clone.mjs";

const TYPESCRIPT = [
  /^export (?:async )?(?:function|const|class|interface|type) (\w+)/,
  /^ {2}(?:(?:public|private|static|async) )*(\w+)\(.*\{$/,
];
const TYPE = /^\s*(?:[a-z]+ )*(?:class|interface|enum|record|struct|object) ([A-Z]\w+)(?!.*;$)/;
const METHOD = /^\s+(?:(?:public|protected|private|internal|static) )+(?:[\w.<>[\]?,]+ )+(\w+)(?:<.*>)?\(/;
const C = [
  /^(?:class|struct) (?:[A-Z_]+ )?(\w+).*\{$/,
  /^(?: {2})?(?!return|else)(?:[\w:<>*&]+ )+[*&]?(?:\w+::)*(\w+)\(.*\{(?:.*\})?$/,
];
const DEFINITIONS = {
  ".java": [TYPE, METHOD],
  ".cs": [TYPE, METHOD],
  ".kt": [TYPE, /^\s*(?:[a-z]+ )*fun (?:<.*?> )?(?:[^(]*\.)?(\w+)\(/],
  ".rs": [/^\s*(?:pub(?:\(\w+\))? )?(?:fn|struct|enum|trait) (\w+)/],
  ".c": C,
  ".cc": C,
  ".h": C,
  ".ts": TYPESCRIPT,
  ".tsx": TYPESCRIPT,
  ".py": [/^(?: {4})?(?:async )?(?:def|class) ([a-zA-Z]\w+|_[a-zA-Z]\w+)/],
  ".go": [/^func (?:\(.*?\) )?(\w+)/, /^type (\w+)/],
};
const LANGUAGES = { ".tsx": "ts", ".cc": "c", ".h": "c" };
/** A shorter name is too often a library's as well, so that its mentions prove no use. */
const LEAST_NAME = 8;

const { options, repositories } = commandLine(
  `usage: node bench/breaks.mjs REPOSITORY... [--count N] [--only ts|py|go|java|cs|kt|rs|c] [--seed TEXT] [--compile COMMAND]
Plants N (default 30) breaks in a copy. COMMAND runs there after each, and what it prints must name every broken line as FILE:LINE.`,
  {
    count: { type: "string", default: "30" },
    only: { type: "string" },
    seed: { type: "string", default: "" },
    compile: { type: "string" },
  },
);
const count = Number(options.count);
const engine = await loadEngine();
for (const repository of repositories) await plant(scratchClone(repository), basename(resolve(repository)));

/** Definitions whose name is defined once, and is mentioned by code in the same language. */
function definitionsIn(root) {
  const [definitions, mentions] = [new Map(), new Map()];
  for (const path of filesAt(root, "HEAD").filter((file) => extname(file) in DEFINITIONS)) {
    const language = LANGUAGES[extname(path)] ?? extname(path).slice(1);
    const text = readFileSync(join(root, path), "utf8").replace(/"""[^]*?"""|\/\*[^]*?\*\//g, (block) =>
      block.replace(/[^\n]/g, ""),
    );
    for (const [at, line] of text.split("\n").entries()) {
      const name = DEFINITIONS[extname(path)].map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
      const key = `${language} ${name}`;
      if (name) definitions.set(key, [...(definitions.get(key) ?? []), { path, at, name, language }]);
      for (const word of line.replace(/"[^"]*"|'[^']*'|(\/\/|# ).*/g, "").match(/\w+/g) ?? [])
        mentions.set(`${language} ${word}`, (mentions.get(`${language} ${word}`) ?? 0) + 1);
    }
  }
  const order = ({ name }) =>
    createHash("sha1")
      .update(options.seed + name)
      .digest("hex");
  return [...definitions]
    .flatMap(([key, all]) => (all.length === 1 && mentions.get(key) > 1 ? all : []))
    .filter(
      ({ path, name, language }) =>
        isProductionCode(path) && name.length >= LEAST_NAME && language === (options.only ?? language),
    )
    .sort((a, b) => order(a).localeCompare(order(b)));
}

/** The lines without the definition that starts at `at`, going by indentation, and without its decorators. */
function without(lines, at) {
  const indentOf = (line) => line.search(/\S/);
  let [start, end] = [at, at + 1];
  while (/^\s*(?:@|#?\[)/.test(lines[start - 1] ?? "")) start--;
  const isInside = (line) =>
    line.trim() === "" ||
    indentOf(line) > indentOf(lines[at]) ||
    (indentOf(line) === indentOf(lines[at]) && /^\s*[{)\]}>]/.test(line)) ||
    /^#(?:if|else|endif)|^ (?:public|private|protected):/.test(line);
  while (end < lines.length && isInside(lines[end])) end++;
  return lines.toSpliced(start, end - start);
}

function judge(root, broken, tally) {
  const { stdout, stderr } = spawnSync(options.compile, { cwd: root, shell: true, encoding: "utf8" });
  for (const { file, line } of broken) {
    tally.judged++;
    if ((stdout + stderr).includes(`${file}:${line}:`)) tally.confirmed++;
    else console.log(`  not named by the compiler: ${file}:${line}`);
  }
}

async function plant(root, name) {
  const tally = { planted: 0, certain: 0, doubtful: 0, wrongLines: 0, judged: 0, confirmed: 0 };
  for (const definition of definitionsIn(root).slice(0, count)) {
    const file = join(root, definition.path);
    const text = readFileSync(file, "utf8");
    const [lines, word] = [text.split("\n"), new RegExp(`\\b${definition.name}\\b`)];
    const removes = tally.planted++ % 2 === 1;
    const renamed = lines[definition.at].replace(new RegExp(`${word.source}(?!\\))`), `${definition.name}Renamed`);
    writeFileSync(file, (removes ? without(lines, definition.at) : lines.with(definition.at, renamed)).join("\n"));
    const { broken, maybeBroken } = (await engine.ask(root, "impact", {})).details;
    // A type that lacks the member is reported at its own line, which need not hold the name.
    const isRight = ({ file: path, line, kind, message }) =>
      word.test(kind === "lacks" ? message : readFileSync(join(root, path), "utf8").split("\n")[line - 1]);
    const outcome = broken.some(isRight) ? "certain" : maybeBroken.some(isRight) ? "doubtful" : "missed";
    if (outcome !== "missed") tally[outcome]++;
    if (outcome !== "certain")
      console.log(
        `  ${outcome}: ${removes ? "removed" : "renamed"} ${definition.name}, ${definition.path}:${definition.at + 1}`,
        maybeBroken[0]?.doubt ?? "",
      );
    for (const { message } of broken.filter((one) => !isRight(one)))
      console.log(`  line without the name (${++tally.wrongLines}): ${message}`);
    if (options.compile) judge(root, broken, tally);
    writeFileSync(file, text);
  }
  console.log(
    `${name}: of ${tally.planted} planted, ${tally.certain} reported as broken and ${tally.doubtful} more as probable`,
  );
  if (options.compile) console.log(`  the compiler names ${tally.confirmed} of ${tally.judged} broken lines`);
}
