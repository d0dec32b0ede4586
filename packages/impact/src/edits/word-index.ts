import { spellingKey, termCount, termsOf } from "@fovea/model";

/** A small repository is no proof that a name is common, so rarity is judged as among this many files at least. */
const LEAST_SIZE = 200;

export interface CountedFile {
  readonly path: string;
  /** As `countWords` gives them. */
  readonly words: Uint32Array;
}

/** Tells which files hold a name in some spelling, without reading them. It may list one that has only the name's words. */
export class WordIndex {
  readonly #files: readonly CountedFile[];
  readonly #known = new Map<string, ReadonlySet<string>>();
  readonly #users = new Map<string, ReadonlySet<string>>();

  constructor(files: readonly CountedFile[]) {
    this.#files = files;
  }

  get paths(): string[] {
    return this.#files.map(({ path }) => path);
  }

  holders(name: string): ReadonlySet<string> {
    const key = spellingKey(name);
    const known = this.#known.get(key);
    if (known) return known;
    // A whole name follows its parts. A dotted key or a path has no term of its own.
    const terms = termsOf(name)
      .map(({ term }) => term)
      .slice(/[./]/.test(name) ? 0 : -1);
    const holding =
      terms.length === 0 ? [] : this.#files.filter(({ words }) => terms.every((term) => termCount(words, term) > 0));
    const paths = new Set(holding.map(({ path }) => path));
    this.#known.set(key, paths);
    return paths;
  }

  /** Also the files that have only its getter or setter. */
  users(name: string): ReadonlySet<string> {
    const known = this.#users.get(name);
    if (known) return known;
    const paths = new Set([name, `get_${name}`, `set_${name}`].flatMap((one) => [...this.holders(one)]));
    this.#users.set(name, paths);
    return paths;
  }

  /** From 1 for a name that few files hold, down to 0 for one that all do. */
  rarity(name: string): number {
    const size = Math.max(this.#files.length, LEAST_SIZE);
    return Math.log(size / Math.max(1, this.holders(name).size)) / Math.log(size);
  }
}
