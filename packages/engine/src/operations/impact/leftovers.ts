import { groupBy } from "@fovea/graph";
import {
  type ChangedFile,
  type Comparison,
  filesWithTags,
  type Leftover,
  leftoverOf,
  type Leftovers,
  lostAttributes,
  oldFilesOf,
  oldRoutesOf,
} from "@fovea/impact";
import { mayMigrate } from "@fovea/schemas";
import { holdsWord, isDistinctive, type TextLine } from "@fovea/search";
import type { Files, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { readLines } from "../answering.ts";
import { candidatesFor, searchLines } from "../occurrences.ts";
import { lostColumns } from "./lost-columns.ts";
import { respelledLeftovers } from "./respelled.ts";

/** Each name is judged against the whole graph, so this bounds the time that a sweeping change takes. */
const MAX_NAMES = 1000;
/** Of the definitions that had one name, so many are tried for the best fit. */
const MAX_NAMESAKES = 8;

/** Searches all text for the names that a change took away. The snapshot is the new side, with its `search` part. */
export const findLeftovers = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  comparison: Comparison,
  changed: readonly ChangedFile[],
): Effect.fn.Return<Leftovers, never, Files | Limits> {
  const columns = yield* lostColumns(snapshot, comparison);
  const olds = [
    ...comparison.oldNames,
    ...columns.telling,
    ...oldRoutesOf(comparison),
    ...oldFilesOf(changed, [...snapshot.graph.paths, ...snapshot.discovery.others]),
  ];
  const byName = groupBy(olds, ({ name }) => name);
  const names = [...byName.keys()].slice(0, MAX_NAMES);
  const isWritten = writtenBy(changed);
  // Every migration that a column ever was in still names it.
  const isLive = ({ file }: TextLine): boolean => file < 0 || !mayMigrate(snapshot.graph, file);

  const tags = yield* readLines(snapshot, filesWithTags(comparison));
  const found = [...columns.found, ...lostAttributes(comparison, tags)];
  let isPartial = names.length < byName.size || columns.isPartial;
  // A search stops at a bound, which common names must not use up for the telling ones.
  for (const some of [names.filter(isDistinctive), names.filter((name) => !isDistinctive(name))]) {
    if (some.length === 0) continue;
    const anyName = new RegExp(some.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"));
    const candidates = some.map((name) => (/^\w+$/.test(name) ? candidatesFor(snapshot, name) : undefined));
    const { lines, passedOver, unsearched } = yield* searchLines(snapshot, {
      mayHold: (text) => anyName.test(text),
      matches: (line) => anyName.test(line) && some.some((name) => holdsWord(line, name)),
      candidates: candidates.includes(undefined) ? undefined : [...new Set(candidates.flatMap((files) => files!))],
    });
    isPartial ||= passedOver + unsearched.length > 0;
    for (const name of some) {
      const holding = lines.filter(({ text }) => holdsWord(text, name));
      const judged =
        holding.length === 0
          ? []
          : byName
              .get(name)!
              .toSorted((a, b) => Number(!!a.visibleIn) - Number(!!b.visibleIn))
              .slice(0, MAX_NAMESAKES);
      const leftovers = judged.flatMap(
        (old) => leftoverOf(comparison, old, old.of === "column" ? holding.filter(isLive) : holding, isWritten) ?? [],
      );
      // Several definitions of one name leave the same lines, which are listed once.
      found.push(...leftovers.sort((a, b) => b.likely.length - a.likely.length).slice(0, 1));
    }
  }
  const respelled = yield* respelledLeftovers(snapshot, comparison, isWritten);
  const broken = comparison.breaks.map(({ file, line }) => ({ path: snapshot.graph.paths[file]!, line }));
  return {
    found: withoutRepeats(merged([...found, ...respelled.found]), broken),
    isPartial: isPartial || respelled.isPartial,
  };
});

const merged = (leftovers: readonly Leftover[]): Leftover[] =>
  Array.from(
    groupBy(leftovers, ({ old }) => old),
    ([old, all]) => ({
      old,
      likely: all.flatMap(({ likely }) => likely),
      unlikely: all.flatMap(({ unlikely }) => unlikely),
    }),
  );

/** A line can be a break, and hold several old names, such as a module's and its function's. It is listed once. */
function withoutRepeats(
  leftovers: readonly Leftover[],
  broken: readonly Pick<TextLine, "path" | "line">[],
): Leftover[] {
  const seen = new Set(broken.map(({ path, line }) => `${line} ${path}`));
  const isNew = ({ path, line }: TextLine): boolean => !seen.has(`${line} ${path}`) && !!seen.add(`${line} ${path}`);
  return leftovers
    .map((one) => ({ ...one, likely: one.likely.filter(isNew) }))
    .map((one) => ({ ...one, unlikely: one.unlikely.filter(isNew) }))
    .filter(({ likely, unlikely }) => likely.length + unlikely.length > 0);
}

function writtenBy(changed: readonly ChangedFile[]): (line: TextLine) => boolean {
  const files = new Map(changed.map((file) => [file.path, file]));
  return ({ path, line }) =>
    files.get(path)?.hunks?.some(({ newStart, newLines }) => line >= newStart && line < newStart + newLines) ?? false;
}
