import { type Expr, Modifier, Op, type SymbolFact, type SymbolKind } from "@fovea/model";
import { bindEnclosingType, type Draft, type Reading } from "../reading.ts";
import type { Site } from "../sites.ts";
import { Kind, type Span } from "../tokens/tokens.ts";
import { declareParameter } from "./parameter-bindings.ts";
import { callableRecord, parametersIn } from "./parameters.ts";
import type { Walk } from "./walk.ts";

export const dotted = (path: string): string => path.replace(/\\|::/g, ".").replace(/^\.|\s/g, "");

/** A class, interface, alias, enum or module. */
export function declareType(walk: Walk, site: Site, fact: SymbolKind): void {
  const { reading, types } = walk;
  const { tokens, symbols, table } = reading;
  const { rule, parts, start, end } = site;
  if (rule.extent === "body") return declareInstance(walk, site);
  const named = walk.nameOf(site);
  // `typedef struct Item Item` makes no second type.
  if (named && parts.type && parts.type.start < named.nameToken && tokens.find(named.name, parts.type) >= 0)
    return void (reading.taken[named.nameToken] = 1);
  const isQualified = !!named && named.nameToken > parts.name!.start && reading.isMemberOperator(named.nameToken - 1);
  const meaning = fact === "interface" || (parts.type && !parts.params) ? "type" : "both";
  const definition = named && {
    kind: rule.symbol ?? fact,
    name: named.name,
    nameToken: named.nameToken,
    body: parts.body?.start,
  };
  const index =
    walk.namedBy.get(site) ?? (definition ? walk.define(site, definition, isQualified ? undefined : meaning) : -1);
  const symbol = symbols[index];
  if (parts.name) reading.take(parts.name);
  if (isQualified) {
    const qualifier = tokens.texts.slice(parts.name!.start, named.nameToken - 1).join("");
    symbol!.value = table.addNamed(Op.string, start, 0, dotted(qualifier));
  }

  if (symbol && rule.transparent) return void reading.owners.fill(symbol.parent, parts.name!.end, end);

  const type = symbol ? reading.symbolRow(index, start) : 0;
  if (!parts.type) bindEnclosingType(reading, site, type);
  if (fact === "module") return void walk.enter(site, "module", index, { static: rule.static });
  [reading.exprAt[start], reading.endAt[start]] = tokens.is(start, Kind.name) ? [0, 0] : [type, end];
  const container = walk.enter(site, "type", index, { type });
  const typeParameters = walk.typeParameters(site);
  if (symbol && rule.abstract) return declareFunctionType(walk, site, symbol, typeParameters);
  if (symbol && parts.params && reading.semantics.positionalFields) declarePositionalFields(walk, symbol, parts.params);
  else if (parts.params) {
    const parameters = parametersIn(reading, constructorList(reading, parts.params));
    const rows = parameters.map((parameter) => declareParameter(walk, site, parameter, 0, container));
    const record = callableRecord(reading, { returnType: 0, parameters, rows });
    if (symbol) symbol.primaryConstructor = table.add(Op.function, parts.params.start, 0, record);
  }
  if (!symbol) return;
  if (parts.type && tokens.text(parts.type.start - 1) === "=") walk.definitions.modify(index, Modifier.alias);
  if (typeParameters.length > 0) symbol.typeParameters = typeParameters;
  if (walk.definitions.isMarked(index, ["abstract"])) symbol.abstract = true;
  reading.afterScopes.push(() => {
    if (parts.type) symbol.type = types.read(parts.type.start);
    const bases = [basesOf(reading, site), parts.interfaces].flatMap((list) => (list ? types.readAll(list) : []));
    if (bases.length > 0) symbol.bases = bases;
  });
}

/** `delegate R Name(A a)` is another name for a function type. */
function declareFunctionType(walk: Walk, site: Site, symbol: Draft<SymbolFact>, typeParameters: Expr[]): void {
  const { reading, types } = walk;
  const { type, params } = site.parts;
  if (typeParameters.length > 0) symbol.typeParameters = typeParameters;
  const parameters = params ? parametersIn(reading, params) : [];
  const rows = parameters.map((parameter) => declareParameter(walk, site, parameter, 0, undefined));
  reading.afterScopes.push(() => {
    const record = callableRecord(reading, { returnType: type ? types.read(type.start) : 0, parameters, rows });
    symbol.type = reading.table.add(Op.function, site.start, 0, record);
  });
}

/** The value of `struct Pair(A, B)`, or of such a variant, is the list of its fields. */
export function declarePositionalFields({ reading, types }: Walk, symbol: Draft<SymbolFact>, { start }: Span): void {
  const { tokens, table } = reading;
  reading.afterScopes.push(() => {
    const fields = tokens.split(tokens.inside(start), true).map((field) => {
      // `pub(crate) T`
      const isRestricted =
        reading.isModifier(field.start) && tokens.text(field.start + 1) === "(" && tokens.isTight(field.start + 1);
      return table.add(Op.typed, field.start, types.read(isRestricted ? tokens.after(field.start + 1) : field.start));
    });
    symbol.value = table.addListed(Op.list, start, 0, fields);
  });
}

