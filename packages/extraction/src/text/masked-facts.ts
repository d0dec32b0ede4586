import { countWords, type FileFacts } from "@fovea/model";

/** Stands in a file's words for those behind its masks, which are not kept even as hashes. */
const MASKED_WORD = "zzmaskedzz";

/** The word that a file has if this name may be behind one of its masks. It tells only the name's length. */
export const standInFor = (name: string): string =>
  /^\w+$/.test(name)
    ? `zzmasked${String(name.length).replace(/\d/g, (digit) => "abcdefghij"[+digit]!)}zz`
    : MASKED_WORD;

/** A file's text with its masks and without. The two have the same length. */
export interface BothTexts {
  readonly masked: string;
  readonly plain: string;
}

/** The facts of a text that has masks. Its digests are the plain text's, so that an edit behind a mask is a change like any other. */
export const maskedFacts = (masked: FileFacts, plain: FileFacts, texts: BothTexts): FileFacts => ({
  ...masked,
  digest: plain.digest,
  words: countWords([texts.masked, MASKED_WORD, ...standInsOf(texts)].join("\n")),
  symbols: masked.symbols.map((symbol, at) => {
    const twin = plain.symbols[at];
    return twin?.line === symbol.line ? { ...symbol, digest: twin.digest } : symbol;
  }),
});

function standInsOf({ masked, plain }: BothTexts): Set<string> {
  const standIns = new Set<string>();
  for (const { 0: word, index } of plain.matchAll(/\w+/g))
    if (!masked.startsWith(word, index)) standIns.add(standInFor(word));
  return standIns;
}
