import type { Condition } from "@fovea/model";
import type { FileId } from "../store/ids.ts";
import type { Program } from "./program.ts";
import type { Unit } from "./unit.ts";
import type { Found, Meaning, Module, Ref, Value } from "./values.ts";

/**
 * How one family of languages finds its modules. A resolver learns which files exist only through `Program`, which
 * records what was asked, so that an edit links again just the files that it can affect.
 */
export interface ModuleResolver {
  /** A module, `external(…)` for a library, or `UNRESOLVED` for what should be in the repository and is not. */
  resolve(unit: Unit, specifier: string, within: number): Value;
  /** Files for which this is equal resolve every specifier alike, and share the answers. */
  placeOf?(unit: Unit): string;
  /** Files with the same key see each other's top-level names. */
  packageOf?(file: FileId): string | undefined;
  /** The one folder that has the files of a package. */
  folderOfPackage?(key: string): string;
  /** A submodule that the module's own source does not name. */
  child?(module: Module, name: string): Value | undefined;
  /**
   * For languages whose namespaces span files: the dotted paths of those that code in a symbol sees without an import,
   * innermost first. A module's `key` is then such a path.
   */
  namespacesAround?(unit: Unit, within: number): string[];
  /** The namespaces whose names a file has in scope by an import of its own, or of its project. */
  namespacesUsed?(unit: Unit): readonly string[];
  /** Whether a file can name a definition that it finds in a namespace. By default, if that is public. */
  sees?(unit: Unit, ref: Ref): boolean;
  /** What a module imports is not offered to its own importers, unless it says so. */
  readonly privateImports?: boolean;
  /** The builds that a file is in, where more than its own path and text decide that. */
  conditionOf?(unit: Unit): Condition;
  /**
   * The files that may stand in for this one in other builds, as `from` sees it. `key` is one of `declaredKeys`: what
   * they are wanted for. It is undefined for the module as a whole.
   */
  twinsOf?(unit: Unit, key: string | undefined, from: Unit): Unit[];
  /** A macro that a module offers, though it does not define it as it does other names. */
  hoisted?(module: Module, name: string): Found | undefined;
  /** A name that needs no import. */
  ambient?(unit: Unit, name: string, meaning: Meaning, owner: number): Found | undefined;
}

export type ResolverFactory = (family: string, program: Program) => ModuleResolver;
