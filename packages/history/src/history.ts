import type { Root } from "@fovea/discovery";
import { Cache, contentHash, decodeText, Files, Git, type GitError } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { listCommits, readTouches, type Touches } from "./commits.ts";
import { toUnits, type Unit } from "./units.ts";

/** The list of a shallow clone's edges has one short line for each. */
const MAX_SHALLOW_BYTES = 16 * 1024 * 1024;

export interface History {
  /** `undefined` before the first commit, and outside git. */
  readonly head: string | undefined;
  /** The date from which ages count, in seconds: HEAD's, or below the top level that of the root's last commit. */
  readonly time: number;
  /** The edge of a shallow clone cut the list short. */
  readonly shallow: boolean;
  /** Why git could not read the commits, as in a clone without their trees. There are no units then. */
  readonly unreadable?: string;
  /** Newest first, from at most 1,500 commits. */
  readonly units: readonly Unit[];
}

export interface HistoryOptions {
  /** Names the build of fovea, so that what another build stored is not read. */
  readonly version?: string;
  /** Applied to each title before it is stored, to take secrets out. */
  readonly redact?: (title: string) => string;
}

/** Paths are stored once and named by their place, since most recur in many units. */
interface StoredHistory extends Omit<History, "units"> {
  readonly paths: readonly string[];
  readonly units: readonly (Omit<Unit, "files"> & { readonly files: readonly number[] })[];
}

const NO_HISTORY: History = { head: undefined, time: 0, shallow: false, units: [] };

/** One git process when HEAD has not moved. When it has, only the commits not seen before are compared. */
export const readHistory = (
  root: Root,
  options: HistoryOptions = {},
): Effect.Effect<History, GitError, Cache | Files | Git> =>
  Effect.catch(readCommits(root, options), (error) =>
    error.reason === "failed" ? Effect.succeed({ ...NO_HISTORY, unreadable: error.detail }) : Effect.fail(error),
  );

const readCommits = Effect.fnUntraced(function* (
  root: Root,
  { version = "", redact = (title) => title }: HistoryOptions,
): Effect.fn.Return<History, GitError, Cache | Files | Git> {
  if (!root.repository) return NO_HISTORY;
  const head = yield* (yield* Git).resolveCommit(root.path, "HEAD");
  if (!head) return NO_HISTORY;
  // Deepening a shallow clone changes history without moving HEAD.
  const [edges] = yield* (yield* Files).read(root.repository.commonDir, ["shallow"], { maxBytes: MAX_SHALLOW_BYTES });
  const edgeIds = edges?.ok ? decodeText(edges.bytes) : "";

  const scope = `${version} ${root.repository.prefix}`;
  const finished = entry<StoredHistory>(`${root.id}/history`, `${scope} ${head} ${edgeIds}`);
  const stored = yield* finished.load;
  if (stored) return unpack(stored);

  const listed = yield* listCommits(root, head);
  // A commit at the edge seems to add every file.
  const commits = listed.filter(({ id, parent }) => parent !== undefined || !edgeIds.includes(id));
  const compared = entry<[string, Touches][]>(`${root.id}/commits`, scope);
  const known = new Map(yield* compared.load);
  const fresh = yield* readTouches(
    root,
    commits.filter(({ id }) => !known.has(id)),
  );
  const touchesOf = (id: string): Touches =>
    known.get(id) ?? fresh.get(id) ?? { written: [], deleted: [], renamed: [] };
  if (fresh.size > 0) yield* compared.save(commits.map(({ id }) => [id, touchesOf(id)]));

  const units = toUnits(commits.map((commit) => ({ ...commit, ...touchesOf(commit.id) })));
  const history: History = {
    head,
    time: listed[0]?.time ?? 0,
    shallow: commits.length < listed.length,
    units: units.map((unit) => ({ ...unit, title: redact(unit.title) })),
  };
  yield* finished.save(pack(history));
  return history;
});

/** A JSON value in the cache that counts only while `validity` is what it was saved under. */
function entry<A>(
  key: string,
  validity: string,
): { load: Effect.Effect<A | undefined, never, Cache>; save(value: A): Effect.Effect<unknown, never, Cache> } {
  const mark = contentHash(validity);
  return {
    load: Effect.map(
      Cache.use((cache) => cache.get(key)),
      (bytes) =>
        bytes && decodeText(bytes.subarray(0, mark.length)) === mark
          ? (JSON.parse(decodeText(bytes.subarray(mark.length))) as A)
          : undefined,
    ),
    save: (value) => Cache.use((cache) => cache.put(key, Buffer.from(mark + JSON.stringify(value)))),
  };
}

function pack(history: History): StoredHistory {
  const places = new Map<string, number>();
  const placeOf = (path: string): number => places.get(path) ?? places.set(path, places.size).size - 1;
  const units = history.units.map((unit) => ({ ...unit, files: unit.files.map(placeOf) }));
  return { ...history, units, paths: [...places.keys()] };
}

const unpack = ({ paths, units, ...rest }: StoredHistory): History => ({
  ...rest,
  units: units.map((unit) => ({ ...unit, files: unit.files.map((place) => paths[place] ?? "") })),
});
