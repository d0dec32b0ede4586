import { escapeControls } from "@fovea/rendering";
import { CommanderError } from "commander";
import { EXIT } from "./exit-codes.ts";
import { createProgram } from "./program.ts";

export { didHeavyWork } from "./run.ts";

// `fovea tree | head` closes the pipe, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? undefined : EXIT.cannotRun),
);

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    // Commander has said what is wrong, or printed the help that was asked for.
    if (error instanceof CommanderError)
      return void (process.exitCode = error.exitCode === 0 ? EXIT.answered : EXIT.cannotRun);
    const isExpected = error instanceof Error && "_tag" in error;
    process.stderr.write(
      `fovea: ${isExpected ? escapeControls(error.message) : `internal error: ${error instanceof Error ? error.stack : String(error)}`}\n`,
    );
    process.exitCode = EXIT.cannotRun;
  });
