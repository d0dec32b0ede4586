import { homedir } from "node:os";
import { join } from "node:path";
import type { Context } from "@deepseek-ai/cordis";
import type { FileSystem, FsTarget } from "@deepseek-ai/dsh-fs";
import {
  contentHash,
  decodeText,
  type Environment,
  FileError,
  type FileRead,
  Files,
  type FileStat,
  Processes,
  type ReadFailure,
  type ReadOptions,
} from "@fovea/workspace";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";

const IO_CONCURRENCY = { fallback: 32, min: 4, max: 512 };
/** DSH reads bytes only as a whole file. For the start of a file larger than this, its text is streamed. */
const WHOLE_READ_BYTES = 1024 * 1024;
const FIND = { timeoutMs: 30_000, maxOutputBytes: 64 * 1024 * 1024 };

const READ_FAILURES: Readonly<Record<string, ReadFailure>> = {
  FS_NOT_FOUND: "missing",
  ENAMETOOLONG: "missing",
  ERR_INVALID_ARG_VALUE: "missing",
  FS_NOT_REGULAR_FILE: "not-a-file",
  FS_TOO_LARGE: "too-large",
};
const DENIALS = new Set(["FS_PERMISSION_DENIED", "FS_SANDBOX_DENIED", "EACCES", "EPERM", "EROFS"]);

export const dshFiles = (ctx: Context, env: Environment): Layer.Layer<Files, never, Processes> =>
  Layer.effect(
    Files,
    Effect.gen(function* () {
      const [processes, { fs }] = [yield* Processes, ctx];
      const asked = Number(env.FOVEA_IO_CONCURRENCY);
      const { fallback, min, max } = IO_CONCURRENCY;
      const concurrency = Number.isInteger(asked) && asked >= min && asked <= max ? asked : fallback;

      const stat = (root: string, paths: readonly string[]): Effect.Effect<FileStat[]> =>
        Effect.suspend(() => mapPaths(paths, concurrency, statter(fs, root)));

      /** DSH refuses to list a folder that holds one link which it cannot follow, such as a loop. */
      const namesIn = (folder: FsTarget): Effect.Effect<string[], FileError> =>
        tryFile(folder.displayPath, async (signal) => (await fs.listDir(folder, signal)).map(({ name }) => name)).pipe(
          Effect.catch((error) =>
            Effect.gen(function* () {
              const argv = ["find", ".", "-mindepth", "1", "-maxdepth", "1", "-print0"] as const;
              const finding = processes.run({ argv, cwd: fs.processPath(folder), ...FIND });
              const { exitCode, stdout } = yield* Effect.mapError(finding, () => error);
              if (exitCode !== 0) return yield* error;
              const paths = decodeText(stdout).split("\0").slice(0, -1);
              return paths.map((path) => path.slice("./".length));
            }),
          ),
        );

      return Files.of({
        home: homedir(),
        realPath: (absolute) =>
          tryFile(absolute, async () => {
            const target = await fs.resolve(absolute);
            if (!(await fs.stat(target))) throw missing(absolute);
            return fs.processPath(target);
          }),
        stat,
        read: (root, paths, options) => Effect.suspend(() => mapPaths(paths, concurrency, reader(fs, root, options))),
        list: Effect.fnUntraced(function* (root, path) {
          const folder = yield* tryFile(join(root, path), () => confiner(fs, root)(path));
          const names = (yield* namesIn(folder)).sort();
          // DSH's listing follows links without saying so.
          const stats = yield* stat(fs.processPath(folder), names);
          return names.flatMap((name, at) => {
            const { kind } = stats[at]!;
            return kind === "missing" ? [] : [{ name, kind: kind === "unreadable" ? "other" : kind }];
          });
        }),
        write: (root, path, text) =>
          Effect.asVoid(tryFile(join(root, path), async () => fs.writeText(await confiner(fs, root)(path), text))),
      });
    }),
  );

