// A signature as one number, by which a method is compared with an interface's: half for its parameters, half for its results.
import { type Callable, type Expr, type Expressions, HASH_START, hashText, mixHash, Op } from "@fovea/model";

const HALF_BITS = 16;
const HALF = 2 ** HALF_BITS - 1;
/** A half that holds a type parameter, which may stand for any type. */
const OPEN = 0;

export function signatureShape(x: Expressions, { parameters, returnType }: Callable): number {
  const halfOf = (types: readonly Expr[]): number =>
    types.some((type) => isOpen(x, type))
      ? OPEN
      : ((types.reduce((hash, type) => shapeOf(x, type, hash), HASH_START) >>> 0) % HALF) + 1;
  return (halfOf(parameters) << HALF_BITS) | halfOf([returnType]);
}

export const isOpenShape = (shape: number): boolean => (shape & HALF) === OPEN || shape >>> HALF_BITS === OPEN;

export const shapesFit = (a: number, b: number): boolean =>
  [0, HALF_BITS].every((shift) => {
    const [one, other] = [(a >>> shift) & HALF, (b >>> shift) & HALF];
    return one === other || one === OPEN || other === OPEN;
  });

function isOpen(x: Expressions, type: Expr): boolean {
  const op = x.op(type);
  if (op === Op.list) return x.items(type).some((item) => isOpen(x, item));
  return op === Op.local || op === Op.typed || op === Op.listOf ? isOpen(x, x.first(type)) : op === Op.typeParameter;
}

/** A type by its last names alone, since two packages qualify the same type differently. */
function shapeOf(expressions: Expressions, expr: Expr, hash: number): number {
  switch (expressions.op(expr)) {
    case Op.local:
    case Op.typed:
    case Op.generic:
      return shapeOf(expressions, expressions.first(expr), hash);
    case Op.listOf:
      return shapeOf(expressions, expressions.first(expr), mixHash(hash, Op.listOf));
    case Op.list:
      return expressions.items(expr).reduce((inner, item) => shapeOf(expressions, item, inner), hash);
    case Op.free:
    case Op.symbol:
    case Op.member:
      // `any` and `interface{}` are one type.
      return expressions.text(expr) === "any" ? mixHash(hash, 0) : hashText(expressions.text(expr), hash);
    default:
      return mixHash(hash, 0);
  }
}
