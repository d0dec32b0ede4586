/** Matching takes time in proportion to the pattern's size too. */
const MAX_PATTERN = 1000;
const MAX_NAMES = 16;
const NAME = /^[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::)[\p{L}_$][\p{L}\p{N}_$]*)*(?<!\$)$/u;
const WORD_EDGES = /^\\[b<]|\\[b>]$/g;

export interface Pattern {
  /** Whether one line, without its end, has a match. */
  readonly matches: (line: string) => boolean;
  /** A quick test of a whole file. */
  readonly mayHold: (text: string) => boolean;
  /** The text of a line's first match. */
  readonly firstIn: (line: string) => string | undefined;
}

/** Compiles a pattern in RE2's syntax, which matches in linear time, or says in one line what is wrong with it. */
export async function compilePattern(source: string, ignoreCase: boolean): Promise<Pattern | string> {
  if (source.length > MAX_PATTERN) return `it is longer than ${MAX_PATTERN} characters`;
  const { RE2JS, RE2JSException, RE2JSSyntaxException } = await import("re2js");
  try {
    const compiled = RE2JS.compile(source, RE2JS.MULTILINE | (ignoreCase ? RE2JS.CASE_INSENSITIVE : 0));
    // These mean the ends of a line here, and would mean the ends of the file in a test of all of it.
    const needsLines = /\\[Az]|\(\?[a-zU]*-/.test(source);
    return {
      matches: (line) => compiled.test(line),
      mayHold: (text) => needsLines || compiled.test(text),
      firstIn(line) {
        const matcher = compiled.matcher(line);
        return matcher.find() ? (matcher.group() ?? undefined) : undefined;
      },
    };
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    if (/\(\?<?[=!]|\\[1-9]/.test(source)) return "look-around and back-references cannot be matched in linear time";
    return error instanceof RE2JSSyntaxException ? error.getDescription() : error.message;
  }
}

/** The names of `A|B|C`, also in a group, between word edges, or with grep's `\|`. Nothing for any other pattern. */
export function namesListedBy(pattern: string): string[] | undefined {
  const inner = pattern.replace(WORD_EDGES, "").replace(/^\\?\((?:\?:)?(.*?)\\?\)$/, "$1");
  const names = inner.split(/\\?\|/).map((part) => part.trim().replace(WORD_EDGES, "").replaceAll("\\.", "."));
  const isList = names.length > 1 && names.length <= MAX_NAMES && names.every((name) => NAME.test(name));
  return isList ? [...new Set(names)] : undefined;
}

/** A pattern that matches just this text. */
export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
