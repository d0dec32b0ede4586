import * as fs from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { lengthOf } from "../bytes.ts";
import { contentHash } from "../content-hash.ts";
import { Cache } from "../cache.ts";
import { readEntry, readEntryAside, writeEntry } from "./cache-entry.ts";
import { attempt, DAY_MS, type FolderBounds, makePruner, PRIVATE_FOLDER } from "./disk.ts";

/** Room for some dozens of large repositories. Age counts from an entry's last use. */
const BOUNDS: FolderBounds = { maxBytes: 2 * 1024 * 1024 * 1024, maxAgeMs: 30 * DAY_MS };
/** With a hash, the suffix and a draft's ending, a name stays under the usual limit of 255 bytes. */
const MAX_STEM_LENGTH = 180;
const SUFFIX = ".fovea";
const ENTRY_NAME = /^[a-z0-9_+%~-]*\.fovea$/;

/** One file an entry, in a folder of its own, since `location` may hold other people's files. */
export const diskCache = (location: string, bounds: FolderBounds = BOUNDS): Layer.Layer<Cache> =>
  Layer.sync(Cache, () => {
    const folder = join(location, "entries");
    const pruneAfter = makePruner(folder, ENTRY_NAME, bounds);
    const pathOf = (key: string): string => join(folder, nameOf(key));
    const remove = (key: string): void => attempt(() => fs.unlinkSync(pathOf(key)));

    const keys = (prefix: string): string[] => {
      const start = escape(prefix).slice(0, MAX_STEM_LENGTH);
      return (attempt(() => fs.readdirSync(folder)) ?? [])
        .filter((name) => name.startsWith(start) && ENTRY_NAME.test(name))
        .map((name) =>
          name.includes("~") ? readEntry(join(folder, name))?.key : unescape(name.slice(0, -SUFFIX.length)),
        )
        .filter((key): key is string => key?.startsWith(prefix) === true)
        .sort();
    };

    const getNow = (key: string): Uint8Array | undefined => {
      const entry = readEntry(pathOf(key));
      return entry?.key === key ? entry.bytes : undefined;
    };

    const put = Effect.fnUntraced(function* (key: string, ...pieces: Uint8Array[]) {
      attempt(() => fs.mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER }));
      const isKept = lengthOf(pieces) <= bounds.maxBytes && (yield* writeEntry(pathOf(key), key, pieces));
      // A value that could not be replaced is out of date.
      if (!isKept) remove(key);
      pruneAfter(lengthOf(pieces));
      return isKept;
    });

    return {
      location,
      get: (key) => Effect.map(readEntryAside(pathOf(key)), (entry) => (entry?.key === key ? entry.bytes : undefined)),
      getNow,
      put,
      remove: (key) => Effect.sync(() => remove(key)),
      keys: (prefix) => Effect.sync(() => keys(prefix)),
      removePrefix: (prefix) => Effect.sync(() => keys(prefix).forEach(remove)),
    };
  });

/** Keeps prefixes, and uses no capitals, which some file systems do not tell apart. */
const escape = (key: string): string =>
  key.replace(/[^a-z0-9_-]/g, (unit) => (unit === "/" ? "+" : `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`));

const unescape = (stem: string): string =>
  stem.replace(/\+|%([0-9a-f]{4})/g, (_, hex?: string) => (hex ? String.fromCharCode(parseInt(hex, 16)) : "/"));

function nameOf(key: string): string {
  const stem = escape(key);
  return (stem.length > MAX_STEM_LENGTH ? `${stem.slice(0, MAX_STEM_LENGTH)}~${contentHash(key)}` : stem) + SUFFIX;
}
