import * as fs from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { contentHash } from "../content-hash.ts";
import { Scratch, ScratchError, type ScratchFile } from "../scratch.ts";
import { attempt, DAY_MS, errorText, isInside, mapInTurns, PRIVATE_FILE, PRIVATE_FOLDER } from "./disk.ts";
import { isRunning } from "./is-running.ts";

const FOLDER_NAME = /^fovea-scratch-([0-9a-f]{8})-(\d+)-\w{6}$/;

export const nodeScratch = (temporary: string): Layer.Layer<Scratch> =>
  Layer.sync(Scratch, () => {
    let machine: string | undefined;
    const makeFolder = (): string => {
      if (machine === undefined) sweep(temporary, (machine = machineId()));
      return fs.mkdtempSync(join(temporary, `fovea-scratch-${machine}-${process.pid}-`));
    };
    const failed = (error: unknown): ScratchError => new ScratchError({ detail: errorText(error) });

    return {
      stage: Effect.fnUntraced(function* (files: readonly ScratchFile[]) {
        const folder = yield* Effect.acquireRelease(Effect.try({ try: makeFolder, catch: failed }), (made) =>
          Effect.sync(() => remove(made)),
        );
        const made = new Set([folder]);
        yield* mapInTurns(files, ({ name, text }) => {
          const path = join(folder, name);
          const parent = dirname(path);
          if (!made.has(parent)) {
            if (!isInside(folder, parent)) throw new Error(`${name} leads outside the folder`);
            fs.mkdirSync(parent, { recursive: true, mode: PRIVATE_FOLDER });
            made.add(parent);
          }
          fs.writeFileSync(path, text, { mode: PRIVATE_FILE });
        }).pipe(Effect.catchDefect((error) => Effect.fail(failed(error))));
        return folder;
      }),
    };
  });

const remove = (folder: string): void => attempt(() => fs.rmSync(folder, { recursive: true, force: true }));

/** Containers can share a temporary folder, and a process id means nothing outside its own namespace. */
const machineId = (): string =>
  contentHash(hostname() + (attempt(() => fs.readlinkSync("/proc/self/ns/pid")) ?? "")).slice(0, 8);

/** Removes what killed runs left behind. */
function sweep(temporary: string, machine: string): void {
  for (const name of attempt(() => fs.readdirSync(temporary)) ?? []) {
    const [, itsMachine, pid] = FOLDER_NAME.exec(name) ?? [];
    const stats = pid ? attempt(() => fs.lstatSync(join(temporary, name))) : undefined;
    if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) continue;
    const abandoned = itsMachine === machine ? !isRunning(Number(pid)) : Date.now() - stats.mtimeMs > DAY_MS;
    if (abandoned) remove(join(temporary, name));
  }
}