/** The brackets of `@Inject private constructor(…)`. */
function constructorList(reading: Reading, { start }: Span): Span {
  const { tokens } = reading;
  while (tokens.text(start) === "@" || reading.isModifier(start)) {
    reading.taken[start] = 1;
    start = tokens.text(start) === "@" ? reading.afterAnnotation(start) : start + 1;
  }
  return { start, end: tokens.after(start) };
}

/** Some grammars have no node for the whole list, so that the part is only its first item. */
function basesOf({ tokens }: Reading, { parts: { bases, body }, end }: Site): Span | undefined {
  return bases && tokens.text(bases.end) === "," ? { start: bases.start, end: body?.start ?? end } : bases;
}

/** The body of `new Task() { … }` or `object : Task { … }`. It has no symbol, and stands for what it extends. */
function declareInstance(walk: Walk, site: Site): void {
  const { reading } = walk;
  const { table } = reading;
  const type = table.add(Op.local, site.start);
  // The body of an enum's constant extends the enum.
  const outer = walk.nearest("type")?.type ?? 0;
  reading.instanceBodies.add(site.start);
  const { bases } = site.parts;
  // `object : Task { … }` is a value by itself.
  if (bases && reading.tokens.text(bases.start - 1) === ":") {
    reading.exprAt[bases.start - 2] = table.add(Op.typed, bases.start, type);
    reading.endAt[bases.start - 2] = site.end;
  }
  bindEnclosingType(reading, site, type);
  walk.enter(site, "type", -1, { type, contract: type });
  reading.afterChains.push(() => {
    let base = site.parts.bases ? reading.exprAt[site.parts.bases.start]! : 0;
    if (site.rule.property) base = outer;
    // The chain may go on after the body, and the type is what its first call names.
    for (
      let link = base;
      [Op.call, Op.construct, Op.member, Op.generic].includes(table.op(link) as never);
      link = table.first(link)
    )
      if (table.op(link) === Op.call || table.op(link) === Op.construct) base = table.first(link);
    table.setFirst(type, base);
  });
}

/** `impl Trait for Type { … }`, `extension Type: Protocol { … }`. */
export function declareExtension(walk: Walk, site: Site): void {
  const { reading, types } = walk;
  const { tokens, table } = reading;
  const typeSpan = site.parts.type;
  const bases = basesOf(reading, site);
  const outer = walk.memberOf(site.start);
  if (!typeSpan) {
    if (site.parts.name) reading.take(site.parts.name);
    if (outer) walk.enter(site, "type", outer.symbol, { ...outer, static: site.rule.static });
    return;
  }
  let typeName = "";
  for (let at = typeSpan.start; at < typeSpan.end && tokens.text(at) !== "<"; at = tokens.after(at))
    if (tokens.is(at, Kind.name)) typeName = tokens.text(at);
  // In `(Tree a)` the type's arguments follow it.
  if (reading.has("juxtaposition"))
    typeName = tokens.texts.slice(typeSpan.start, typeSpan.end).find((text) => /^[A-Z]/.test(text)) ?? typeName;
  const type = table.add(Op.local, site.start);
  const contract = bases ? table.add(Op.local, site.start) : 0;
  bindEnclosingType(reading, site, type);
  walk.typeParameters(site);
  walk.enter(site, "type", -1, {
    type,
    extension: { typeName, contract, transparent: !!site.rule.transparent },
  });
  reading.afterScopes.push(() => {
    table.setFirst(type, types.read(typeSpan.start));
    const all = bases ? types.readAll(bases) : [];
    if (all[0]) table.setFirst(contract, all[0]);
    for (const base of all) reading.conformances.push({ type, typeName, base, line: tokens.lines[site.start]! });
  });
}

/** A base written among the members. An embedded struct is a field too, named after its type. */
export function declareBase(walk: Walk, site: Site): void {
  const { reading, types } = walk;
  const { tokens, symbols } = reading;
  // What a block in an open module's body includes, as `included do` does, is there for what includes the module.
  const around = reading.semantics.openTypes && walk.container?.symbol === -1 ? walk.container.parent : undefined;
  const isMixedIn = around && symbols[around.symbol]?.kind === "module";
  const owner = walk.memberOf(site.start) ?? (isMixedIn ? around : undefined);
  const symbol = owner && symbols[owner.symbol];
  if (!symbol) return;
  const span = site.parts.type ?? site;
  let nameToken = span.start;
  while (reading.isMemberOperator(nameToken + 1)) nameToken += 2;
  const field = site.rule.property
    ? symbols[walk.define(site, { kind: "field", name: tokens.text(nameToken), nameToken }, "value")]
    : undefined;
  reading.afterScopes.push(() => {
    const bases: Expr[] = site.rule.list
      ? types.readAll({ start: span.start, end: site.end })
      : [types.read(span.start)];
    if (site.rule.static)
      for (const [index, base] of bases.entries()) bases[index] = reading.table.add(Op.typeOf, site.start, base);
    // What is mixed in hides what is inherited.
    symbol.bases = site.rule.list ? [...bases, ...(symbol.bases ?? [])] : [...(symbol.bases ?? []), ...bases];
    if (field) field.type = bases[0]!;
  });
}
