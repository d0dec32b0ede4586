import { type Expr, Op } from "@fovea/model";
import type { Site } from "../sites.ts";
import { Kind, type Span } from "../tokens/tokens.ts";
import type { Container } from "./definitions.ts";
import type { Parameter } from "./parameters.ts";
import { bindPattern } from "./patterns.ts";
import type { Walk } from "./walk.ts";

/** Binds a parameter, and gives its row. `inferred` is its value where no type is written. */
export function declareParameter(
  walk: Walk,
  site: Site,
  parameter: Parameter,
  inferred: Expr,
  owner: Container | undefined,
): Expr {
  const { reading, types, values } = walk;
  const { tokens, table } = reading;
  const { pattern, type, value, start } = parameter;
  const isSimple = pattern !== undefined && tokens.is(pattern.end - 1, Kind.name);
  // `label name: T` is passed by its label, and binds its last word.
  const words = isSimple && tokens.is(pattern.end - 2, Kind.name) && pattern.end - 2 >= pattern.start;
  const row = table.addNamed(Op.local, start, inferred, isSimple ? tokens.text(pattern.end - (words ? 2 : 1)) : "");
  if (type >= 0)
    reading.afterScopes.push(() => {
      const isElement = parameter.rest && !reading.syntax.restTypeIsList;
      const declared = isElement ? table.add(Op.listOf, start, types.read(type)) : types.read(type);
      table.setFirst(row, table.add(Op.typed, start, declared));
    });
  if (type >= 0 && value >= 0 && walk.anonymous.has(value))
    reading.afterChains.push(() => table.setSecond(table.first(row), reading.exprAt[value]!));
  else if (type < 0 && value >= 0)
    reading.afterChains.push(() =>
      table.setFirst(row, table.addListed(Op.either, start, 0, [inferred, values.read(value)].filter(Boolean))),
    );
  if (!pattern) return row;
  if (words) reading.take(pattern);
  const isClass = site.rule.fact !== "function";
  const isField = isSimple && owner && owner.symbol >= 0 && (parameter.field || (isClass && site.rule.property));
  if (!(isField && isClass)) bindLocal(walk, site, words ? { start: pattern.end - 1, end: pattern.end } : pattern, row);
  if (!isField) return row;

  const nameToken = pattern.end - 1;
  const definition = { kind: "field", name: reading.fieldName(nameToken), nameToken, span: parameter } as const;
  const field = walk.definitions.add({ ...definition, parent: owner.symbol, local: owner.inFunction });
  reading.symbols[field]!.value = row;
  if (isClass) reading.scopes.bind(definition.name, site, { op: Op.symbol, target: field, meaning: "value", from: -1 });
  return row;
}

export function bindLocal(walk: Walk, site: Site, pattern: Span, source: Expr): void {
  const { reading } = walk;
  const { tokens, table } = reading;
  // Defaults and annotations see the names outside the function.
  const from = reading.syntax.sequentialScopes
    ? (site.parts.body?.start ?? site.parts.params?.end ?? pattern.end)
    : site.start;
  bindPattern(walk, pattern, source, (token, value) => {
    const name = tokens.text(token);
    const target =
      value === source && table.op(source) === Op.local ? source : table.addNamed(Op.local, token, value, name);
    reading.taken[token] = 1;
    reading.scopes.bind(name, site, { op: Op.local, target, meaning: "value", from });
  });
}
