import { spawn } from "node:child_process";
import { constants, setPriority } from "node:os";
import { engineLayer, finishIndex } from "@fovea/engine";
import { nodeWorkspace } from "@fovea/workspace";
import type { Command } from "commander";
import * as Effect from "effect/Effect";

const COMMAND = "finish";
const isOff = (value: string | undefined): boolean => /^(?:off|0|false)$/i.test(value?.trim() ?? "");

/** Starts a process that outlives this one and finishes a root's index, unless that is not wanted here. */
export function launchFinisher(root: string): number | undefined {
  const { CI, FOVEA_BACKGROUND } = process.env;
  if (isOff(FOVEA_BACKGROUND) || (CI && !isOff(CI))) return undefined;
  const child = spawn(process.execPath, [process.argv[1]!, COMMAND, root], {
    detached: true,
    stdio: "ignore",
    windowsHide: true,
  });
  child.on("error", () => {}).unref();
  return child.pid;
}

export function addFinishCommand(program: Command): void {
  program
    .command(COMMAND, { hidden: true })
    .argument("<root>")
    .action(async (root: string) => {
      setPriority(constants.priority.PRIORITY_LOW);
      const stop = new AbortController();
      process.once("SIGINT", () => stop.abort()).once("SIGTERM", () => stop.abort());
      const finishing = Effect.provide(finishIndex({ cwd: root, root }), engineLayer(nodeWorkspace));
      await Effect.runPromiseExit(finishing, { signal: stop.signal });
      process.exit();
    });
}
