// One file of the cache: its bytes, its key, the key's length and a CRC of all that. The bytes go first to stay aligned.
import * as fs from "node:fs";
import { crc32 } from "node:zlib";
import * as Effect from "effect/Effect";
import { lengthOf } from "../bytes.ts";
import { attempt, DAY_MS, draftFor, PRIVATE_FILE, readStart, writeAtomically } from "./disk.ts";

const TRAILER_BYTES = 8;
/** From this size on, a file is moved by the thread pool, so that another core does it while the caller goes on. */
const LARGE_BYTES = 1024 * 1024;
const READ_FLAGS = fs.constants.O_RDONLY | fs.constants.O_NONBLOCK;

interface Entry {
  readonly key: string;
  readonly bytes: Uint8Array;
}

export const readEntry = (path: string): Entry | undefined =>
  attempt(() => {
    const descriptor = fs.openSync(path, READ_FLAGS);
    try {
      return entryIn(readStart(descriptor, noteUse(descriptor).size));
    } finally {
      fs.closeSync(descriptor);
    }
  });

export const readEntryAside = (path: string): Effect.Effect<Entry | undefined> =>
  Effect.suspend(() =>
    (attempt(() => fs.statSync(path, { throwIfNoEntry: false }))?.size ?? 0) < LARGE_BYTES
      ? Effect.succeed(readEntry(path))
      : Effect.promise(() => readLarge(path).catch(() => undefined)),
  );

async function readLarge(path: string): Promise<Entry | undefined> {
  const handle = await fs.promises.open(path, READ_FLAGS);
  try {
    const file = Buffer.allocUnsafeSlow(noteUse(handle.fd).size);
    const { bytesRead } = await handle.read(file, 0, file.length, 0);
    return entryIn(file.subarray(0, bytesRead));
  } finally {
    await handle.close();
  }
}

/** Records the use for the pruner, but not on every read. */
function noteUse(descriptor: number): fs.Stats {
  const stats = fs.fstatSync(descriptor);
  if (Date.now() - stats.mtimeMs > DAY_MS) attempt(() => fs.futimesSync(descriptor, new Date(), new Date()));
  return stats;
}

function entryIn(file: Buffer): Entry | undefined {
  if (crc32(file.subarray(0, -4)) !== file.readUInt32LE(file.length - 4)) return undefined;
  const keyEnd = file.length - TRAILER_BYTES;
  const keyStart = keyEnd - file.readUInt32LE(keyEnd);
  return { key: file.toString("utf8", keyStart, keyEnd), bytes: new Uint8Array(file.buffer, 0, keyStart) };
}

/** Whether it was written. A reader sees the old entry or the new one. */
export const writeEntry = (path: string, key: string, pieces: readonly Uint8Array[]): Effect.Effect<boolean> =>
  lengthOf(pieces) < LARGE_BYTES
    ? Effect.isSuccess(
        Effect.try(() => writeAtomically(path, Buffer.concat([...pieces, trailerOf(key, pieces)]), PRIVATE_FILE)),
      )
    : Effect.uninterruptible(Effect.promise(() => writeLarge(path, key, pieces)));

async function writeLarge(path: string, key: string, pieces: readonly Uint8Array[]): Promise<boolean> {
  const draft = draftFor(path);
  try {
    const handle = await fs.promises.open(draft, "wx", PRIVATE_FILE);
    try {
      const writing = handle.writev([...pieces]);
      const trailer = trailerOf(key, pieces);
      if ((await writing).bytesWritten < lengthOf(pieces)) throw new Error("the disk is full");
      await handle.appendFile(trailer);
    } finally {
      await handle.close();
    }
    fs.renameSync(draft, path);
    return true;
  } catch {
    attempt(() => fs.unlinkSync(draft));
    return false;
  }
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
