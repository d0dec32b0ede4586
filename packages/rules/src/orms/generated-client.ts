/** A method of a model's object on the client: the `update` of `db.order.update(…)`. */
export interface Operation {
  readonly gives?: "row" | "rows";
  readonly writes?: boolean;
  /** Other libraries have it too, so it does not show what an object of unknown type is. */
  readonly isCommonName?: boolean;
}

/** A client that a tool generates from a schema file, and that is seldom in the repository. */
export interface GeneratedClient {
  /** The family of languages that it is used in. */
  readonly family: string;
  readonly schemaLanguage: string;
  /** The package that offers the client and a type for each model. */
  readonly module: string;
  /** Fits the path of a name in that package, however the package is imported. Its group is the name. */
  readonly offered: RegExp;
  /** The paths that it is usually written to, when it is not installed as that package. */
  readonly outputs: RegExp;
  /** Fits the client's path from its library, or the name of a variable that holds it. */
  readonly clientName: RegExp;
  readonly operations: ReadonlyMap<string, Operation>;
  /** An argument with one of these keys shows that a call is a query. */
  readonly tellingKeys: readonly string[];
  /** The keys of a query that are no fields. Fields stand below `reading` and `writing`, and these keys again below `nested`. */
  readonly keys: Readonly<Record<"reading" | "writing" | "nested" | "plain", readonly string[]>>;
  /** The name of a generated type whose keys are a model's fields. Its groups are the model, and a word if it is for writing. */
  readonly inputType: RegExp;
}
