import * as fs from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type EntryKind, FileError, type FileRead, type FileStat, Files, type ReadOptions } from "../files.ts";
import type { Environment } from "../limits.ts";
import { attempt, errorCode, errorText, isInside, mapInTurns, readStart, writeAtomically } from "./disk.ts";

/** The coarsest clock of a common file system (FAT). Two writes within one tick can get the same times. */
const CLOCK_TICK_MS = 2000;
/** Should a link or a FIFO take the file's place after it was checked, opening neither follows nor waits. */
const OPEN_FLAGS = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;
const ORDINARY_FILE = 0o666;
const NO_THROW = { throwIfNoEntry: false } as const;

export const nodeFiles = (env: Environment): Layer.Layer<Files> =>
  Layer.sync(Files, () => ({
    home: env.HOME || attempt(homedir),
    realPath: (absolute) => tryFile(absolute, () => fs.realpathSync.native(absolute)),
    stat: (root, paths) => Effect.suspend(() => mapInTurns(paths, statter(root))),
    read: (root, paths, options) => Effect.suspend(() => mapInTurns(paths, reader(root, options))),
    list: (root, path) =>
      tryFile(join(root, path), () =>
        fs
          .readdirSync(confine(root, join(root, path)), { withFileTypes: true })
          .map((entry) => ({ name: asGitSpells(entry.name), kind: kindOf(entry) }))
          .sort((a, b) => (a.name < b.name ? -1 : 1)),
      ),
    write: (root, path, text) => tryFile(join(root, path), () => write(root, path, text)),
  }));

/** macOS opens a name in either Unicode form, and git lists the composed one there. */
const asGitSpells = (name: string): string => (process.platform === "darwin" ? name.normalize("NFC") : name);

function kindOf(entry: fs.Stats | fs.Dirent): EntryKind {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "directory";
  return entry.isSymbolicLink() ? "symlink" : "other";
}

const isMissing = (error: unknown): boolean =>
  ["ENOENT", "ENOTDIR", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"].includes(errorCode(error) ?? "");

const STAMPED = new Float64Array(4);
const STAMPED_WORDS = new Int32Array(STAMPED.buffer);

/** 52 bits, and never 0. Spelling the times out as text would cost as much as asking for them. */
function stampOf({ ino, size, mtimeMs, ctimeMs }: fs.Stats): number {
  STAMPED[0] = ino;
  STAMPED[1] = size;
  STAMPED[2] = mtimeMs;
  STAMPED[3] = ctimeMs;
  let low = 0;
  let high = 0;
  for (let at = 0; at < STAMPED_WORDS.length; at++) {
    low = Math.imul(low ^ (low >>> 15) ^ STAMPED_WORDS[at]!, 0x85ebca6b);
    high = Math.imul(high ^ (high >>> 13) ^ STAMPED_WORDS[at]!, 0xc2b2ae35);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}

function statter(root: string): (path: string) => FileStat {
  const now = Date.now();
  const folders = new Map<string, FileStat>();

  const statFolder = (folder: string): FileStat => {
    let known = folders.get(folder);
    if (!known) folders.set(folder, (known = stat(folder)));
    return known;
  };

  // lstat follows links in every part of a path but the last, so each folder on the way is looked at once.
  const stat = (path: string): FileStat => {
    const slash = path.lastIndexOf("/");
    if (path.length - slash === 3 && path.endsWith("..")) return { kind: "missing" };
    if (slash > 0) {
      const { kind } = statFolder(path.slice(0, slash));
      if (kind !== "directory") return { kind: kind === "symlink" || kind === "unreadable" ? kind : "missing" };
    }
    try {
      const stats = fs.lstatSync(`${root}/${path}`, NO_THROW);
      if (!stats) return { kind: "missing" };
      const kind = kindOf(stats);
      if (kind !== "file") return { kind };
      return { kind, size: stats.size, stamp: stampOf(stats), recent: now - stats.ctimeMs < CLOCK_TICK_MS };
    } catch (error) {
      return { kind: isMissing(error) ? "missing" : "unreadable" };
    }
  };
  return stat;
}

function reader(root: string, { maxBytes, truncate }: ReadOptions): (path: string) => FileRead {
  const stat = statter(root);
  return (path) => {
    try {
      let absolute = join(root, path);
      if (stat(path).kind !== "file") {
        absolute = confine(root, absolute);
        if (!fs.lstatSync(absolute).isFile()) return { ok: false, reason: "not-a-file" };
      }
      const descriptor = fs.openSync(absolute, OPEN_FLAGS);
      try {
        const { size } = fs.fstatSync(descriptor);
        if (size > maxBytes && !truncate) return { ok: false, reason: "too-large" };
        return { ok: true, bytes: readStart(descriptor, Math.min(size, maxBytes)) };
      } finally {
        fs.closeSync(descriptor);
      }
    } catch (error) {
      if (error instanceof FileError) return { ok: false, reason: "outside-root" };
      return { ok: false, reason: isMissing(error) ? "missing" : "unreadable" };
    }
  };
}

function write(root: string, path: string, text: string): void {
  // Resolve the part that exists before making anything, so that no folder is made outside the root either.
  let existing = join(root, path);
  let rest = "";
  while (existing !== dirname(existing) && !fs.lstatSync(existing, NO_THROW)) {
    rest = join(basename(existing), rest);
    existing = dirname(existing);
  }
  const target = join(confine(root, existing), rest);
  const before = fs.lstatSync(target, NO_THROW);
  if (before && !before.isFile()) throw new Error("it is not a regular file");
  fs.mkdirSync(dirname(target), { recursive: true });
  writeAtomically(target, text, before ? before.mode & 0o777 : ORDINARY_FILE);
}

/** The real path, which must be inside the root. */
function confine(root: string, path: string): string {
  const realRoot = fs.realpathSync.native(root);
  const real = fs.realpathSync.native(path);
  if (isInside(realRoot, real)) return real;
  throw new FileError({ path, reason: "outside-root", message: `${path} leads outside ${root}` });
}

const tryFile = <A>(path: string, work: () => A): Effect.Effect<A, FileError> =>
  Effect.try({
    try: work,
    catch: (error) => {
      if (error instanceof FileError) return error;
      if (isMissing(error)) return new FileError({ path, reason: "missing", message: `${path} does not exist` });
      if (["EACCES", "EPERM", "EROFS"].includes(errorCode(error) ?? "")) {
        return new FileError({ path, reason: "denied", message: `${path}: permission denied` });
      }
      return new FileError({ path, reason: "failed", message: `${path}: ${errorText(error)}` });
    },
  });
