/** The builds that some code is part of: tags joined by `!`, `&&`, `||` and brackets, as in `unix && !cgo`. */
export type Condition = string;

/** Code that is in every build. */
export const ALWAYS: Condition = "";

/** The condition of a line, and of those after it until the next change. */
export interface ConditionChange {
  readonly line: number;
  readonly when: Condition;
}

export function both(a: Condition, b: Condition): Condition {
  if (a === ALWAYS || a === b) return b;
  if (b === ALWAYS) return a;
  return [a, b].map((one) => (one.includes("||") ? `(${one})` : one)).join(" && ");
}

export const not = (condition: Condition): Condition =>
  /^[\w=.-]+$/.test(condition) ? `!${condition}` : `!(${condition})`;

export function conditionAt(changes: readonly ConditionChange[] | undefined, line: number): Condition {
  if (!changes) return ALWAYS;
  let [low, high] = [0, changes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (changes[middle]!.line <= line) low = middle + 1;
    else high = middle;
  }
  return low === 0 ? ALWAYS : changes[low - 1]!.when;
}
