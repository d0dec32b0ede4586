import * as fs from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { lengthOf } from "../bytes.ts";
import { contentHash } from "../content-hash.ts";
import { Cache } from "../cache.ts";
import {
  attempt,
  DAY_MS,
  type FolderBounds,
  makePruner,
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  readStart,
  writeAtomically,
} from "./disk.ts";

/** Room for some dozens of large repositories. Age counts from an entry's last use. */
const BOUNDS: FolderBounds = { maxBytes: 2 * 1024 * 1024 * 1024, maxAgeMs: 30 * DAY_MS };
/** With a hash, the suffix and a draft's ending, a name stays under the usual limit of 255 bytes. */
const MAX_STEM_LENGTH = 180;
const SUFFIX = ".fovea";
const ENTRY_NAME = /^[a-z0-9_+%~-]*\.fovea$/;
/** An entry is its bytes, its key, the key's length and a CRC of all that. The bytes go first to stay aligned. */
const TRAILER_BYTES = 8;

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

    const put = (key: string, pieces: readonly Uint8Array[]): boolean => {
      const kept = attempt(() => {
        if (lengthOf(pieces) > bounds.maxBytes) return false;
        fs.mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
        writeAtomically(pathOf(key), [...pieces, trailerOf(key, pieces)], PRIVATE_FILE);
        return true;
      });
      // A value that could not be replaced is out of date.
      if (!kept) remove(key);
      pruneAfter(lengthOf(pieces));
      return kept === true;
    };

    return {
      location,
      get: (key) => Effect.sync(() => getNow(key)),
      getNow,
      put: (key, ...pieces) => Effect.sync(() => put(key, pieces)),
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

function trailerOf(key: string, pieces: readonly Uint8Array[]): Buffer {
  const keyLength = Buffer.byteLength(key);
  const trailer = Buffer.alloc(keyLength + TRAILER_BYTES);
  trailer.write(key);
  trailer.writeUInt32LE(keyLength, keyLength);
  // zlib starts again at a piece that has no memory.
  const checksum = [...pieces, trailer.subarray(0, -4)].reduce(
    (sum, piece) => (piece.length > 0 ? crc32(piece, sum) : sum),
    0,
  );
  trailer.writeUInt32LE(checksum, keyLength + 4);
  return trailer;
}

const readEntry = (path: string): { key: string; bytes: Uint8Array } | undefined =>
  attempt(() => {
    const descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    try {
      const { size, mtimeMs } = fs.fstatSync(descriptor);
      const file = readStart(descriptor, size);
      if (crc32(file.subarray(0, -4)) !== file.readUInt32LE(size - 4)) return undefined;
      const keyEnd = size - TRAILER_BYTES;
      const keyStart = keyEnd - file.readUInt32LE(keyEnd);
      // Record the use for the pruner, but not on every read.
      if (Date.now() - mtimeMs > DAY_MS) attempt(() => fs.futimesSync(descriptor, new Date(), new Date()));
      return { key: file.toString("utf8", keyStart, keyEnd), bytes: new Uint8Array(file.buffer, 0, keyStart) };
    } finally {
      fs.closeSync(descriptor);
    }
  });
