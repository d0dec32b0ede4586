import type { Reading } from "./reading.ts";
import type { Token } from "./tokens/tokens.ts";

export interface Attributes {
  /** The token after them. */
  readonly end: Token;
  /** Some builds leave out what they mark. */
  readonly isConditional: boolean;
}

/** The `#[…]` that stand before an argument, a parameter or a field. */
export function attributesAt({ tokens, pack }: Reading, start: Token): Attributes {
  let end = start;
  let isConditional = false;
  for (; tokens.text(end) === "#" && tokens.text(end + 1) === "["; end = tokens.after(end + 1))
    isConditional ||= tokens.text(end + 2) === pack.platforms?.attribute?.name;
  return { end, isConditional };
}
