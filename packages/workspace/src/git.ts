import { resolve } from "node:path";
import * as Context from "effect/Context";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { FileRead } from "./files.ts";
import { GIT_ENVIRONMENT, gitOptions, HOOK_ENVIRONMENT, withoutRepositoryFilters } from "./git-isolation.ts";
import { Processes } from "./processes.ts";

/** Room for a cold disk and a very large repository; past it, git is stuck. */
const TIMEOUT_MS = 120_000;
/** Half of the longest string that V8 can make. */
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
/** The first with `git config --show-scope`. */
const LEAST_VERSION = "2.26";
const BLOB_BATCH_BYTES = 64 * 1024 * 1024;
const OBJECT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;

export interface Repository {
  readonly topLevel: string;
  /** From the top level to the folder asked about: "" or a path that ends with a slash. */
  readonly prefix: string;
  /** The git folder that linked worktrees share. */
  readonly commonDir: string;
}

export interface GitOptions {
  readonly stdin?: string;
  /** Exit codes that are answers too, besides 0. */
  readonly alsoAccept?: readonly number[];
  /** Set it when git will read files of the work tree, which would run filter programs named by the repository. */
  readonly readsWorkTree?: boolean;
  /** Read the index that git names to a hook, which for `commit -a` is not the repository's own. */
  readonly readsHookIndex?: boolean;
  /** Configuration for this call alone. */
  readonly settings?: Readonly<Record<string, string>>;
}

