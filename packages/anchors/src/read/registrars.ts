import { groupBy } from "@fovea/graph";
import { type Expr, Op } from "@fovea/model";
import { type Handler, HOLE, type RouteNote } from "../notes.ts";
import type { Call, Reader } from "./reader.ts";
import type { Routers } from "./routers.ts";
import { type At, calleeOf, isCall, itemsOf, nameOf, opOf, positionalOf } from "./terms.ts";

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
      bodies.set(
        expr,
        reader.calls.filter((call) => start <= x.line(call.expr) && x.line(call.expr) <= end),
      );
    return bodies.get(expr)!;
  };
  const isPath = (at: At): boolean => [Op.string, Op.concat].includes(opOf(terms.of(at)) as never);
  const helperOf = (call: Call): At | undefined => {
    const items = isCall(call) && !reader.claimed.has(call.expr) ? positionalOf(call) : [];
    const callee = items.length > 1 ? terms.of(calleeOf(call)) : undefined;
    const isHelper = callee?.unit === unit && opOf(callee) === Op.function && items.some(isPath);
    return isHelper && items.some((item) => routers.isServer(routers.of(item))) ? callee : undefined;
  };

  let steps = 0;
  const entered = new Set<Expr>();
  const isInHelper = (key: string): boolean => {
    const line = key.startsWith(`${unit.path}#`) ? x.line(Number(key.slice(unit.path.length + 1)) || 0) : 0;
    return [...entered].some((helper) => x.line(helper) <= line && line <= x.callable(helper).endLine);
  };
  const follow = (call: Call, outer: readonly (readonly [At, At])[], open: readonly Expr[]): void => {
    const helper = helperOf(call);
    if (!helper || open.includes(helper.expr)) return;
    entered.add(helper.expr);
    const given = x.callable(helper.expr).parameters.flatMap((expr, position) => {
      const argument = terms.argument(call, [nameOf({ unit, expr }), position]);
      return argument ? [[{ unit, expr }, terms.of(argument)] as const] : [];
    });
    const all = [...outer, ...given];
    terms.assuming(all, () => {
      for (const inner of callsIn(helper))
        if (++steps < MAX_STEPS && !read(inner)) follow(inner, all, [...open, helper.expr]);
    });
  };
  const replaced = new Set<RouteNote>();
  const written = groupBy(notes.routes, ({ line }) => line);
  for (const call of reader.calls.filter(helperOf)) {
    steps = 0;
    entered.clear();
    const { routes, links } = reader.apart(() => follow(call, [], []));
    // The routers of a helper's closures are other ones for each call of it.
    const closures = new Set(links.flatMap(({ child, fallback }) => (!fallback && isInHelper(child) ? [child] : [])));
    const own = (key: string): string => (closures.has(key) ? `${key}@${call.expr}` : key);
    for (const link of links) reader.link({ ...link, child: own(link.child), parent: own(link.parent) });
    const isOneHandler = new Set(routes.map((route) => `${route.handler?.join()} ${route.inline?.join()}`)).size === 1;
    const given = isOneHandler ? soleHandler(reader, call) : undefined;
    const isSwitched = itemsOf(call).some((item) => opOf(terms.of(item)) === Op.false);
    for (const route of routes) {
      const vague =
        written.get(route.line)?.filter(({ path, router }) => path.includes(HOLE) || closures.has(router)) ?? [];
      if (vague.length === 0) continue;
      for (const one of vague) replaced.add(one);
      const atCall = given && { ...reader.placed(call, route.rule), handler: given.handler, inline: given.inline };
      notes.routes.push({
        ...route,
        ...atCall,
        ...(isSwitched && { doubt: "its helper is given a `false` that may leave it out" }),
        router: own(route.router),
      });
    }
  }
  for (const route of notes.routes.splice(0)) if (!replaced.has(route)) notes.routes.push(route);
}

/** A helper that is given one function serves that, whatever it wraps it in. */
function soleHandler(reader: Reader, call: Call): Handler | undefined {
  const functions = positionalOf(call).filter((item) => opOf(reader.terms.of(item)) === Op.function);
  return functions.length === 1 ? reader.handlerOf(functions[0]) : undefined;
}
