import { dirname, resolve, sep } from "node:path";
import { LANGUAGE_PACKS } from "@fovea/rules";
import type { SimpleCommand } from "./shell.ts";

const LAUNCHER = /^(?:(?:\w+=\S* )*)(?:npx |bunx |pnpm exec |(?:uv|poetry|pdm) run |python3? -m |bundle exec )?/;
const RUNNERS = LANGUAGE_PACKS.flatMap(({ tooling }) => tooling.runners ?? []);
/** Any other option may leave tests out, as `-k`, `-run` and `-t` do. */
const HARMLESS =
  /^(?:--|-[qvxs]+|-race|-count=\d+|--(?:quiet|verbose|silent|run|workspace|runTestsByPath|watchAll=false)|--(?:tb|reporter)=\S+)$/;

/** Whether all the tests of a file ran, by its absolute path. */
export type TestRun = (file: string) => boolean;

/** The tests that must have passed, given that a shell line which started in `directory` exited with 0. */
export function testsPassedBy(commands: readonly SimpleCommand[], directory: string): TestRun[] {
  // After a pipe, a `;` or an `||`, the exit code is another command's.
  if (commands.some(({ after }) => after !== undefined && after !== "&&")) return [];
  return commands.flatMap(({ words }) => {
    if (words[0] === "cd") directory = resolve(directory, words[1] ?? "/");
    const line = words.join(" ").replace(LAUNCHER, "");
    const runner = RUNNERS.find(({ command }) => command.test(line));
    if (!runner) return [];
    const { command, files, deepSuffix = "" } = runner;
    const operands = line
      .replace(command, "")
      .split(" ")
      .filter((word) => word !== "" && !HARMLESS.test(word));
    if (operands.some((word) => word.startsWith("-"))) return [];
    return (operands.length > 0 ? operands : ["."]).map((operand): TestRun => {
      const isDeep = operand.endsWith(deepSuffix);
      const target = resolve(directory, isDeep ? operand.slice(0, operand.length - deepSuffix.length) : operand);
      return (file) =>
        files.test(file) && (file === target || (isDeep ? file.startsWith(target + sep) : dirname(file) === target));
    });
  });
}
