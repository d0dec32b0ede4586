import { Op } from "@fovea/model";
import { type At, calleeOf, firstOf, isCall, itemsOf, nameOf, opOf, receiverOf, type Terms } from "./terms.ts";

/** A variable that takes each item of a list that is written out. */
export interface Loop {
  readonly variable: At;
  readonly items: readonly At[];
}

const MAX_DEPTH = 8;

/** The loop that a call's arguments come from, as in `for (const { path, router } of table) app.use(path, router)`. */
export function loopOf(terms: Terms, call: At): Loop | undefined {
  const inArgument = (at: At, depth: number): Loop | undefined => {
    if (depth > MAX_DEPTH) return undefined;
    const op = opOf(at);
    const list = listOf(at);
    const items = list && terms.of(list);
    if (items && opOf(items) === Op.list) return { variable: at, items: itemsOf(items) };
    if (op === Op.concat) return among(itemsOf(at), depth + 1);
    if (op === Op.item && opOf(terms.of(at)) === Op.index) return inArgument(terms.of(at), depth + 1);
    return op === Op.local || op === Op.member || op === Op.item || op === Op.named
      ? inArgument(firstOf(at), depth + 1)
      : undefined;
  };
  const among = (all: readonly At[], depth: number): Loop | undefined =>
    all.reduce<Loop | undefined>((loop, at) => loop ?? inArgument(at, depth), undefined);
  return isCall(call) ? among(itemsOf(call), 0) : undefined;
}

function listOf(variable: At): At | undefined {
  const { unit, expr } = variable;
  const x = unit.expressions;
  if (x.op(expr) === Op.element || (x.op(expr) === Op.index && x.second(expr) === 0)) return firstOf(variable);
  const parameter = x.op(expr) === Op.local ? x.first(expr) : 0;
  if (x.op(parameter) !== Op.parameter || x.second(parameter) !== 0) return undefined;
  const taker = { unit, expr: x.callable(x.first(parameter)).passedTo };
  return /^(?:forEach|map)$/.test(nameOf(calleeOf(taker))) ? receiverOf(taker) : undefined;
}
