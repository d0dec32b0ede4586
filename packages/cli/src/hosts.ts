import { HOST_NAMES, type Job, type SetupOptions } from "@fovea/hooks";
import { type Command, Option } from "commander";
import { EXIT } from "./exit-codes.ts";
import { noteHeavyWork } from "./run.ts";

const HOSTS = HOST_NAMES.join(", ");

/** The commands that put fovea into an agent's host. What each needs loads only when it runs. */
export function addHostCommands(program: Command): void {
  program
    .command("setup")
    .description("Add fovea's tools, hooks and skill to the agent hosts that are installed")
    .argument("[hosts...]", `Only these: ${HOSTS}`)
    .option("--project", "Use this repository's settings, and not the user's")
    .option("--dry-run", "Say what would change, and write nothing")
    .option("--remove", "Take out what setup added")
    .addOption(new Option("--check", "Say which hosts are wired, and what is wrong").conflicts(["remove", "dryRun"]))
    .action(async (hosts: string[], options: SetupOptions) => {
      const { setup } = await import("@fovea/hooks/setup");
      const { text, ok } = setup(hosts, options);
      process.stdout.write(`${text}\n`);
      if (!ok) process.exitCode = options.check ? EXIT.noMatch : EXIT.cannotRun;
    });

  program
    .command("mcp")
    .description("Serve the tools to an MCP client over stdio")
    .argument("[root]", "The default is the client's roots, or else the working directory")
    .option("--settings <file>", "A JSON file of settings")
    .action(async (root: string | undefined, { settings }: { settings?: string }) => {
      const [{ serveStdio }, { hookLink }] = [await import("@fovea/mcp"), await import("@fovea/hooks/work")];
      await serveStdio({ root, settingsFile: settings, hooks: hookLink });
    });

  // It reads its own arguments, because a mistake in them must not end with a code that blocks the host.
  const hook = program
    .command("hook")
    .description("Answer a host's hook event from stdin; `fovea setup` wires it")
    .usage("<host> [--settings FILE]")
    .addHelpText("after", `\nHosts: ${HOSTS}`)
    .allowUnknownOption()
    .allowExcessArguments()
    .addOption(new Option("--job <json>").hideHelp())
    .action(async ({ job }: { job?: string }) => {
      const { jobFor, workAlone } = await import("@fovea/hooks/work");
      await workAlone(job === undefined ? await jobFor(hook.args) : (JSON.parse(job) as Job), noteHeavyWork);
    });
}
