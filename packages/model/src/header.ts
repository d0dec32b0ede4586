/** What a declaration says of a definition, as bits. Each language has its own words for these. */
export const Modifier = {
  /** Only its own type can name it. */
  private: 1,
  /** Other files may hold more of the same type. */
  partial: 2,
  /** It describes something that is defined elsewhere. */
  ambient: 4,
  macro: 8,
  /** Its receiver is written as its first parameter. */
  takesSelf: 16,
  /** A second name for a type, and not a new type. */
  alias: 32,
  /** Callers may pass other arguments than its parameters show: it is wrapped, typed apart, or may be given no `void`. */
  otherArguments: 64,
  /** It has parameters, and no type or default is written anywhere. */
  untyped: 128,
  /** It names a built-in type that has another spelling. */
  synonymTypes: 256,
  /** A function whose body holds nothing. */
  empty: 512,
  /** All the types that extend it are known to the compiler. */
  sealed: 8192,
  /** A field that is also reached through methods that are not written. */
  accessors: 16384,
  /** A type that has members which its body does not show, as by delegation. */
  unwrittenMembers: 32768,
  /** It says that any code may name it. */
  public: 1024,
  /** It says that it belongs to its type, and to no instance. */
  typeLevel: 2048,
} as const;
export type Modifier = keyof typeof Modifier;

export const hasModifier = ({ modifiers = 0 }: { readonly modifiers?: number }, modifier: Modifier): boolean =>
  (modifiers & Modifier[modifier]) !== 0;

/** Hashes by which two declarations are compared. All leave out the definition's own name, its body and its layout. */
export interface Header {
  readonly whole: number;
  /** Of the same words in any order. */
  readonly words: number;
  /** Of the parameters without their names. */
  readonly parameters: number;
  /** Of the modifiers and the type or result, without the parameters and the value. */
  readonly result: number;
}
