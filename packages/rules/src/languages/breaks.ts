/**
 * When an edit surely breaks code in one language. A language without these rules has members that the graph does not
 * follow, such as those of annotations or partial types, so none of its breaks is certain.
 */
export interface BreakRules {
  /** `compiled`: nothing runs unless its types fit. `checked`: a checker may skip some files. */
  readonly typing: "compiled" | "checked" | "dynamic";
  /** Every name comes from a declaration that the graph reads: there are no macros, globals or late additions. */
  readonly closed?: boolean;
  /** Examples and vendored code are built with the rest. */
  readonly buildsAllFolders?: boolean;

  /** A call runs with any number of arguments. */
  readonly anyArgumentCount?: boolean;
  /** Any parameter can be passed by its name. */
  readonly keywordArguments?: boolean;
  /** Callers may see other parameters than those written, through a wrapper, a cast or a declared type. */
  readonly hiddenSignatures?: boolean;
  /** A capitalised function may be called as an element, which passes no list of arguments. */
  readonly elementCalls?: boolean;
  /** Decorators can replace a function's parameters. These leave them as written. */
  readonly plainDecorators?: readonly string[];
  /** The methods that can be called through their type, with the receiver as the first argument. */
  readonly receiverAsArgument?: "any-method" | "self-parameter";

  /** What an implementation takes, against its contract. By default, the same parameters. */
  readonly implementations?: "need-no-more" | "take-every-call" | "same-count";
  /** When a type fails for lacking a member of its contract. By default, where it is declared. */
  readonly lackFails?: "when-constructed" | "never";

  /** The literals that must list every required field: a struct's, or an object that is declared to be of a type. */
  readonly completeLiterals?: "structs" | "typed-objects" | undefined;
  /** A `match` on an enum or a sealed type must cover all its cases. */
  readonly exhaustiveMatches?: boolean;

  /** For a language that checks every name and overload as it compiles. It takes the place of the settings below. */
  readonly suppliers?: Suppliers;
  /** Methods of a type, or functions of a module, that answer for any name. */
  readonly catchAllMembers?: readonly string[];
  /** A library's bases that give a type no members, apart from those whose names match `except`. */
  readonly emptyBases?: { readonly names: readonly string[]; readonly except: RegExp };
  /** The methods that a type has for a contract can be derived. */
  readonly derivedMembers?: boolean;
  /** Any code can add a field to a value. */
  readonly openFields?: boolean;
  /** A module can export a name in ways that the graph does not follow. */
  readonly hiddenExports?: boolean;
  /** A definition may be global without saying so. Elsewhere only a wildcard import brings in unseen names. */
  readonly hiddenGlobals?: boolean;
  /** Matches names that a project often defines for itself, until its runtime or language has them. */
  readonly laterGlobals?: RegExp;
  /** Matches wildcard imports that bring in nothing but the repository's own names. */
  readonly ownWildcards?: RegExp;

  /** What a new name that leads nowhere lacks, by why it does. Other misses are too common to mean anything. */
  readonly newMisses?: {
    readonly [Reason in "import-unresolved" | "not-exported" | "no-such-member" | "unbound" | "type-unknown"]?:
      | "module"
      | "export"
      | "member"
      | "name";
  };
  /** Matches imports of files that are not indexed, such as images. */
  readonly assetImports?: RegExp;
  /** What follows a dotted module's path in the name of its file. A folder without one only shares a library's name. */
  readonly moduleFiles?: readonly string[];
}

/** All that can supply a name, or an overload, which the graph does not see. */
export interface Suppliers {
  /** Matches the members that the language gives to a type. */
  readonly builtInMembers?: RegExp;
  /** The numbers of arguments for which the language may give a type a constructor besides those written. */
  readonly builtInConstructors?: readonly number[];
  /** A class can take over the constructors of its bases. */
  readonly inheritedConstructors?: boolean;
  /** The library's bases whose members are known, each with a match for them. Any other base may have any member. */
  readonly libraryBases: Readonly<Record<string, RegExp>>;
  /** In a file with such an import, a type may get these members, and a method for each field. */
  readonly generators?: { readonly imports: RegExp; readonly members: RegExp };
  /** Matches the full names that projects define for themselves until their library has them. */
  readonly libraryNames: RegExp;
  /** Matches the files in which a change can bring in a library, or a generator. */
  readonly buildFiles: RegExp;
  /** A macro can define anything, and a function may be declared apart from its body. */
  readonly macros?: boolean;
  /** A function that lists no parameters takes any arguments. */
  readonly unlistedParameters?: boolean;
}
