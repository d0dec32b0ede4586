// Small pieces of file handling that the Node layers share.
import * as fs from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import * as Effect from "effect/Effect";

export const PRIVATE_FOLDER = 0o700;
export const PRIVATE_FILE = 0o600;
const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** Synchronous calls are several times quicker than the thread pool's; a pause this often keeps the host responsive. */
const CALLS_PER_TURN = 512;

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;
export const errorText = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** For work whose failure costs nothing but a miss. */
export function attempt<A>(work: () => A): A | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const mapInTurns = Effect.fnUntraced(function* <A, B>(items: readonly A[], work: (item: A) => B) {
  const results: B[] = [];
  for (let start = 0; start < items.length; start += CALLS_PER_TURN) {
    if (start > 0) yield* Effect.yieldNow;
    for (const item of items.slice(start, start + CALLS_PER_TURN)) results.push(work(item));
  }
  return results;
});

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Reads into memory of its own, which is aligned; Node's shared pool makes no such promise. */
export function readStart(descriptor: number, size: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(size);
  let filled = 0;
  while (filled < size) {
    const count = fs.readSync(descriptor, bytes, filled, size - filled, filled);
    if (count === 0) return bytes.subarray(0, filled);
    filled += count;
  }
  return bytes;
}

export const draftFor = (path: string): string => `${path}.${Math.random().toString(36).slice(2, 10)}.tmp`;

/** A reader sees the old file or the new one, never a part. */
export function writeAtomically(path: string, content: Uint8Array | string, mode: number): void {
  const draft = draftFor(path);
  const descriptor = fs.openSync(draft, "wx", mode);
  try {
    try {
      fs.writeFileSync(descriptor, content);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(draft, path);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

export interface FolderBounds {
  readonly maxBytes: number;
  readonly maxAgeMs: number;
}

/**
 * Gives the function to call after each write. It deletes the oldest of the files that match `ours`, at most hourly
 * among all processes, or sooner once this one has written an eighth of the bound.
 */
export function makePruner(folder: string, ours: RegExp, bounds: FolderBounds): (writtenBytes: number) => void {
  const marker = join(folder, ".fovea-pruned");
  let written = 0;
  return (writtenBytes) => {
    written += writtenBytes;
    attempt(() => {
      const prunedAt = fs.lstatSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Math.abs(Date.now() - prunedAt) < HOUR_MS && written < bounds.maxBytes / 8) return;
      written = 0;
      writeAtomically(marker, "", PRIVATE_FILE);
      prune(folder, ours, bounds);
    });
  };
}

function prune(folder: string, ours: RegExp, { maxBytes, maxAgeMs }: FolderBounds): void {
  const files = fs.readdirSync(folder).flatMap((name) => {
    const finalName = name.replace(/\.[a-z0-9]+\.tmp$/, "");
    const stats = ours.test(finalName) ? attempt(() => fs.lstatSync(join(folder, name))) : undefined;
    return stats?.isFile()
      ? [{ name, draft: finalName !== name, size: stats.size, age: Date.now() - stats.mtimeMs }]
      : [];
  });
  let keptBytes = 0;
  for (const { name, draft, size, age } of files.sort((a, b) => a.age - b.age)) {
    // A young draft is another process at work; an old one was left by a killed run.
    if (draft ? age < HOUR_MS : age < maxAgeMs && (keptBytes += size) <= maxBytes) continue;
    attempt(() => fs.unlinkSync(join(folder, name)));
  }
}
