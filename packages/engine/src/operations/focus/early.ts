import { resolvePathArgument } from "@fovea/discovery";
import type { FileFacts } from "@fovea/model";
import { line, type Sheet } from "@fovea/rendering";
import { namesListedBy } from "@fovea/search";
import * as Effect from "effect/Effect";
import type { Sought } from "../../indexing/early.ts";
import { Indexes } from "../../indexing/indexes.ts";
import type { Snapshot } from "../../indexing/root-index.ts";
import type { Call } from "../operation.ts";
import { placeIn } from "./files.ts";
import type { Answered } from "./queries.ts";

const NAME = /^(?:[\p{L}_$][\p{L}\d_$]*(?:\.|::|#))*([\p{L}_$][\p{L}\d_$]*[?!]?)(?:\(\))?$/u;

/** The root's graph, or while that is far from ready an early one. Nothing unless the queries are all names or places. */
export const earlySnapshot = Effect.fnUntraced(function* (queries: readonly string[], call: Call) {
  const asked = queries.flatMap((query) => namesListedBy(query) ?? query);
  const sought = yield* Effect.forEach(asked, (query) => soughtBy(query, call));
  if (!sought.every((one) => one !== undefined)) return undefined;
  return yield* (yield* (yield* Indexes).of(call.root)).refreshOrEarly(["search"], sought, call.onProgress);
});

const soughtBy = Effect.fnUntraced(function* (query: string, { root, cwd }: Call) {
  const { path: written, first, range, name } = placeIn(query);
  const [, word] = NAME.exec(name ?? "") ?? NAME.exec(query) ?? [];
  if (first === undefined) return word === undefined ? undefined : ({ name: word } satisfies Sought as Sought);
  const nameIn = ({ symbols }: FileFacts): string[] =>
    symbols
      .filter((one) =>
        range ? one.line === range[0] && one.endLine === range[1] : one.line <= first && first <= one.endLine,
      )
      .filter(({ assigned }) => !assigned)
      .sort((a, b) => a.endLine - a.line - (b.endLine - b.line))
      .slice(0, 1)
      .map((one) => one.name);
  const path = yield* Effect.orElseSucceed(resolvePathArgument(root.path, written, cwd), () => undefined);
  return path === undefined ? undefined : { path, nameIn };
});

/** Whether each query came to just what the early graph was made for. */
export const areAllAnswered = ({ graph, earlyFor = [] }: Snapshot, answered: readonly Answered[]): boolean =>
  answered.every(({ query, finding: { as, matches } }) =>
    as === "file"
      ? placeIn(query).first !== undefined
      : matches.length > 0 && matches.every((node) => earlyFor.includes(graph.name(node))),
  );

/** Says what an early answer for a symbol lacks. */
export const earlyNote = (answered: readonly Answered[]): Sheet =>
  answered.some(({ finding }) => finding.as !== "file")
    ? [
        line(
          "not ready yet, while the index is being built: routes that reach it, callees, further subtypes, related code",
        ),
      ]
    : [];
