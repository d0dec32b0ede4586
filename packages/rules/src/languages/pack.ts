import type { Library } from "./library.ts";
import type { Platforms } from "./platforms.ts";
import type { Semantics } from "./semantics.ts";
import type { Notation } from "./syntax.ts";
import type { Tooling } from "./tooling.ts";

/** All that fovea knows of one language. `docs/extending.md` walks through writing one. */
export interface LanguagePack extends Notation {
  readonly id: string;
  readonly label: string;
  /** The language that users take this one for. */
  readonly dialectOf?: string;
  /** Languages of one family can call each other, and share a module resolver. */
  readonly family: string;
  /** ast-grep's name for the grammar. */
  readonly grammar: string;
  /** Lower case, without the dot. The first must be one that ast-grep maps to `grammar`. */
  readonly extensions: readonly string[];
  /** Programs that, named in a shebang, mark a file with no extension. */
  readonly interpreters?: readonly string[];
  readonly semantics: Semantics;
  readonly library: Library;
  readonly tooling: Tooling;
  readonly platforms?: Platforms;
}
