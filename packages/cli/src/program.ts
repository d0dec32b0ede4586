import {
  isSyncTurnedOff,
  type Operation,
  type OperationName,
  OPERATIONS,
  type Parameter,
  VERSION,
} from "@fovea/engine";
import { Command, Option } from "commander";
import { EXAMPLES } from "./examples.ts";
import { addHostCommands } from "./hosts.ts";
import { addFinishCommand } from "./finish.ts";
import { flagOf, readPositionals, usageOf } from "./positionals.ts";
import { run } from "./run.ts";

const SYNC_IS_OFF = '{"text":"","tokens":0,"details":{"status":"disabled"}}\n';

/** One command for each of the engine's operations. */
export function createProgram(): Command {
  const program = new Command("fovea")
    .description("A repository map for coding agents: sharp where the work is, cheap elsewhere.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(
          `${text
            .replace(/^error:/, "fovea:")
            .trim()
            .replaceAll("\n", " ")}\n`,
        ),
    })
    .addHelpText(
      "after",
      `${examplesText(Object.values(EXAMPLES).map(([first]) => first!))}\n\nExit codes: 0 an answer, 1 no match or a failed check, 2 a request that cannot run.`,
    );

  for (const [name, operation] of Object.entries(OPERATIONS) as [
    OperationName,
    Operation<Record<string, unknown>, unknown>,
  ][]) {
    const parameters: Readonly<Record<string, Parameter>> = operation.parameters;
    const command = program
      .command(name)
      .description(operation.summary)
      .usage(`${usageOf(name, parameters)} [options]`)
      .allowExcessArguments();
    for (const [key, parameter] of Object.entries(parameters))
      if (key !== "query") command.addOption(optionFor(key, parameter));
    command
      .option("--session <id>", "Keep state apart for this agent")
      .option("--json", "Print { text, tokens, details }")
      .addHelpText("after", examplesText(EXAMPLES[name] ?? []))
      .action(({ session, json, ...options }: { session?: string; json?: boolean }) => {
        const { root, ...positionals } = readPositionals(name, parameters, command.args, "budget" in options);
        if (name === "sync" && isSyncTurnedOff(process.env))
          return json ? void process.stdout.write(SYNC_IS_OFF) : undefined;
        return run(name, { ...positionals, ...options }, { root, session, json });
      });
  }
  addHostCommands(program);
  addFinishCommand(program);
  return program;
}

const examplesText = (examples: readonly string[]): string =>
  examples.length > 0 ? `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}` : "";

function optionFor(name: string, parameter: Parameter): Option {
  const { type, description } = parameter;
  if (type === "boolean") return new Option(flagOf(name), description);
  if (type === "strings" && parameter.verbatim)
    return new Option(`${flagOf(name)} <text>`, `${description}; may be repeated`).argParser(
      (text, earlier: string[] | undefined) => [...(earlier ?? []), text],
    );
  if (type === "strings")
    return new Option(`${flagOf(name)} <a,b>`, description).argParser((text, earlier: string[] | undefined) => [
      ...(earlier ?? []),
      ...text.split(",").filter(Boolean),
    ]);
  if (type === "string")
    return new Option(
      `${flagOf(name)} <${name}>`,
      parameter.choices ? `${description}: ${parameter.choices.join(", ")}` : description,
    );
  // What is no number stays text, for the engine to name in its complaint.
  return new Option(`${flagOf(name)} <n>`, description).argParser((text) =>
    text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text),
  );
}
