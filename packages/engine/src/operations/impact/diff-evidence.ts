import { languageOf, shownText } from "@fovea/extraction";
import { type FileChange, readSides } from "@fovea/history";
import { type CountedFile, DiffStudy, type Edit, NO_EVIDENCE, WordIndex } from "@fovea/impact";
import { countWords } from "@fovea/model";
import { isNumberedMigration, roleOfText } from "@fovea/search";
import { decodeText, Files } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { isBinary, textOnlyPaths } from "../occurrences.ts";
import { newColumns } from "./new-columns.ts";

/** What bounds the time: the changed files that are studied, the unindexed ones that are searched, and the size of each. */
const MOST = { changed: 200, unindexed: 2000, bytes: 300_000 };
const WRITTEN_BY_HAND = ["production", "config", "docs", "example"];
const PICTURE = /\.svg$/i;

/** What the lines of a diff say of other files, of whatever kind. The snapshot is the new side, with its `search` part. */
export const diffEvidence = Effect.fnUntraced(function* (snapshot: Snapshot, changes: readonly FileChange[]) {
  const { graph } = snapshot;
  const mayNeedEdit = (path: string): boolean =>
    WRITTEN_BY_HAND.includes(roleOfText(graph, { path, file: graph.fileAt(path) })) || isNumberedMigration(path);
  const unindexed = textOnlyPaths(snapshot).filter((path) => mayNeedEdit(path) && !PICTURE.test(path));
  const searchable = new Set([...graph.paths.filter(mayNeedEdit), ...unindexed]);
  const studied = changes.filter(
    ({ path, status, hunks, filtered }) => searchable.has(path) && !filtered && (status === "added" || hunks),
  );
  const edits = yield* editsOf(snapshot, studied.slice(0, MOST.changed));
  if (edits.length === 0) return NO_EVIDENCE;

  const { at, entry } = graph.tables.words;
  const counted: CountedFile[] = [
    ...graph.paths.flatMap((path, file) =>
      searchable.has(path) ? [{ path, words: entry.subarray(at[file], at[file + 1]) }] : [],
    ),
    ...[...(yield* readTexts(snapshot, unindexed.slice(0, MOST.unindexed)))].map(([path, bytes]) => ({
      path,
      words: countWords(decodeText(bytes)),
    })),
  ];
  const study = new DiffStudy(graph, edits, new WordIndex(counted), yield* newColumns(snapshot, edits));
  const texts = yield* readTexts(snapshot, [...study.wanted]);
  return study.evidence(new Map([...texts].map(([path, bytes]) => [path, linesOf(snapshot, path, bytes)])));
});

const editsOf = Effect.fnUntraced(function* (snapshot: Snapshot, changes: readonly FileChange[]) {
  const olds = yield* readSides(snapshot.root, changes, "old", MOST.bytes);
  const news = yield* readTexts(
    snapshot,
    changes.map(({ path }) => path),
  );
  return changes.flatMap(({ path, status, hunks }, at): Edit[] => {
    const [old, bytes] = [olds[at]!, news.get(path)];
    if (!bytes) return [];
    const now = linesOf(snapshot, path, bytes);
    if (status === "added")
      return [{ path, old: [], now, hunks: [{ oldStart: 0, oldLines: 0, newStart: 1, newLines: now.length }] }];
    const key = snapshot.graph.data.files.keys[snapshot.graph.fileAt(path)];
    const imports = new Set(key === undefined ? [] : snapshot.index.facts.get(key)?.imports.map(({ line }) => line));
    return old.ok ? [{ path, old: linesOf(snapshot, path, old.bytes), now, hunks: hunks!, imports }] : [];
  });
});

const readTexts = Effect.fnUntraced(function* ({ root }: Snapshot, paths: readonly string[]) {
  const reads = yield* (yield* Files).read(root.path, paths, { maxBytes: MOST.bytes });
  return new Map(
    reads.flatMap((read, at) => (read.ok && !isBinary(read.bytes) ? [[paths[at]!, read.bytes] as const] : [])),
  );
});

/** With its secrets masked. */
function linesOf({ graph }: Snapshot, path: string, bytes: Uint8Array): string[] {
  const file = graph.fileAt(path);
  return shownText(bytes, path, file < 0 ? languageOf(path) : graph.language(file)).split("\n");
}
