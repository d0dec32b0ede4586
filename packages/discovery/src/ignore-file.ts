import { decodeText, FileError, Files } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { Ignore } from "ignore";

const OWN_IGNORE_FILE = ".fovea/ignore";
const MAX_IGNORE_FILE_BYTES = 1024 * 1024;

export const makeMatcher: Effect.Effect<() => Ignore> = Effect.promise(async () => {
  const { default: ignore } = await import("ignore");
  // Without the second option, a file named "..." throws.
  return () => ignore({ ignoreCase: false, allowRelativePaths: true });
});

/** The rules of a file in gitignore syntax, or `undefined` if there is no such file. */
export const readIgnoreFile = Effect.fnUntraced(function* (
  root: string,
  path: string,
): Effect.fn.Return<Ignore | undefined, FileError, Files> {
  const [read] = yield* (yield* Files).read(root, [path], { maxBytes: MAX_IGNORE_FILE_BYTES });
  if (read?.ok) return (yield* makeMatcher)().add(decodeText(read.bytes).split(/\r\n?|\n/));
  if (!read || read.reason === "missing") return undefined;
  const message = `${path} cannot be used (${read.reason.replaceAll("-", " ")})`;
  return yield* new FileError({ path, reason: "failed", message });
});

export const readOwnIgnores = (root: string): Effect.Effect<Ignore | undefined, FileError, Files> =>
  readIgnoreFile(root, OWN_IGNORE_FILE);
