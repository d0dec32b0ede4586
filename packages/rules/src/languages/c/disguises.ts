// Macros that annotate a declaration. The parser is shown none of them, and each is still read as a use.
import type { Notation } from "../syntax.ts";

const MACRO = String.raw`\b[A-Z][A-Z_\d]{3,}\b`;
const ARGUMENTS = String.raw`(?:\([^()\n]{0,80}\))?`;
/** A line's start up to the end of a function's parameters. A statement starts with a keyword, or has no type. */
const HEADER =
  String.raw`(?<![^\n])[ \t]{0,16}(?!(?:if|else|for|while|switch|return|do|case)\b)` +
  String.raw`(?:~\w+|[\w:<>,]{1,80}(?:[ *&]{1,3}[\w:<>,~]{1,80}){1,6})\([^;{}()]{0,300}\)`;

/** What a declaration may follow: another, a label, a comment, a directive, or the start of the file. */
const BEFORE_ITEM = String.raw`(?:^|[;{})]|\*/|(?:public|private|protected):|(?://|(?<![^\n])#)[^\n]{0,200}[^\\\n])`;

export const DISGUISES: NonNullable<Notation["disguises"]> = [
  // `void Lock() ACQUIRES(mutex) { … }`
  {
    pattern: String.raw`${MACRO}(?<=${HEADER}(?: const| noexcept| override)*\s{1,20}${MACRO})${ARGUMENTS}(?=\s{0,20}(?:[{;]|override\b|= ?0))`,
    filler: " ",
  },
  // `Q_OBJECT` or `DEFINE_LIST(item)` on a line of its own, with no semicolon.
  {
    pattern:
      String.raw`\b[A-Z][A-Z\d]*[_(](?<=${BEFORE_ITEM}\s{0,40}(?<![^\n])[ \t]{0,16}[A-Z][A-Z\d]{0,40}[_(])` +
      String.raw`(?:(?<=_)[A-Z_\d]*${ARGUMENTS}|(?<=\()[^()\n]{0,80}\))(?=\n\s{0,80}(?!else\b|[a-z]\w*\()[A-Za-z])`,
    filler: " ",
  },
];
