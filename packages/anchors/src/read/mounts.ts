import { memberOf, typeOf, type Unit, valueOf } from "@fovea/graph/linking";
import { type Expr, Op } from "@fovea/model";
import { FRAMEWORKS, ROUTER_NAME } from "@fovea/rules";
import type { Call, Reader } from "./reader.ts";
import type { Entry, RuleBook } from "./rule-book.ts";
import { below, type Routers } from "./routers.ts";
import {
  type At,
  calledName,
  calleeOf,
  firstOf,
  isCall,
  itemsOf,
  nameOf,
  opOf,
  positionalOf,
  receiverOf,
  type Terms,
} from "./terms.ts";
import { textsOf } from "./texts.ts";

/** Where routes or a mounted router go. */
export interface Place {
  readonly key: string;
  readonly prefix: string;
}

const WRAPPERS = new Set(FRAMEWORKS.flatMap(({ wrappers }) => wrappers ?? []));

/** Puts what a mount is given below a place. False if that is no router. */
export function mount(
  reader: Reader,
  routers: Routers,
  { framework, rule }: Entry,
  target: At,
  parent: () => Place,
  path?: string,
): boolean {
  const { terms, program } = reader;
  const link = (child: string, replaced = ""): true => {
    const { key, prefix } = parent();
    reader.link({ child, parent: key, prefix: below(prefix, path ?? ""), ...(replaced && { replaced }) });
    return true;
  };
  const put = (at: At, isWrapped: boolean, depth: number): boolean => {
    const term = terms.of(at);
    if (depth > 4) return false;
    if (isCall(term) && WRAPPERS.has(nameOf(calleeOf(term))) && positionalOf(term).length > 0)
      return (
        positionalOf(term)
          .map((inner) => put(inner, true, depth + 1))
          .includes(true) || framework.listed === "always"
      );
    if (framework.listed === "always" && !isWrapped && opOf(term) !== Op.list) return false;
    if (
      opOf(term) === Op.string ||
      opOf(term) === Op.module ||
      (opOf(term) === Op.call && nameOf(calleeOf(term)) === "import")
    ) {
      const module = program.names.module(term.unit, textsOf(terms, term)[0]!);
      return (
        isWrapped &&
        module.is === "module" &&
        module.unit !== undefined &&
        link(reader.keyOf({ unit: module.unit, expr: 0 }))
      );
    }
    if (opOf(term) === Op.list) {
      for (const item of itemsOf(term).slice(0, framework.listed === "always" ? 1 : undefined))
        put(item, isWrapped, depth + 1);
      return link(reader.keyOf(term));
    }
    if (opOf(term) === Op.function) {
      const [first] = term.unit.expressions.callable(term.expr).parameters;
      if (first) link(reader.keyOf({ unit: term.unit, expr: first }));
      return link(reader.keyOf(term));
    }
    const router = routers.of(at);
    if (router.framework ? routers.isServer(router) : router.prefix !== "" || opOf(router.origin) === Op.function)
      return link(routers.keyOf(router), rule.replaces && path !== undefined ? router.prefix : "");
    const module = isWrapped ? valueOf(program, term.unit, term.expr) : undefined;
    return module?.is === "module" && module.unit !== undefined && link(reader.keyOf({ unit: module.unit, expr: 0 }));
  };
  return put(target, false, 0);
}

/** Whether what a mount is given may be a router of the repository's own: a parameter, or what its own function makes. */
export function isUntraced(terms: Terms, target: At): boolean {
  const term = terms.of(target);
  return opOf(term) === Op.local || terms.returnedBy(term) !== undefined;
}

/** A router that is passed to the repository's own function, or put in a field, is the one that is used there. */
export function notePassedRouters(reader: Reader, routers: Routers, book: RuleBook): void {
  const { terms, program, unit, notes } = reader;
  const hasRoutes = notes.routes.length + notes.links.length > 0;
  const extensions = book.frameworks.flatMap(({ routeExtensions }) => routeExtensions ?? []);
  // Outside files that have routes, only arguments that are named as routers are looked into.
  const mayBeRouter = ({ expressions: x }: Unit, item: Expr): boolean => {
    const name = calledName(x, x.op(item) === Op.named ? x.first(item) : item);
    return name !== "" && (hasRoutes || ROUTER_NAME.test(name));
  };
  const pass = (argument: At, child: () => string): void => {
    if (!mayBeRouter(argument.unit, argument.expr)) return;
    const router = routers.of(argument);
    const isPassedOn =
      router.library === "" && opOf(router.origin) === Op.local && /app|router/i.test(nameOf(router.origin));
    if (routers.isServer(router) || isPassedOn)
      reader.link({ child: child(), parent: routers.keyOf(router), prefix: router.prefix });
  };
  for (const call of reader.calls) {
    // An extension method is passed its receiver.
    const isExtension = extensions.some((start) => call.name.startsWith(start));
    const receiver = isExtension && !reader.claimed.has(call.expr) && receiverOf(call);
    if (receiver) pass(receiver, () => `#${call.name}`);
    if (
      reader.claimed.has(call.expr) ||
      !isCall(call) ||
      !unit.expressions.items(call.expr).some((item) => mayBeRouter(unit, item))
    )
      continue;
    const callee = terms.of(calleeOf(call));
    const symbol = callee.ref?.unit.symbols[callee.ref.symbol];
    if (symbol?.abstract) for (const argument of positionalOf(call)) pass(argument, () => `#${call.name}`);
    else if (opOf(callee) === Op.function) passToParameters(call, callee);
    else if (symbol && callee.expr === 0) passToType(call);
  }

  function passToParameters(call: Call, callee: At): void {
    for (const [position, expr] of callee.unit.expressions.callable(callee.expr).parameters.entries()) {
      const parameter = { unit: callee.unit, expr };
      const argument = terms.argument(call, [position, nameOf(parameter)]);
      if (argument) pass(argument, () => reader.keyOf(parameter));
    }
  }

  function passToType(call: Call): void {
    const type = typeOf(program, unit, calleeOf(call).expr);
    const members = (name: string) => memberOf(program, unit, type, name).refs;
    for (const item of itemsOf(call).filter((one) => opOf(one) === Op.named))
      for (const ref of members(nameOf(item))) pass(firstOf(item), () => reader.keyOf({ unit, expr: 0, ref }));
    for (const ref of (unit.semantics.constructors ?? []).flatMap(members)) {
      program.consult(ref);
      const made = { unit: ref.unit, expr: ref.unit.symbols[ref.symbol]!.value ?? 0 };
      if (opOf(made) === Op.function) passToParameters(call, made);
    }
  }
}
