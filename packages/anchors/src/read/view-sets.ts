import { memberOf, typeValue } from "@fovea/graph/linking";
import { Op } from "@fovea/model";
import type { Handler } from "../notes.ts";
import type { Reader } from "./reader.ts";
import { below } from "./routers.ts";
import type { Entry } from "./rule-book.ts";
import { type At, calleeOf, nameOf, opOf } from "./terms.ts";
import { textsOf, verbsOf } from "./texts.ts";

export interface ResourceRoute {
  readonly verb: string;
  readonly path: string;
  readonly handler: Handler | undefined;
}

/** The routes of a view set: the actions that it has or inherits, and the methods that are marked as more. */
export function viewSetRoutes(
  reader: Reader,
  { framework }: Entry,
  path: string,
  target: At | undefined,
): ResourceRoute[] {
  const { terms, program } = reader;
  const ref = target && terms.of(target).ref;
  if (!ref) return [{ verb: "ANY", path, handler: undefined }];
  const { unit, symbol } = ref;
  const inherited = new Set<string>();
  const types = [ref];
  for (const type of types)
    for (const expr of types.length < 20 ? (type.unit.symbols[type.symbol]!.bases ?? []) : []) {
      const base = terms.of({ unit: type.unit, expr });
      if (base.ref) types.push(base.ref);
      else for (const action of framework.inheritedActions?.[nameOf(base)] ?? []) inherited.add(action);
    }
  const whole = reader.address(ref);
  const routes = (framework.actions ?? []).flatMap(([name, verb, tail]): ResourceRoute[] => {
    const [method] = memberOf(program, unit, typeValue("instance", unit, symbol), name).refs;
    return method || inherited.has(name)
      ? [{ verb, path: below(path, tail), handler: method ? reader.address(method) : whole }]
      : [];
  });
  const extra = framework.extraAction;
  if (!extra) return routes;
  for (const [member, { parent, name, decorators = [] }] of unit.symbols.entries())
    for (const expr of parent === symbol ? decorators : []) {
      const action = { unit, expr };
      if (nameOf(calleeOf(action)) !== extra.decorator) continue;
      const [methods, written] = [terms.argument(action, [extra.verbs]), terms.argument(action, [extra.path])];
      const tail = written ? textsOf(terms, written)[0]! : name;
      const detail = terms.argument(action, [extra.member]);
      const isForAll = detail !== undefined && opOf(terms.of(detail)) === Op.false;
      const handler = reader.address({ unit, symbol: member });
      for (const verb of methods ? verbsOf(terms, methods) : ["GET"])
        routes.push({ verb, path: below(path, below(isForAll ? "" : ":id", tail)), handler });
    }
  return routes;
}
