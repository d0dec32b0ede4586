import { Cache, contentHash, decodeText } from "@fovea/workspace";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Transition, Version } from "./author.ts";

export const JOURNAL_BOUNDS = { maxRecords: 2048, maxAgeMs: 7 * 24 * 60 * 60 * 1000 };
/** Wide enough that keys sort as their numbers do. */
const ORDINAL_DIGITS = 12;

export interface RecordedEdit {
  readonly path: string;
  readonly before: Version;
  readonly after: Version;
}

/**
 * The edits that sessions have made in one root. Each is a cache entry of its own, written once and named by its
 * place in the order, its time, its file and its session. So processes need no lock, and none loses another's record.
 */
export class Journal {
  readonly #prefix: string;

  constructor(rootId: string) {
    this.#prefix = `${rootId}/journal/`;
  }

  /** Adds edits in the order given, and drops the records that are too old or too many. */
  append(session: string, edits: readonly RecordedEdit[]): Effect.Effect<void, never, Cache> {
    return Effect.gen({ self: this }, function* () {
      const [cache, now, records] = [yield* Cache, yield* Clock.currentTimeMillis, yield* this.#records];
      const fresh = edits.slice(-JOURNAL_BOUNDS.maxRecords);
      let ordinal = records.at(-1)?.ordinal ?? 0;
      for (const { path, before, after } of fresh) {
        const name = [String(++ordinal).padStart(ORDINAL_DIGITS, "0"), now, shortHash(path), shortHash(session)];
        const record = JSON.stringify({ session, before, after } satisfies Transition);
        yield* cache.put(this.#prefix + name.join("-"), new TextEncoder().encode(record));
      }
      const surplus = records.length + fresh.length - JOURNAL_BOUNDS.maxRecords;
      for (const [at, { key, time }] of records.entries())
        if (at < surplus || now - time > JOURNAL_BOUNDS.maxAgeMs) yield* cache.remove(key);
    });
  }

  /** The transitions of these files that were recorded at or after a time, oldest first. */
  read(paths: readonly string[], since: number): Effect.Effect<Map<string, Transition[]>, never, Cache> {
    return Effect.gen({ self: this }, function* () {
      const oldest = Math.max(since, (yield* Clock.currentTimeMillis) - JOURNAL_BOUNDS.maxAgeMs);
      const wanted = new Map(paths.map((path) => [shortHash(path), path]));
      const found = new Map(paths.map((path) => [path, [] as Transition[]]));
      for (const { key, time, file } of yield* this.#records) {
        const bytes = time >= oldest && wanted.has(file) ? yield* (yield* Cache).get(key) : undefined;
        if (bytes) found.get(wanted.get(file)!)!.push(JSON.parse(decodeText(bytes)) as Transition);
      }
      return found;
    });
  }

  get #records(): Effect.Effect<{ key: string; ordinal: number; time: number; file: string }[], never, Cache> {
    return Effect.map(
      Cache.use((cache) => cache.keys(this.#prefix)),
      (keys) =>
        keys.map((key) => {
          const [ordinal, time, file = ""] = key.slice(this.#prefix.length).split("-");
          return { key, ordinal: Number(ordinal), time: Number(time), file };
        }),
    );
  }
}

const shortHash = (text: string): string => contentHash(text).slice(0, 16);
