import type { FileFacts } from "@fovea/model";
import { withComponentName } from "./link/templates/components.ts";
import type { FileId } from "./store/ids.ts";

/** Thrown when linking needs a file whose facts it cannot get. */
export class FactsMissing extends Error {}

/** Open facts take several times the memory of stored ones. This many lines of them are about 150 MB. */
const MOST_LINES = 1_200_000;
/** Opening the same files again and again would cost more than it saves. */
const LEAST_STEPS = 500;

/** The facts that linking has opened. A large repository never has all of them open at once. */
export class OpenFacts {
  readonly #files: readonly { readonly path: string; readonly key: string }[];
  readonly #factsOf: (key: string) => FileFacts | undefined;
  #opened = new Map<FileId, FileFacts>();
  #lines = 0;
  #steps = 0;

  constructor(
    files: readonly { readonly path: string; readonly key: string }[],
    factsOf: (key: string) => FileFacts | undefined,
  ) {
    this.#files = files;
    this.#factsOf = factsOf;
  }

  readonly open = (file: FileId): FileFacts => {
    let facts = this.#opened.get(file);
    if (facts) return facts;
    facts = this.#factsOf(this.#files[file]!.key);
    if (!facts) throw new FactsMissing(this.#files[file]!.path);
    facts = withComponentName(facts, this.#files[file]!.path);
    this.#opened.set(file, facts);
    this.#lines += facts.lines;
    return facts;
  };

  /** Call it between two files. Gives whether it has let go of all facts, as their other holders must then do too. */
  shed(): boolean {
    if (++this.#steps < LEAST_STEPS || this.#lines < MOST_LINES) return false;
    this.#opened = new Map();
    this.#lines = this.#steps = 0;
    return true;
  }
}
