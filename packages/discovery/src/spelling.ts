import { Files } from "@fovea/workspace";
import * as Effect from "effect/Effect";

const composed = (name: string): string => name.normalize("NFC");
const folded = (name: string): string => composed(name).toLowerCase();
const otherCase = (path: string): string => (path === path.toUpperCase() ? path.toLowerCase() : path.toUpperCase());

/**
 * A path as its folders spell it. It may be typed in either Unicode form, and in any case if the file system ignores
 * case. What does not exist is given composed.
 */
export const spellAsListed = Effect.fnUntraced(function* (
  root: string,
  path: string,
): Effect.fn.Return<string, never, Files> {
  const files = yield* Files;
  const stats = yield* files.stat(root, [path, otherCase(path)]);
  const [exists, ignoresCase] = stats.map(({ kind }) => kind !== "missing");
  if (path === "" || (exists ? !ignoresCase : path.normalize("NFD") === composed(path))) return path;

  const spelt: string[] = [];
  for (const typed of path.split("/")) {
    const entries = yield* Effect.orElseSucceed(files.list(root, spelt.join("/")), () => []);
    const entry =
      entries.find(({ name }) => name === typed) ??
      entries.find(({ name }) => composed(name) === composed(typed)) ??
      entries.find(({ name }) => exists && folded(name) === folded(typed));
    spelt.push(entry?.name ?? composed(typed));
  }
  return spelt.join("/");
});
