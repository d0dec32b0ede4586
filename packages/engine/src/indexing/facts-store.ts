import type { Root } from "@fovea/discovery";
import type { FactExtraction } from "@fovea/extraction";
import { decodeFacts, type FileFacts } from "@fovea/model";
import { type Cache, contentHash, decodeText } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { FactsPacks } from "./facts-packs.ts";
import { type Failures, retryTime, withFailure } from "./failures.ts";
import { encoded } from "./threads/encode.ts";
import type { Extract } from "./threads/pool.ts";

/** The key under which a content's facts are stored. */
export const factsKey = (language: string, bytes: Uint8Array): string => keyOfHash(language, contentHash(bytes));
export const keyOfHash = (language: string, hash: string): string => contentHash(`${language} ${hash}`).slice(0, 20);

/** What little is known of a content that the parser failed on is kept apart, so that its own key stays unknown. */
export const keyOfFailure = (key: string): string => keyOfHash("failed", key);

/** Facts by content, shared by all worktrees of a repository. They stay encoded until a link needs them. */
export class FactsStore {
  /** What made these facts, and so must make any that are added. */
  readonly extract: Extract;
  /** A worker thread has only our own extraction. */
  readonly isBuiltIn: boolean;
  readonly #cache: Cache["Service"];
  readonly #prefix: string;
  readonly #packs: FactsPacks;

  constructor(root: Root, version: string, cache: Cache["Service"], extraction: FactExtraction["Service"]) {
    this.extract = (inputs) => Effect.map(extraction.extract(inputs), (all) => all.map(encoded));
    this.isBuiltIn = extraction.version === undefined;
    this.#cache = cache;
    this.#prefix = `${FactsStore.prefixOf(root)}${version}/`;
    this.#packs = new FactsPacks(cache, this.#prefix);
  }

  static prefixOf({ repository, id }: Root): string {
    return `facts-${repository ? contentHash(`${repository.commonDir}\n${repository.prefix}`).slice(0, 16) : id}/`;
  }

  has(key: string): boolean {
    return this.#packs.get(key) !== undefined;
  }

  get(key: string): FileFacts | undefined {
    const bytes = this.#packs.get(key);
    return bytes && decodeFacts(bytes);
  }

  put(key: string, facts: Uint8Array): void {
    this.#packs.put(key, facts);
  }

  /** Whether the parser has failed on a content so often, and so lately, that it is not worth another try yet. */
  isResting(key: string, now: number): boolean {
    const failures = this.has(keyOfFailure(key)) ? this.#failuresOf(key) : undefined;
    return failures !== undefined && now < retryTime(failures);
  }

  putFailure(key: string, facts: Uint8Array, now: number): Effect.Effect<unknown> {
    this.put(keyOfFailure(key), facts);
    const failures = withFailure(this.#failuresOf(key), now);
    return this.#cache.put(`${this.#prefix}failures-${key}`, Buffer.from(JSON.stringify(failures)));
  }

  #failuresOf(key: string): Failures | undefined {
    const bytes = this.#cache.getNow(`${this.#prefix}failures-${key}`);
    return bytes && (JSON.parse(decodeText(bytes)) as Failures);
  }

  flush(now: number): Effect.Effect<void> {
    return this.#packs.flush(now);
  }

  save(inUse?: ReadonlySet<string>): Effect.Effect<void> {
    return this.#packs.save(inUse);
  }

  reopen(): Effect.Effect<void> {
    return this.#packs.reopen();
  }
}
