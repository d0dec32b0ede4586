interface SpacedName {
  readonly space: string;
  readonly name: string;
}

/** Somewhere that a name may lead. */
export type Place =
  /** What declares the name in a space. `given` is a name that something else must declare. */
  | {
      readonly is: "declared";
      readonly space: string;
      readonly name: string;
      readonly scope?: string;
      readonly files?: RegExp;
      readonly family?: string;
      /** It is this member of the type that has the name. */
      readonly member?: string;
      readonly given?: SpacedName;
    }
  /** The nearest file whose path ends so. */
  | { readonly is: "file"; readonly ending: string }
  /** Each file of a folder that has this name before its first dot. */
  | { readonly is: "formats"; readonly folder: string; readonly stem: string }
  /** A member of the instances of the reference's subject, or else of the type around the reference. */
  | { readonly is: "member"; readonly name: string }
  /** A field of the subject's type, and then one of that field's type. Each must be declared in the space. */
  | { readonly is: "fields"; readonly space: string; readonly path: readonly string[] }
  /** The function that the subject names. */
  | { readonly is: "subject" }
  /** What handles the subject's type, or a base of it. A type that handles messages does so by `method`. */
  | { readonly is: "handlers"; readonly space: string; readonly method?: string }
  /** A type of a family of languages by its full name, or a member of it. A `relative` one is first sought in the types around. */
  | {
      readonly is: "type";
      readonly family: string;
      readonly path: string;
      readonly member?: string;
      readonly relative?: boolean;
    }
  /** A module, and the names that follow it. */
  | { readonly is: "imported"; readonly path: string }
  /** The top-level definitions of a name: in such files, and in the modules that are declared as `root`. */
  | { readonly is: "global"; readonly name: string; readonly files: RegExp; readonly root: SpacedName };

/** The names of one kind, and how a framework looks one up. */
export interface Space {
  readonly id: string;
  /** For a name that the file at `from` refers to. The first place that has anything counts. */
  readonly places: (name: string, from: string) => readonly Place[];
  /** What a name is declared as, where code may write it in another way. */
  readonly declaredAs?: (written: string) => string;
  /** Following a reference runs what it leads to. */
  readonly runs?: boolean;
  /** Files that declare one name add to each other. Elsewhere one of them wins, and which is a guess. */
  readonly merges?: boolean;
  /** The name is also code, and a definition of the language's own hides it. */
  readonly yieldsToCode?: boolean;
  /**
   * When a reference that no longer leads anywhere is certainly broken. `renamed` is for where a removal may uncover a
   * library's definition. By default it never is.
   */
  readonly breaks?: "lost" | "renamed";
  /** Matches the names that the framework or a common library may declare too. */
  readonly supplied?: RegExp;
  /** Nearly all its names are the repository's own, so a new reference that leads nowhere is worth a look. */
  readonly isComplete?: boolean;
}

/** A space whose names are looked up as they are declared. */
export const declaredSpace = (id: string, more?: Partial<Space>): Space => ({
  id,
  places: (name) => [{ is: "declared", space: id, name }],
  ...more,
});

/** `orders.edit`, for `shop:orders.edit`. */
export const withoutNamespace = (name: string): string => name.replace(/^(?:[\w-]+:(?!:))+/, "");

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** Matches the paths in which a file or folder has this name. */
export const holdingSegment = (name: string): RegExp =>
  new RegExp(String.raw`(?:^|/)${name.replace(/\W/g, "\\$&")}[./]`);
