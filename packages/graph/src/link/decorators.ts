import { type Expressions, Op, type SymbolFact } from "@fovea/model";

/** The last name of each of a symbol's decorators, as written. */
export const decoratorNames = (x: Expressions, { decorators = [] }: SymbolFact): string[] =>
  decorators
    .map((row) => (x.op(row) === Op.call ? x.first(row) : row))
    .filter((row) => [Op.free, Op.import, Op.symbol, Op.member].includes(x.op(row) as never))
    .map((row) => x.text(row));