/** A pool of plain promises: a fiber for each of many thousand paths would cost more than the calls. */
const mapPaths = <Value>(
  paths: readonly string[],
  concurrency: number,
  work: (path: string) => Promise<Value>,
): Effect.Effect<Value[]> =>
  Effect.promise(async (signal) => {
    const results: Value[] = [];
    const queue = paths.entries();
    const worker = async (): Promise<void> => {
      for (const [at, path] of queue) {
        if (signal.aborted) return;
        results[at] = await work(path);
      }
    };
    await Promise.all(Array.from({ length: Math.min(concurrency, paths.length) }, worker));
    return results;
  });

function statter(fs: FileSystem, root: string): (path: string) => Promise<FileStat> {
  const folders = new Map<string, Promise<FileStat>>();
  // lstat follows links in every part of a path but the last, so each folder on the way is looked at once.
  return async function stat(path): Promise<FileStat> {
    const slash = path.lastIndexOf("/");
    if (path.slice(slash + 1) === "..") return { kind: "missing" };
    if (slash > 0) {
      const folder = path.slice(0, slash);
      if (!folders.has(folder)) folders.set(folder, stat(folder));
      const { kind } = await folders.get(folder)!;
      if (kind !== "directory") return { kind: kind === "symlink" || kind === "unreadable" ? kind : "missing" };
    }
    try {
      const info = await fs.lstat(join(root, path));
      if (info?.type !== "file") return { kind: info?.type ?? "missing" };
      // DSH shows no times. Its version is what it trusts to refuse a stale write.
      return {
        kind: "file",
        size: info.size ?? 0,
        stamp: Number.parseInt(contentHash(info.version).slice(0, 13), 16),
        recent: false,
      };
    } catch (error) {
      return { kind: READ_FAILURES[codeOf(error)] === "missing" ? "missing" : "unreadable" };
    }
  };
}

function reader(fs: FileSystem, root: string, options: ReadOptions): (path: string) => Promise<FileRead> {
  const confine = confiner(fs, root);
  const { maxBytes, truncate } = options;
  return async (path) => {
    try {
      const target = await confine(path);
      return {
        ok: true,
        bytes: await (truncate ? startOf(fs, target, maxBytes) : fs.readBytes(target, undefined, maxBytes)),
      };
    } catch (error) {
      return {
        ok: false,
        reason: error instanceof FileError ? "outside-root" : (READ_FAILURES[codeOf(error)] ?? "unreadable"),
      };
    }
  };
}

/** Empty for a large binary file, of which DSH gives no part. */
async function startOf(fs: FileSystem, target: FsTarget, length: number): Promise<Uint8Array> {
  try {
    return (await fs.readBytes(target, undefined, Math.max(length, WHOLE_READ_BYTES))).subarray(0, length);
  } catch (error) {
    if (codeOf(error) !== "FS_TOO_LARGE") throw error;
  }
  let text = "";
  try {
    for await (const chunk of await fs.streamText(target)) if ((text += chunk).length >= length) break;
  } catch (error) {
    if (codeOf(error) !== "FS_NOT_TEXT") throw error;
  }
  return Buffer.from(text).subarray(0, length);
}

/** DSH follows a link wherever it leads. */
function confiner(fs: FileSystem, root: string): (path: string) => Promise<FsTarget> {
  let top: Promise<FsTarget> | undefined;
  return async (path) => {
    const [inside, target] = await Promise.all([(top ??= fs.resolve(root)), fs.resolve(join(root, path))]);
    if (fs.contains(inside, target)) return target;
    const message = `${target.displayPath} leads outside ${root}`;
    throw new FileError({ path: target.displayPath, reason: "outside-root", message });
  };
}

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";

const missing = (path: string): FileError =>
  new FileError({ path, reason: "missing", message: `${path} does not exist` });

const tryFile = <Value>(path: string, work: (signal: AbortSignal) => Promise<Value>): Effect.Effect<Value, FileError> =>
  Effect.tryPromise({
    try: work,
    catch: (error) => {
      if (error instanceof FileError) return error;
      if (READ_FAILURES[codeOf(error)] === "missing") return missing(path);
      const reason = DENIALS.has(codeOf(error)) ? "denied" : "failed";
      return new FileError({ path, reason, message: `${path}: ${(error as Error).message}` });
    },
  });
