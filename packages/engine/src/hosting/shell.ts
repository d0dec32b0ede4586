// Also an entry of its own, `@fovea/engine/shell`, for a hook that reads a line without loading the engine. Keep it light.
import { resolve } from "node:path";
import type { TextSearch } from "./grep.ts";

/** Longer than this, a command is a script with a file in it. */
const MAX_COMMAND = 8192;
/** Switches that leave a search for a name a search for that name. */
const HARMLESS =
  /^(?:-[nrRwlHFEPISsi]+|--(?:line-number|recursive|word-regexp|files-with-matches|fixed-strings|no-heading|hidden|smart-case|ignore-case)|--(?:include|exclude|exclude-dir|glob|type|colou?r)=.*|-[ABC]\d+|-t\w+)$/;
const HARMLESS_WITH_VALUE = /^(?:-[ABCgtT]|--(?:glob|type|include|exclude|exclude-dir|context))$/;
const READERS = new Set(["cat", "head", "tail", "sed", "nl", "less", "bat"]);

export interface SimpleCommand {
  readonly words: string[];
  /** The operator before it, such as `|` or `&&`. */
  readonly after?: string;
}

/** The simple commands of a shell line. A variable stays as it is written. */
export async function commandsIn(line: string): Promise<SimpleCommand[]> {
  if (line.length > MAX_COMMAND) return [];
  const { parse } = (await import("shell-quote")).default;
  const commands: SimpleCommand[] = [{ words: [] }];
  try {
    const plain = line.trim().replace(/\s[12&]?>\s*(?:&\d|\/dev\/null)/g, "");
    for (const token of parse(plain.replace(/(?<!\\)\n/g, " ; "), (name) => `$${name}`)) {
      if (typeof token === "string") commands.at(-1)!.words.push(token);
      else if ("pattern" in token) commands.at(-1)!.words.push(token.pattern);
      else if ("op" in token) commands.push({ words: [], after: token.op });
    }
  } catch {
    // The shell would refuse it too.
    return [];
  }
  return commands;
}

/** What a shell line searches the files for with `rg`, `grep` or `git grep`, if it is one plain search. */
export async function searchInCommand(line: string): Promise<TextSearch | undefined> {
  if (!/\b(?:rg|grep)\s/.test(line)) return undefined;
  let directory: string | undefined;
  for (const { words, after } of await commandsIn(line)) {
    const [program, ...rest] = words[0] === "git" && words[1] === "grep" ? words.slice(1) : words;
    if (program === "cd" && directory !== undefined) return undefined;
    if (program === "cd") directory = rest[0] ?? "~";
    if (after === "|" || (program !== "rg" && program !== "grep")) continue;
    const [operands, patterns]: [string[], string[]] = [[], []];
    for (let at = 0; at < rest.length; at++) {
      const word = rest[at]!;
      if (HARMLESS_WITH_VALUE.test(word)) at++;
      else if (word === "-e") patterns.push(rest[++at] ?? "");
      else if (!word.startsWith("-")) operands.push(word);
      else if (word !== "--" && !HARMLESS.test(word)) return undefined;
    }
    const [pattern, ...paths] = patterns.length > 0 ? [patterns.join("|"), ...operands] : operands;
    const path = paths.length === 1 && !paths[0]!.includes("*") ? paths[0] : undefined;
    return pattern === undefined ? undefined : { pattern, path, directory };
  }
  return undefined;
}

/** What may be the files that a line read, if it started in `directory`. Some are only other words of a reader. */
export function filesReadBy(commands: readonly SimpleCommand[], directory: string): string[] {
  const isMove = ({ words }: SimpleCommand): boolean => words[0] === "cd";
  // Paths are followed through a leading `cd`, and no further.
  const [first, ...rest] = commands;
  const start = first && isMove(first) ? resolve(directory, first.words[1] ?? "/") : directory;
  const nextMove = rest.findIndex(isMove);
  return (nextMove < 0 ? commands : commands.slice(0, nextMove + 1))
    .flatMap(({ words: [program = "", ...words] }) => (READERS.has(program) ? words : []))
    .map((word) => resolve(start, word));
}
