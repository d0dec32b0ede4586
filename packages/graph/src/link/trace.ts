import { hashText } from "@fovea/model";
import { baseOf, folderOf, stemOf } from "./paths.ts";

/** Files that stand for their folder. */
const INDEX_STEMS = new Set(["index", "__init__", "mod", "init"]);

/** The things that a file's links can depend on. An edit is turned into the same keys, to find the files to link again. */
export const Key = {
  /** Some file offers this top-level name, or this `Type.member`. */
  name: (name: string): number => hashText(name, 1),
  /** What one file's symbols of this name are. */
  symbol: (pathHash: number, name: string): number => hashText(name, pathHash),
  /** Anything at all in one file. */
  content: (pathHash: number): number => hashText(" ", pathHash),
  /** Whether a file or folder with this path's last name exists. */
  existence: (path: string): number =>
    hashText(INDEX_STEMS.has(stemOf(path)) ? stemOf(folderOf(path)) : stemOf(path), 2),
  /** Which files a folder of this name holds. */
  listing: (folder: string): number => hashText(baseOf(folder), 3),
};

/** Records the keys that are consulted, also through answers remembered from linking other files. */
export class Trace {
  #keys = new Set<number>();
  /** Counts the look-ups that ran into themselves. An answer that saw one depends on where the search began. */
  #cycles = 0;

  add(key: number): void {
    this.#keys.add(key);
  }

  /** Gives the keys so far, and starts afresh. */
  take(): Int32Array {
    const keys = Int32Array.from(this.#keys);
    this.#keys = new Set();
    return keys;
  }

  /** Makes a table whose entries are computed once. A computation that needs its own answer gets `onCycle`. */
  memo<Result>(onCycle: Result): (key: unknown, compute: () => Result) => Result {
    const entries = new Map<unknown, { readonly result: Result; readonly keys: readonly number[] } | "pending">();
    return (key, compute) => {
      let entry = entries.get(key);
      if (entry === "pending") return (this.#cycles++, onCycle);
      if (!entry) {
        const outer = this.#keys;
        const cycles = this.#cycles;
        entries.set(key, "pending");
        this.#keys = new Set();
        entry = { result: compute(), keys: [...this.#keys] };
        this.#keys = outer;
        if (cycles === this.#cycles) entries.set(key, entry);
        else entries.delete(key);
      }
      for (const read of entry.keys) this.#keys.add(read);
      return entry.result;
    };
  }
}
