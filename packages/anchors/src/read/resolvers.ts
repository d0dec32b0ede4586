import { Op } from "@fovea/model";
import { RESOLVER_NAMES } from "@fovea/rules";
import type { Handler } from "../notes.ts";
import type { Reader } from "./reader.ts";
import { calleeOf, firstOf, itemsOf, nameOf, opOf } from "./terms.ts";

const { roots: ROOTS, byOwner, byRoot } = RESOLVER_NAMES;

/** GraphQL resolvers: a map such as `{ Query: { user } }`, decorated methods, and the methods of a type that is named for its root. */
export function readResolvers(reader: Reader): void {
  const { unit, terms, notes } = reader;
  const x = unit.expressions;
  const note = (root: string, field: string, line: number, symbol: number, handler: Handler | undefined): unknown =>
    handler &&
    notes.sites.push({
      id: `GRAPHQL ${root.toUpperCase()} ${field}`,
      kind: "graphql",
      role: "serves",
      line,
      symbol,
      rule: "resolver",
      ...handler,
    });

  for (const [symbol, { ownerName, name, line }] of unit.family === byOwner.family ? unit.symbols.entries() : []) {
    const root = byOwner.owner.exec(ownerName ?? "")?.[1];
    if (root && /^[A-Z]/.test(name))
      note(root, name[0]!.toLowerCase() + name.slice(1), line, symbol, reader.address({ unit, symbol }));
  }
  if (unit.family !== byRoot.family || !ROOTS.some((root) => unit.facts.expressions.strings.includes(root))) return;
  for (const call of reader.calls)
    if (
      call.decorated !== undefined &&
      ROOTS.includes(call.name) &&
      terms.libraryOf(calleeOf(call)).includes("graphql")
    ) {
      const [symbol, renamed] = [call.decorated, terms.argument(call, ["name", 0])];
      const field =
        renamed && opOf(renamed) === Op.string
          ? renamed.unit.expressions.text(renamed.expr)
          : unit.symbols[symbol]!.name;
      note(call.name, field, x.line(call.expr), symbol, reader.address({ unit, symbol }));
    }
  for (let expr = 1; expr < x.count; expr++) {
    const fields = x.op(expr) === Op.named && ROOTS.includes(x.text(expr)) ? terms.of({ unit, expr }) : undefined;
    for (const field of fields && opOf(fields) === Op.object ? itemsOf(fields) : []) {
      const value = terms.of(firstOf(field));
      const handler = reader.handlerOf(opOf(value) === Op.object ? terms.entry(value, "subscribe") : firstOf(field));
      if (opOf(field) === Op.named)
        note(x.text(expr), nameOf(field), x.line(field.unit === unit ? field.expr : expr), x.owner(expr), handler);
    }
  }
}
