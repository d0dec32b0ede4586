import type { FileFacts } from "@fovea/model";

/**
 * The facts of a masked text, with the digests of the same text unmasked. So an edit behind a mask is a change like
 * any other, and nothing but a hash of the secret's surroundings is kept.
 */
export const withDigestsOf = (masked: FileFacts, plain: FileFacts): FileFacts => ({
  ...masked,
  digest: plain.digest,
  symbols: masked.symbols.map((symbol, at) => {
    const twin = plain.symbols[at];
    return twin?.line === symbol.line ? { ...symbol, digest: twin.digest } : symbol;
  }),
});
