/** What a question asks about one thing, which it names. */
export interface AskedAbout {
  readonly wants: "tests" | "history";
  /** What may be that thing, as written. */
  readonly subjects: readonly string[];
}

const MAX_LENGTH = 400;
const THING = String.raw`(?:the )?(?:(?:function|method|class|file|folder) )?(\S+)`;
const forms = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(`^${source}$`, "i"));

const TESTS = forms(
  `(?:which|what) (?:tests?|specs?) (?:covers?|exercises?|tests?|uses?|calls?|reach(?:es)?|are there for) ${THING}`,
  `(?:(?:find|list|show|where (?:is|are)) )?(?:the |all )?(?:tests?|specs?) (?:for|of|covering|that covers?) ${THING}`,
  `(?:(?:where|how) )?(?:is|are) ${THING} (?:tested|covered(?: by (?:a test|tests))?)`,
  `what (?:tests|covers) ${THING}`,
);
const HISTORY = forms(
  `what(?: has|'s)? (?:last |recently )?changed in ${THING}(?: recently| lately| last)?`,
  `(?:(?:show|list) )?(?:the )?(?:history|(?:last |recent |latest )?(?:changes|commits)) (?:of|to|in|for) ${THING}`,
  `(?:when|how) (?:was|did|has) ${THING} (?:last )?(?:changed?|added|introduced)`,
  `why (?:(?:is|are|was|were|does|do|did) )?${THING}(?: there| here| needed| exists?| added| changed?| like this)?`,
);
/** In a sentence, a word is code only if it is written as code. */
const CODE = /^`.+`$|\(\)$|[\p{L}\d](?:[_./\\#]|::?)[\p{L}\d_]|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}/u;

/** Reads "which tests cover X", "what changed in X" and "why … X". */
export function askedAbout(text: string): AskedAbout | undefined {
  if (text.length > MAX_LENGTH || text.includes("\n") || !/\s/.test(text)) return undefined;
  const sentence = text.replace(/\s+/g, " ").replace(/[ ?!.]+$/, "");
  const named = (patterns: readonly RegExp[]): string[] =>
    patterns.flatMap((pattern) => pattern.exec(sentence)?.[1] ?? []).slice(0, 1);
  const [tested, changed] = [named(TESTS), named(HISTORY)];
  if (tested.length > 0) return { wants: "tests", subjects: tested.map(bare) };
  if (changed.length > 0) return { wants: "history", subjects: changed.map(bare) };
  if (!/^why /i.test(sentence)) return undefined;
  const words = sentence.split(" ").map((word) => word.replace(/(?:'s)?[,;:]?$/, ""));
  return { wants: "history", subjects: [...new Set(words.filter((word) => CODE.test(word)).map(bare))] };
}

const bare = (word: string): string => word.replace(/^[`"']|[`"']$/g, "");
