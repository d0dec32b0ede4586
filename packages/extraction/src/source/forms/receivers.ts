// Lambdas that have a receiver, which their code names by `this` or not at all.
import { type Expr, Op, Use } from "@fovea/model";
import type { Reading } from "../reading.ts";
import { type Token, Trait } from "../tokens/tokens.ts";
import type { FormReader } from "./form.ts";

const LABEL = /@(\w+)/y;

/** `size(size)`: a variable hides a function only if it can be called, which may take other files to tell. */
function calledLocal(reading: Reading, at: Token): Expr | undefined {
  const { tokens, table, scopes } = reading;
  const isCalled =
    tokens.text(at + 1) === "(" || (table.op(reading.exprAt[at + 1]!) === Op.function && !tokens.startsLine(at + 1));
  const binding = isCalled ? scopes.find(tokens.text(at), at, "value") : undefined;
  if (binding?.op !== Op.local || table.op(table.first(table.first(binding.target))) === Op.function) return undefined;
  reading.taken[at] = 1;
  return table.addNamed(Op.free, at, binding.target, tokens.text(at), Use.value);
}

export const receiverLambda: FormReader = {
  /** `this@Outer` and `this@function` pass over the lambdas around them. */
  name({ reading, tokens, table }, at) {
    LABEL.lastIndex = tokens.ends[at]!;
    const label = tokens.has(at, Trait.self) ? LABEL.exec(tokens.source)?.[1] : undefined;
    if (label === undefined) return calledLocal(reading, at);
    for (let outer = reading.owners[at]!; outer >= 0; outer = reading.symbols[outer]!.parent) {
      const { name, owner } = reading.symbols[outer]!;
      if (name === label) return table.add(Op.typed, at, owner ?? reading.symbolRow(outer, at));
    }
    return table.add(Op.typed, at);
  },
  /** `::name` is a function in scope. */
  start({ reading, tokens }, at) {
    const isBare = tokens.text(at - 1) === "::" && !(tokens.isTight(at - 1) && tokens.text(at - 2) === ">");
    if (!isBare || tokens.endsOperand(at - 2) || reading.taken[at]) return undefined;
    return reading.reference(at, Use.value);
  },
  operand: (values, at) => (values.reading.tokens.text(at) === "::" ? values.readOperand(at + 1) : undefined),
  /** `T.(A) -> R` */
  typeOperator(types, receiver) {
    const { reading, end } = types;
    const { tokens } = reading;
    const isFunction = tokens.text(end + 1) === "(" && tokens.text(tokens.after(end + 1)) === "->";
    return isFunction && reading.isMemberOperator(end) ? types.readFunctionType(end + 1, receiver) : undefined;
  },
};

const SEEING_RECEIVERS: ReadonlySet<Op> = new Set([Op.free, Op.symbol, Op.import, Op.self, Op.function, Op.member]);

/** Adds a row for each lambda that lists what stands directly in it. */
export function listLambdaContents({ tokens, table, lambdas }: Reading): void {
  lambdas.sort((a, b) => a.span.start - b.span.start || b.span.end - a.span.end);
  const innermost = new Int32Array(tokens.count + 1).fill(-1);
  // A lambda's own brace belongs to the lambda around it.
  for (const [index, { span }] of lambdas.entries()) innermost.fill(index, span.start + 1, span.end);
  const contents = lambdas.map((): Expr[] => []);
  for (let row = 1; row < table.count; row++)
    if (SEEING_RECEIVERS.has(table.op(row))) contents[innermost[table.token(row)] ?? -1]?.push(row);
  for (const [index, { row, span }] of lambdas.entries()) table.addListed(Op.within, span.start, row, contents[index]!);
}
