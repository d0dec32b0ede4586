import { basename, dirname, parse, resolve } from "node:path";
import { normalizePath, viewPagesAmong } from "@fovea/discovery";
import { showPath } from "@fovea/rendering";
import { Files, Spill } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { BadRequest, type Call } from "../operation.ts";

/** Writes the page where it was asked for, or else where only this user can read it, and gives its path. */
export const savePage = Effect.fnUntraced(function* (page: string, out: string | undefined, call: Call) {
  if (out === undefined) {
    const spilled = yield* (yield* Spill).save(page, "html");
    return spilled ?? (yield* new BadRequest({ message: "cannot write a temporary file; name a file to write" }));
  }
  const path = resolve(call.cwd, out);
  if (yield* holdsOtherWork(path, call.root.path))
    return yield* new BadRequest({
      message: `${showPath(path)} exists and is not a page of fovea view, so it was left as it is; name another file`,
    });
  const { root } = parse(path);
  yield* (yield* Files).write(root, path.slice(root.length), page);
  return path;
});

/** An empty file outside the repository, as `mktemp` makes, is nobody's work. Inside, it may be an `__init__.py`. */
const holdsOtherWork = Effect.fnUntraced(function* (path: string, repository: string) {
  const files = yield* Files;
  const real = yield* Effect.orElseSucceed(files.realPath(path), () => undefined);
  if (real === undefined) return false;
  const [folder, name] = [dirname(real), basename(real)];
  const [stat] = yield* files.stat(folder, [name]);
  if (stat?.kind !== "file" || (stat.size === 0 && normalizePath(repository, real) === undefined)) return false;
  return (yield* viewPagesAmong(folder, [name])).length === 0;
});
