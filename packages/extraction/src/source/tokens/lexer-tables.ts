import type { LanguagePack, Lexicon, StringForm } from "@fovea/rules";
import { Spellings } from "./spellings.ts";
import { mapColumns, type TokenColumns, Trait } from "./tokens.ts";

// `<` and `>` stay single, so that `A<B<C>>` closes twice.
const OPERATORS = "... ..= === !== ??= => -> :: := == != <= && || ?? ?. .. ** ++ -- += -= *= /= %= |= &= ^=".split(" ");
export const ASCII = 128;
const FIRST_CAPACITY = 8192;

export type TokenPattern = NonNullable<Lexicon["patterns"]>[number];

/** What starts a token that is neither a name nor one character. */
export type Opener =
  | { readonly text: string; readonly is: "pattern"; readonly regex: RegExp; readonly gives: TokenPattern["is"] }
  | { readonly text: string; readonly is: "comment"; readonly close: string }
  | { readonly text: string; readonly is: "string"; readonly form: StringForm }
  | { readonly text: string; readonly is: "operator"; readonly entry: number };

/** A lexicon arranged for look-up by character. */
export interface LexerTables {
  readonly lexicon: Lexicon;
  readonly openers: readonly (readonly Opener[])[];
  /** By `pairOf`: whether some opener starts with these two characters. */
  readonly mayOpen: Uint8Array;
  readonly inName: Uint8Array;
  /** Its first entries are the ASCII characters, by their codes. */
  readonly spellings: Spellings;
  /** The entry of the bracket that opens code in a string. */
  readonly interpolation: number;
  /** Room for one file's tokens, which the next file takes over. */
  columns: TokenColumns;
}

export const pairOf = (first: number, second: number): number => first * ASCII + (second < ASCII ? second : 0);

export function lexerTables(pack: LanguagePack): LexerTables {
  const { lexicon } = pack;
  const spellings = spellingsOf(pack);
  const fixed: Opener[] = [
    ...lexicon.lineComments.map((text) => ({ text, is: "comment", close: "\n" }) as const),
    ...(lexicon.blockComments ?? []).map(([text, close]) => ({ text, is: "comment", close }) as const),
    ...lexicon.strings.map((form) => ({ text: form.open, is: "string", form }) as const),
    ...[...OPERATORS, ...(lexicon.operators ?? [])].map(
      (text) => ({ text, is: "operator", entry: spellings.add(text) }) as const,
    ),
  ];
  const patterns = (lexicon.patterns ?? []).flatMap(({ starts, pattern, is: gives }) =>
    Array.from(starts, (text): Opener => ({ text, is: "pattern", regex: new RegExp(pattern, "yd"), gives })),
  );
  const openers = Array.from({ length: ASCII }, (): Opener[] => []);
  const mayOpen = new Uint8Array(ASCII * ASCII);
  for (const opener of [...patterns, ...fixed.toSorted((a, b) => b.text.length - a.text.length)]) {
    const first = opener.text.charCodeAt(0);
    openers[first]!.push(opener);
    if (opener.text.length > 1) mayOpen[pairOf(first, opener.text.charCodeAt(1))] = 1;
    else mayOpen.fill(1, pairOf(first, 0), pairOf(first + 1, 0));
  }
  const inName = Uint8Array.from({ length: ASCII }, (_, code) => {
    const character = String.fromCharCode(code);
    return Number(/\w/.test(character) || (lexicon.nameCharacters ?? "").includes(character));
  });
  return {
    lexicon,
    openers,
    mayOpen,
    inName,
    spellings,
    interpolation: spellings.add("${"),
    columns: mapColumns(() => new Int32Array(FIRST_CAPACITY)),
  };
}

function spellingsOf({ lexicon, syntax }: LanguagePack): Spellings {
  const spellings = new Spellings();
  for (let code = 0; code < ASCII; code++) spellings.add(String.fromCharCode(code));
  const words: Record<keyof typeof Trait, readonly string[] | undefined> = {
    keyword: lexicon.keywords,
    memberOperator: syntax.memberOperators,
    modifier: syntax.modifiers,
    self: syntax.self,
    super: syntax.super,
    moduleCall: syntax.moduleCalls,
    cast: syntax.casts,
    spread: ["...", "..", ...(syntax.spreads ?? [])],
  };
  for (const [name, trait] of Object.entries(Trait))
    for (const word of words[name as keyof typeof Trait] ?? []) {
      const entry = spellings.add(word);
      spellings.traits[entry]! |= trait;
    }
  return spellings;
}