export interface GitOutput {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

export class GitError extends Data.TaggedError("GitError")<{
  readonly command: string;
  readonly reason: "not-installed" | "failed";
  readonly detail: string;
}> {
  override get message(): string {
    const advice = this.detail.includes("unknown option") ? `; fovea needs git ${LEAST_VERSION} or later` : "";
    return `git ${this.command} failed: ${this.detail}${advice}`;
  }
}

export class NotInGit extends Data.TaggedError("NotInGit")<{
  readonly folder: string;
  /** `untrusted`: it belongs to another user and is no `safe.directory`. `ignored`: by the repository around it. */
  readonly reason: "no-repository" | "not-installed" | "untrusted" | "ignored";
}> {
  override get message(): string {
    if (this.reason === "not-installed") return "git is not installed";
    if (this.reason === "no-repository") return `${this.folder} is not in a git work tree`;
    if (this.reason === "ignored") return `${this.folder} is ignored by the git repository around it`;
    return `git does not trust the owner of ${this.folder} (see safe.directory in git's manual)`;
  }
}

export class Git extends Context.Service<
  Git,
  {
    /** `args` start with the subcommand and hold no text from a user: turn a ref into an id with `resolveCommit`. */
    run(cwd: string, args: readonly string[], options?: GitOptions): Effect.Effect<GitOutput, GitError>;
    repository(folder: string): Effect.Effect<Repository, NotInGit | GitError>;
    /** The id of the commit that any text names, or `undefined` if it names none. */
    resolveCommit(cwd: string, ref: string): Effect.Effect<string | undefined, GitError>;
    /** One result for each blob id, in order. A blob that a partial clone lacks is `missing`. */
    readBlobs(cwd: string, ids: readonly string[], maxBytes: number): Effect.Effect<FileRead[], GitError>;
  }
>()("fovea/workspace/Git") {
  static readonly layer: Layer.Layer<Git, never, Processes> = Layer.effect(
    Git,
    Processes.use((processes) => Effect.succeed(makeGit(processes))),
  );
}

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

function makeGit(processes: Processes["Service"]): Git["Service"] {
  const spawn = Effect.fnUntraced(function* (
    cwd: string,
    args: readonly string[],
    options: GitOptions & { readonly noFilters?: readonly string[] },
  ) {
    const command = args[0] ?? "";
    const { exitCode, stdout, stderr } = yield* processes
      .run({
        argv: ["git", ...gitOptions(options.settings), ...(options.noFilters ?? []), ...args],
        cwd,
        stdin: options.stdin,
        env: options.readsHookIndex ? HOOK_ENVIRONMENT : GIT_ENVIRONMENT,
        timeoutMs: TIMEOUT_MS,
        maxOutputBytes: MAX_OUTPUT_BYTES,
      })
      .pipe(
        Effect.mapError(
          ({ _tag, message }) =>
            new GitError({ command, reason: _tag === "ProgramNotFound" ? "not-installed" : "failed", detail: message }),
        ),
      );
    if (exitCode === null || (exitCode !== 0 && !options.alsoAccept?.includes(exitCode))) {
      return yield* new GitError({ command, reason: "failed", detail: complaint(stderr, exitCode) });
    }
    return { exitCode, stdout: asBuffer(stdout), stderr };
  });

  const run = Effect.fnUntraced(function* (cwd: string, args: readonly string[], options: GitOptions = {}) {
    let noFilters: string[] = [];
    if (options.readsWorkTree) {
      const query = ["config", "-z", "--show-scope", "--get-regexp", "^filter\\."];
      noFilters = withoutRepositoryFilters((yield* spawn(cwd, query, { alsoAccept: [1] })).stdout.toString());
    }
    const output = yield* spawn(cwd, args, { ...options, noFilters });
    return { ...output, stdout: output.stdout.toString() };
  });

  const repository = Effect.fnUntraced(
    function* (folder: string) {
      const questions = ["--show-toplevel", "--show-prefix", "--git-common-dir"];
      const ask = (...flags: string[]): Effect.Effect<string, GitError> =>
        Effect.map(run(folder, ["rev-parse", ...flags]), ({ stdout }) => stdout.slice(0, -1));
      let answers = (yield* ask(...questions)).split("\n");
      // A folder's name holds a newline, so the answers cannot be told apart.
      if (answers.length !== questions.length) answers = yield* Effect.forEach(questions, (flag) => ask(flag));
      const [topLevel = "", prefix = "", commonDir = ""] = answers;
      return { topLevel: resolve(topLevel), prefix, commonDir: resolve(topLevel, prefix, commonDir) };
    },
    (effect, folder) =>
      Effect.mapError(effect, (error) => {
        const reason = whyNotInGit(error);
        return reason ? new NotInGit({ folder, reason }) : error;
      }),
  );

  const resolveCommit = Effect.fnUntraced(function* (cwd: string, ref: string) {
    if (ref === "" || ref.startsWith("-") || ref.includes("\0")) return undefined;
    const verify = (name: string): Effect.Effect<string | undefined, GitError> =>
      // Exit 128 is how git refuses some well-formed names, such as `@{upstream}` on a branch without one.
      Effect.map(run(cwd, ["rev-parse", "--verify", "--quiet", name], { alsoAccept: [1, 128] }), (output) =>
        output.exitCode === 0 && OBJECT_ID.test(output.stdout.trim()) ? output.stdout.trim() : undefined,
      );
    // In `:/text` a suffix would become part of the text.
    return yield* verify(ref.startsWith(":/") ? ref : `${ref}^{commit}`);
  });

  const readBlobs = Effect.fnUntraced(function* (cwd: string, ids: readonly string[], maxBytes: number) {
    const found = new Map<string, FileRead>();
    const batches: { readonly id: string; readonly size: number }[][] = [];
    let room = 0;
    for (const [id, size] of yield* blobSizes(cwd, [...new Set(ids.filter((id) => OBJECT_ID.test(id)))])) {
      if (size > maxBytes) {
        found.set(id, { ok: false, reason: "too-large" });
        continue;
      }
      if (size >= room) {
        batches.push([]);
        room = BLOB_BATCH_BYTES;
      }
      batches.at(-1)?.push({ id, size });
      room -= size;
    }
    for (const batch of batches) {
      const { stdout } = yield* spawn(cwd, ["cat-file", "--batch"], { stdin: lines(batch.map(({ id }) => id)) });
      // Each blob comes as a header line, its bytes and a newline.
      let at = 0;
      for (const { id, size } of batch) {
        const start = stdout.indexOf("\n", at) + 1;
        found.set(id, { ok: true, bytes: stdout.subarray(start, start + size) });
        at = start + size + 1;
      }
    }
    return ids.map((id): FileRead => found.get(id) ?? { ok: false, reason: "missing" });
  });

  const blobSizes = Effect.fnUntraced(function* (cwd: string, ids: readonly string[]) {
    const sizes = new Map<string, number>();
    if (ids.length === 0) return sizes;
    const describe = (wanted: readonly string[]): Effect.Effect<GitOutput, GitError> =>
      run(cwd, ["cat-file", "--batch-check"], { stdin: lines(wanted) });
    // In a partial clone, cat-file dies on a blob that it may not fetch. rev-list can tell which ones are here.
    const describePresent = Effect.flatMap(
      run(cwd, ["rev-list", "--objects", "--no-object-names", "--missing=allow-any", "--ignore-missing", "--stdin"], {
        stdin: lines(ids),
      }),
      ({ stdout }) => describe(stdout.split("\n").filter(Boolean)),
    );
    const { stdout } = yield* Effect.catch(describe(ids), () => describePresent);
    for (const line of stdout.split("\n")) {
      const [id = "", type, size] = line.split(" ");
      if (type === "blob") sizes.set(id, Number(size));
    }
    return sizes;
  });

  return { run, repository, resolveCommit, readBlobs };
}

const lines = (items: readonly string[]): string => items.map((item) => `${item}\n`).join("");

function complaint(stderr: string, exitCode: number | null): string {
  const said = stderr.split("\n").filter((line) => line.trim() !== "");
  const line = said.find((text) => text.startsWith("fatal: ")) ?? said[0];
  return line?.replace(/^fatal: /, "") ?? (exitCode === null ? "it was killed" : `exit code ${exitCode}`);
}

function whyNotInGit({ reason, detail }: GitError): NotInGit["reason"] | undefined {
  if (reason === "not-installed") return reason;
  if (/dubious ownership|unsafe repository/.test(detail)) return "untrusted";
  if (/not a git repository|must be run in a work tree|invalid gitfile/.test(detail)) return "no-repository";
  return undefined;
}
