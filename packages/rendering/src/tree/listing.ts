import { largestAccepted } from "../budget/bisect.ts";
import { plural } from "../text/count.ts";

/** What lies at or below a path. */
export interface Contents {
  readonly files: number;
  /** Nested repositories, which are named and not entered. */
  readonly closed: number;
  /** The files that may contribute symbols. */
  readonly sources: number;
}

export interface Item extends Contents {
  readonly kind: "folder" | "file" | "closed";
  /** From the root. It ends with a slash unless it is a file, and is "" for the root. */
  readonly path: string;
  /** The number of names in the path. */
  readonly depth: number;
  /** The run of sorted paths that it covers. */
  readonly first: number;
  readonly end: number;
}

/** A list of paths read as a tree. A folder is a run of the sorted list, so only opened folders cost anything. */
export class Listing {
  readonly root: Item;
  readonly #paths: readonly string[];
  readonly #sourcesBefore: Uint32Array;
  readonly #closedBefore: Uint32Array;

  constructor(files: readonly string[], closed: readonly string[], hasSymbols: (path: string) => boolean) {
    // Sorting a sorted list is one pass, and git's byte order is not quite JavaScript's.
    const paths = files.concat(closed.map((path) => (path.endsWith("/") ? path : `${path}/`))).sort();
    const sourcesBefore = new Uint32Array(paths.length + 1);
    const closedBefore = new Uint32Array(paths.length + 1);
    for (let at = 0; at < paths.length; at++) {
      const isClosed = paths[at]!.endsWith("/");
      closedBefore[at + 1] = closedBefore[at]! + Number(isClosed);
      sourcesBefore[at + 1] = sourcesBefore[at]! + Number(!isClosed && hasSymbols(paths[at]!));
    }
    this.#paths = paths;
    this.#sourcesBefore = sourcesBefore;
    this.#closedBefore = closedBefore;
    this.root = this.#item("folder", "", 0, 0, paths.length);
  }

  /** With `maxDepth` to spare, a folder that holds only one folder is joined with it, as in `src/main/java/`. */
  children(folder: Item, maxDepth: number): Item[] {
    const paths = this.#paths;
    const children: Item[] = [];
    for (let first = folder.first, end = first + 1; first < folder.end; first = end++) {
      const path = paths[first]!;
      let depth = folder.depth + 1;
      let length = path.indexOf("/", folder.path.length) + 1;
      if (length === 0) {
        children.push(this.#item("file", path, depth, first, end));
        continue;
      }
      const prefix = path.slice(0, length);
      end = largestAccepted(first, folder.end - 1, (at) => paths[at]!.startsWith(prefix)) + 1;
      for (; depth < maxDepth; depth++) {
        const longer = path.indexOf("/", length) + 1;
        if (longer === 0 || !paths[end - 1]!.startsWith(path.slice(0, longer))) break;
        length = longer;
      }
      children.push(this.#item(length === path.length ? "closed" : "folder", path.slice(0, length), depth, first, end));
    }
    return children;
  }

  #item(kind: Item["kind"], path: string, depth: number, first: number, end: number): Item {
    const closed = this.#closedBefore[end]! - this.#closedBefore[first]!;
    const sources = this.#sourcesBefore[end]! - this.#sourcesBefore[first]!;
    return { kind, path, depth, first, end, files: end - first - closed, closed, sources };
  }
}

export const subtract = (whole: Contents, part: Contents): Contents => ({
  files: whole.files - part.files,
  closed: whole.closed - part.closed,
  sources: whole.sources - part.sources,
});

export const isEmpty = ({ files, closed }: Contents): boolean => files + closed === 0;

export function describeContents({ files, closed }: Contents): string {
  if (closed === 0) return plural(files, "file");
  const repositories = plural(closed, "nested repository", "nested repositories");
  return files === 0 ? repositories : `${plural(files, "file")} and ${repositories}`;
}
