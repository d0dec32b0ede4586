import * as fs from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { contentHash } from "../content-hash.ts";
import { Spill } from "../spill.ts";
import {
  attempt,
  DAY_MS,
  type FolderBounds,
  makePruner,
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  writeAtomically,
} from "./disk.ts";

/** A spill is read during the conversation that made it, or never. */
const BOUNDS: FolderBounds = { maxBytes: 128 * 1024 * 1024, maxAgeMs: 7 * DAY_MS };
/** The name is paid for in tokens. Forty bits keep some thousands of files apart. */
const NAME_LENGTH = 10;
const SPILL_NAME = new RegExp(`^[0-9a-f]{${NAME_LENGTH}}\\.(?:txt|html)$`);

export const nodeSpill = (temporary: string): Layer.Layer<Spill> =>
  Layer.sync(Spill, () => {
    const user = process.getuid?.();
    const folder = join(temporary, user === undefined ? "fovea" : `fovea-${user}`);
    const pruneAfter = makePruner(folder, SPILL_NAME, BOUNDS);

    const save = (text: string, extension: string): string | undefined => {
      fs.mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
      // Anyone can make this name first in a shared temporary folder.
      const stats = fs.lstatSync(folder);
      if (!stats.isDirectory() || (user !== undefined && (stats.uid !== user || stats.mode & 0o077))) return undefined;
      const path = join(folder, `${contentHash(text).slice(0, NAME_LENGTH)}.${extension}`);
      // Replacing a file makes some file systems wait for the disk.
      if (attempt(() => fs.readFileSync(path, "utf8")) === text) fs.utimesSync(path, new Date(), new Date());
      else writeAtomically(path, text, PRIVATE_FILE);
      pruneAfter(text.length);
      return path;
    };
    return { save: (text, extension = "txt") => Effect.sync(() => attempt(() => save(text, extension))) };
  });
