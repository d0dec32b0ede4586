import { countWords, type FileFacts } from "@fovea/model";

/** Stands in a file's words for those behind its masks, which are not kept even as hashes. */
export const MASKED_WORD = "zzmaskedzz";

/**
 * The facts of a text that has masks. Its digests are those of the `plain` text, so that an edit behind a mask is a
 * change like any other.
 */
export const maskedFacts = (masked: FileFacts, maskedText: string, plain: FileFacts): FileFacts => ({
  ...masked,
  digest: plain.digest,
  words: countWords(`${maskedText}\n${MASKED_WORD}`),
  symbols: masked.symbols.map((symbol, at) => {
    const twin = plain.symbols[at];
    return twin?.line === symbol.line ? { ...symbol, digest: twin.digest } : symbol;
  }),
});
