// What part a name plays, judged by the tokens around it.
import type { Reading } from "../reading.ts";
import { Kind, type Token, type Tokens } from "../tokens/tokens.ts";

const BEFORE_LABEL = new Set(["{", "(", ",", ";"]);

/** A key, keyword argument, statement label or markup name, which refers to nothing in scope. */
export function isLabel(reading: Reading, at: Token): boolean {
  const { tokens, syntax, forms } = reading;
  const before = tokens.text(beforeAttributes(tokens, at));
  const next = tokens.text(at + 1);
  if (before === "'") return true;
  if (tokens.is(at - 1, Kind.keyword) && syntax.jumps?.includes(before) && !tokens.startsLine(at)) return true;
  for (let form = 0; form < forms.isLabel.length; form++) {
    const verdict = forms.isLabel[form]!(reading, at);
    if (verdict !== undefined) return verdict;
  }
  if (next === "=") {
    const takesKeys = tokens.text(tokens.enclosing[at]!) === "(" || syntax.labels === "equals";
    return takesKeys && BEFORE_LABEL.has(before) && before !== ";";
  }
  const colon = next === "?" ? at + 2 : at + 1;
  if (tokens.text(colon) !== ":" || !tokens.isTight(colon) || syntax.labels === "nowhere" || syntax.labels === "equals")
    return false;
  return (
    syntax.labels === "anywhere" || BEFORE_LABEL.has(before) || (tokens.startsLine(at) && tokens.endsOperand(at - 1))
  );
}

function beforeAttributes(tokens: Tokens, at: Token): Token {
  let before = at - 1;
  while (tokens.text(before) === "]" && tokens.text(tokens.partners[before]! - 1) === "#")
    before = tokens.partners[before]! - 2;
  return before;
}

export function isCallee(reading: Reading, at: Token): boolean {
  const { tokens, bareCalls, forms } = reading;
  return tokens.text(at + 1) === "(" || bareCalls.has(at) || forms.isCallee.some((test) => test(reading, at));
}
