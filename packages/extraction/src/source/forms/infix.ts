// `a name b` calls `a.name(b)`. The parser says where.
import { type Expr, Op, Use } from "@fovea/model";
import type { Walk } from "../declarations/walk.ts";
import type { ValueReader } from "../expressions/values.ts";
import type { Site } from "../sites.ts";

export function declareInfixCall({ reading, values }: Walk, { start, end, texts }: Site): void {
  const { tokens, infixCalls } = reading;
  // Of `a to b to c` the whole comes first, and its name is the last.
  let name = -1;
  for (let at = start; at < end - 1; at = tokens.after(at))
    if (tokens.text(at) === texts.name && at > start && isBetweenOperands(at) && !infixCalls.has(at)) name = at;
  if (name < 0) return;
  const infix = { start, call: 0, end: name };
  infixCalls.set(name, infix);
  reading.taken[name] = 1;
  // Nothing else reads one that is a whole statement.
  reading.afterChains.push(() => {
    if (infix.call) return;
    values.read(start);
    if (infix.call) return;
    values.end = name;
    readInfixCall(values, 0);
  });

  function isBetweenOperands(at: number): boolean {
    return !reading.isMemberOperator(at - 1) && !tokens.isTight(at) && !reading.isMemberOperator(at + 1);
  }
}

/** Reads on from the name, which is at `values.end`. */
export function readInfixCall(values: ValueReader, left: Expr): Expr {
  const { tokens, table, infixCalls, passedTo } = values.reading;
  const name = values.end;
  const infix = infixCalls.get(name)!;
  if (!infix.call) {
    const right = values.read(name + 1);
    infix.call = table.addListed(Op.call, name, table.addNamed(Op.member, name, left, tokens.text(name), Use.call), [
      right,
    ]);
    infix.end = values.end;
    if (table.op(right) === Op.function) passedTo.set(right, infix.call);
  }
  values.end = infix.end;
  return infix.call;
}
