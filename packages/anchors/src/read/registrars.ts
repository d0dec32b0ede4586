import { type Expr, Op } from "@fovea/model";
import type { Handler } from "../notes.ts";
import type { Call, Reader } from "./reader.ts";
import type { Routers } from "./routers.ts";
import { type At, calleeOf, isCall, nameOf, opOf, positionalOf } from "./terms.ts";
import { textsOf } from "./texts.ts";

/** How many calls inside helpers are read for one call of a helper. */
const MAX_STEPS = 200;

/**
 * Follows a file's own helpers that are given a router and a path, as in `add(r, "ping", ping)`. A helper's calls are
 * read again for each call of it, with its parameters filled in.
 */
export function readRegistrars(reader: Reader, routers: Routers, read: (call: Call) => boolean): void {
  const { terms, unit, notes } = reader;
  if (notes.routes.length === 0) return;
  const x = unit.expressions;
  const bodies = new Map<Expr, Call[]>();
  const callsIn = ({ expr }: At): Call[] => {
    const [start, end] = [x.line(expr), x.callable(expr).endLine];
    if (!bodies.has(expr))
      bodies.set(expr, reader.calls.filter((call) => start <= x.line(call.expr) && x.line(call.expr) <= end));
    return bodies.get(expr)!;
  };
  const isPath = (at: At): boolean => [Op.string, Op.concat].includes(opOf(terms.of(at)) as never) && textsOf(terms, at).length > 0;
  const helperOf = (call: Call): At | undefined => {
    const items = isCall(call) && !reader.claimed.has(call.expr) ? positionalOf(call) : [];
    const callee = items.length > 1 ? terms.of(calleeOf(call)) : undefined;
    const isHelper = callee?.unit === unit && opOf(callee) === Op.function && items.some(isPath);
    return isHelper && items.some((item) => routers.isServer(routers.of(item))) ? callee : undefined;
  };

  let steps = 0;
  const follow = (call: Call, outer: readonly (readonly [At, At])[], open: readonly Expr[]): void => {
    const helper = helperOf(call);
    if (!helper || open.includes(helper.expr)) return;
    const given = x.callable(helper.expr).parameters.flatMap((expr, position) => {
      const argument = terms.argument(call, [nameOf({ unit, expr }), position]);
      return argument ? [[{ unit, expr }, terms.of(argument)] as const] : [];
    });
    const all = [...outer, ...given];
    terms.assuming(all, () => {
      for (const inner of callsIn(helper)) if (++steps < MAX_STEPS && !read(inner)) follow(inner, all, [...open, helper.expr]);
    });
  };
  for (const call of reader.calls) {
    const first = notes.routes.length;
    steps = 0;
    follow(call, [], []);
    const added = notes.routes.splice(first);
    if (added.length === 0) continue;
    const handler = soleHandler(reader, call);
    const isOneHandler = new Set(added.map((route) => `${route.handler?.join()} ${route.inline?.join()}`)).size === 1;
    for (const route of added) {
      notes.followed.push(route.line);
      const served = handler && isOneHandler ? { handler: handler.handler, inline: handler.inline } : {};
      notes.routes.push({ ...route, ...served, ...reader.placed(call, route.rule) });
    }
  }
}

/** A helper that is given one function serves that, whatever it wraps it in. */
function soleHandler(reader: Reader, call: Call): Handler | undefined {
  const functions = positionalOf(call).filter((item) => opOf(reader.terms.of(item)) === Op.function);
  return functions.length === 1 ? reader.handlerOf(functions[0]) : undefined;
}
