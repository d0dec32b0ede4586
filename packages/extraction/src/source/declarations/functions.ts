import { CALL_SIGNATURE, type Expr, Gives, Modifier, Op, Use } from "@fovea/model";
import { areForOtherBuilds } from "../conditions.ts";
import { bindEnclosingType } from "../reading.ts";
import type { Site } from "../sites.ts";
import { Kind, type Span, Trait } from "../tokens/tokens.ts";
import type { Container } from "./definitions.ts";
import { bindLocal, declareParameter } from "./parameter-bindings.ts";
import { callableRecord, parametersIn } from "./parameters.ts";
import type { Walk } from "./walk.ts";

/** More returns than this add nothing to what a function is known to give. */
const MAX_RETURNS = 4;

export function declareFunction(walk: Walk, site: Site): void {
  completeParts(walk, site);
  const { reading, definitions, types } = walk;
  const { tokens, table, syntax } = reading;
  const { rule, parts } = site;
  const row = table.add(Op.function, site.start);
  const owner = walk.memberOf(site.start);
  const symbol = walk.namedBy.get(site) ?? defineFunction(walk, site, row, owner);
  if (!(parts.name || rule.name) || rule.property) {
    reading.exprAt[site.start] = row;
    reading.endAt[site.start] = site.end;
  }
  if (reading.has("receiver-lambda") && tokens.text(site.start) === "{") reading.lambdas.push({ row, span: site });
  if (parts.alias) reading.take(parts.alias);

  const container = walk.enter(site, "function", symbol);
  const typeParameters = walk.typeParameters(site);
  const parameters = parts.params ? parametersIn(reading, parts.params) : [];
  if (parts.params) definitions.noteParameters(symbol, parts.params, parameters, parts.type !== undefined);
  if (parts.body && tokens.partners[parts.body.start] === parts.body.start + 1 && !reading.symbols[symbol]?.overloads)
    definitions.modify(symbol, Modifier.empty);
  const writtenFor = parts.receiver ? declareReceiver(walk, site, parts.receiver, symbol) : 0;
  let extended = reading.semantics.extensions === "scoped" ? writtenFor : 0;
  // `void IJob.Run()` is a method of the class around it.
  if (parts.receiver && reading.semantics.extensions !== "parameter") bindEnclosingType(reading, site, writtenFor);
  else if (!owner && (rule.ownSelf || (rule.property && syntax.self))) {
    const object = objectAround(walk, site, symbol);
    if (object || !walk.namedBy.has(site)) bindEnclosingType(reading, site, object);
  }

  const first = parameters.at(0)?.pattern;
  if (first && tokens.has(first.end - 1, Trait.self)) {
    parameters.shift();
    definitions.modify(symbol, Modifier.takesSelf);
  } else if (first && reading.semantics.extensions === "parameter" && tokens.has(parameters[0]!.start, Trait.self)) {
    const receiver = parameters.shift()!;
    extended = declareReceiver(walk, site, { start: receiver.type, end: first.start }, symbol);
    declareParameter(walk, site, receiver, 0, undefined);
  } else if (
    first &&
    syntax.explicitSelf &&
    owner &&
    parts.name &&
    !parameters[0]!.rest &&
    !definitions.isMarked(symbol, syntax.statics)
  ) {
    const isClass =
      syntax.classReceivers?.includes(tokens.text(first.start)) || definitions.isMarked(symbol, syntax.classReceivers);
    bindLocal(walk, site, first, isClass ? owner.type! : table.add(Op.self, first.start, owner.type));
    parameters.shift();
    if (!isClass) definitions.modify(symbol, Modifier.takesSelf);
  }
  const rows = parameters.map((parameter, position) =>
    declareParameter(walk, site, parameter, table.add(Op.parameter, parameter.start, row, position), owner),
  );
  if (syntax.implicitParameter && !parts.params && tokens.text(site.start) === "{") {
    const inferred = table.add(Op.parameter, site.start, row, 0);
    const target = table.addNamed(Op.local, site.start, inferred, syntax.implicitParameter);
    reading.scopes.bind(syntax.implicitParameter, site, { op: Op.local, target, meaning: "value", from: site.start });
  }

  let returnType = 0;
  if (parts.type) {
    // A named constructor, `Shop.open()`, starts with its type.
    const limit = reading.isMemberOperator(parts.type.end) ? parts.type.end : undefined;
    reading.afterScopes.push(() => (returnType = types.read(parts.type!.start, limit)));
    // Results that have names are variables.
    if (reading.has("result-list") && tokens.text(parts.type.start) === "(")
      for (const result of parametersIn(reading, { start: parts.type.start, end: tokens.after(parts.type.start) }))
        declareParameter(walk, site, result, 0, undefined);
  }
  reading.afterChains.push(() => {
    if (parts.type && reading.has("target-typed-new")) constructResults(walk, site, container);
    const record = callableRecord(reading, {
      returnType,
      typeParameters,
      parameters,
      rows,
      receiver: extended,
      returned: returnedBy(walk, site, container),
      passedTo: reading.passedTo.get(row) ?? 0,
      endLine: tokens.lines[site.end - 1]!,
      gives: reading.semantics.typing ? whatBlockGives(walk, site, container) : Gives.unknown,
      isTrailing: reading.trailing.has(row),
    });
    table.setSecond(row, record);
  });
}

/** For a method of an object literal: a row for the type of that object. Otherwise 0. */
function objectAround({ reading }: Walk, site: Site, symbol: number): Expr {
  const { tokens, table, symbols, syntax, semantics } = reading;
  const open = tokens.enclosing[site.start]!;
  if (!semantics.prototypes || symbols[symbol]?.kind !== "method" || tokens.text(open) !== "{") return 0;
  // The accessors in a property's description belong to another object.
  if (syntax.getters?.includes(symbols[symbol].name)) return 0;
  const type = table.add(Op.typeOf, site.start);
  reading.lastOfAll.push(() => table.setFirst(type, reading.objectAt.get(open) ?? 0));
  return type;
}

/** Supplies the parts that a grammar has no node for: the receiver in `Shop::open`, and the brackets after a name. */
function completeParts(walk: Walk, site: Site): void {
  const { tokens } = walk.reading;
  const named = walk.nameOf(site);
  if (!named) return;
  const { parts } = site;
  const { name, generics, params } = parts;
  if (name && named.nameToken > name.start + 1 && walk.reading.isMemberOperator(named.nameToken - 1))
    parts.receiver = { start: name.start, end: named.nameToken - 1 };
  let open = Math.max(name?.end ?? named.nameToken + 1, generics?.end ?? 0);
  if (!params && tokens.text(open) === "?") open++;
  if (!params && tokens.text(open) === "(" && open < site.end) parts.params = { start: open, end: tokens.after(open) };
}

function defineFunction(walk: Walk, site: Site, row: Expr, owner: Container | undefined): number {
  const { reading, definitions } = walk;
  const { symbols, syntax } = reading;
  const { rule, parts } = site;
  const isCallSignature = rule.abstract && !parts.name && !rule.name;
  const named = isCallSignature ? { name: CALL_SIGNATURE, nameToken: site.start } : walk.nameOf(site);
  if (!named) return -1;
  // A signature in an anonymous type defines nothing that could be looked up.
  if (rule.abstract && !owner) {
    // A prototype has to change with its function, so it counts as a use.
    if (rule.exported) reading.afterScopes.push(() => reading.reference(named.nameToken, Use.value));
    reading.taken[named.nameToken] = 1;
    return -1;
  }

  const previous = definitions.find(owner?.symbol ?? reading.owners[site.start]!, named.name);
  const follows =
    previous !== undefined && symbols.findLastIndex(({ parent }) => parent === symbols[previous]!.parent) === previous;
  if (
    follows &&
    !areForOtherBuilds(reading.conditions, symbols[previous]!.line, reading.tokens.lines[named.nameToken]!) &&
    (reading.semantics.clauses || !reading.semantics.overloads) &&
    !parts.receiver &&
    (reading.semantics.clauses || !owner?.extension) &&
    (symbols[previous]!.kind === "method" ||
      symbols[previous]!.kind === "function" ||
      !reading.semantics.separateCallables) &&
    (symbols[previous]!.owner !== undefined) === !!(rule.static || owner?.static || owner?.extension) &&
    !!symbols[previous]!.static === walk.isStatic(site) &&
    (owner || !rule.property) &&
    !walk.container?.inFunction
  ) {
    definitions.extend(previous, site, named.nameToken, row);
    if (parts.body) symbols[previous]!.abstract = undefined;
    return previous;
  }
  const kind = owner || rule.property ? "method" : "function";
  const isConstructor = owner !== undefined && symbols[owner.symbol]?.name === named.name;
  const isInScope = !isConstructor && (!parts.receiver || reading.semantics.extensions === "scoped");
  const meaning = reading.semantics.separateCallables ? "call" : "value";
  // A body with no mark at its start is known only by its last statement.
  const headerEnd = reading.pack.lexicon.blockEnd ? (parts.params?.end ?? parts.name?.end) : undefined;
  const index = walk.define(
    site,
    { kind, name: named.name, nameToken: named.nameToken, body: parts.body?.start ?? headerEnd },
    isInScope ? meaning : undefined,
  );
  if (parts.name) reading.take({ start: named.nameToken, end: Math.min(parts.name.end, named.nameToken + 3) });
  const symbol = symbols[index]!;
  symbol.value = row;
  const inInterface = owner !== undefined && symbols[owner.symbol]?.kind === "interface";
  if (rule.abstract || (inInterface && !parts.body) || definitions.isMarked(index, syntax.abstracts))
    symbol.abstract = true;
  if (definitions.isMarked(index, syntax.getters)) symbol.getter = true;
  if (reading.tokens.text(named.nameToken + 1) === "?") symbol.optional = true;
  return index;
}

/** `func (s *Store) …`, `Store.prototype.get = …`, `fun Store.get()`. Gives a row for the type. */
export function declareReceiver(walk: Walk, site: Site, receiver: Span, index: number): Expr {
  const { reading, types } = walk;
  const { tokens, table } = reading;
  const [parameter] = tokens.text(receiver.start) === "(" ? parametersIn(reading, receiver) : [];
  let name = parameter?.type ?? receiver.start;
  const type = table.add(Op.local, name);
  // A lone name may be followed by a dot, which is no part of it.
  const isLone = receiver.end === receiver.start + 1;
  reading.afterScopes.push(() => {
    const written = isLone
      ? reading.reference(receiver.start, Use.type)
      : types.read(parameter?.type ?? receiver.start, receiver.end);
    table.setFirst(type, written);
    // A table that is given functions serves as a class.
    const holder = table.op(written) === Op.symbol ? reading.symbols[table.first(written)]! : undefined;
    if (holder?.kind === "decl" && !reading.semantics.prototypes) holder.kind = "class";
  });
  // `(m *Cache[K, V])` declares its type parameters anew.
  if (parameter && tokens.text(parameter.end - 1) === "]")
    for (const { start } of tokens.split(tokens.inside(tokens.partners[parameter.end - 1]!))) {
      const target = table.addNamed(Op.typeParameter, start, 0, tokens.text(start));
      reading.scopes.bind(tokens.text(start), site, { op: Op.local, target, meaning: "type", from: -1 });
    }
  if (parameter?.pattern) bindLocal(walk, site, parameter.pattern, table.add(Op.self, name, type));
  while (name < receiver.end - 1 && !tokens.is(name, Kind.name)) name++;
  while (name + 2 < receiver.end && reading.isMemberOperator(name + 1)) name += 2;
  const symbol = reading.symbols[index];
  if (symbol) symbol.owner = type;
  if (symbol?.kind === "function") symbol.kind = "method";
  if (symbol && reading.semantics.extensions !== "scoped") symbol.ownerName = tokens.text(name);
  return type;
}

function whatBlockGives(
  { reading: { tokens }, returns }: Walk,
  { start, parts: { body } }: Site,
  container: Container,
): Gives {
  // It gives a task, or nothing, as is wanted.
  if (tokens.text(start) === "async") return Gives.unknown;
  if (!body || tokens.text(body.start) !== "{") return Gives.unknown;
  if (returns.get(container)?.some((at) => tokens.text(at + 1) !== ";")) return Gives.value;
  // A block that ends by throwing fits any result.
  return tokens.find("throw", tokens.inside(body.start)) < 0 ? Gives.nothing : Gives.unknown;
}

/** `return new(…)` constructs the type that the function declares. */
function constructResults({ reading, values, returns }: Walk, { parts }: Site, container: Container): void {
  const { tokens, table } = reading;
  const name = parts.type!.start;
  // The arguments of a generic type, or the rest of a path, would have to be read again.
  if (!tokens.is(name, Kind.name) || ["<", ".", "["].includes(tokens.text(name + 1))) return;
  for (const before of [...(returns.get(container) ?? []), parts.body?.start ?? -1]) {
    const at = before + 1;
    if (tokens.text(at) !== "new" || tokens.text(at + 1) !== "(" || tokens.text(before) === "{") continue;
    const type = reading.reference(at, Use.type, tokens.text(name));
    table.markCalled(type);
    reading.exprAt[at] = table.addListed(Op.construct, at, type, values.readItems(tokens.inside(at + 1)));
    reading.endAt[at] = tokens.after(at + 1);
  }
}

function returnedBy({ reading, values, returns }: Walk, site: Site, container: Container): Expr {
  const { tokens, table } = reading;
  const { body, name, value } = site.parts;
  if (value && tokens.text(value.start) !== "return") return values.read(value.start);
  if (body && ["=", "=>"].includes(tokens.text(body.start))) return values.read(body.start + 1);
  if (body && name && tokens.text(body.start - 1) === "=" && tokens.text(body.start) !== "{")
    return values.read(body.start);
  if (body && !name && !reading.pack.lexicon.blockEnd && tokens.text(body.start) !== "{" && body.start > site.start)
    return values.read(body.start);
  if (body && !name && reading.has("block-values")) return values.read(body.start);
  if (!returns.has(container)) return 0;
  const starts = returns
    .get(container)!
    .filter((at) => !tokens.startsLine(at + 1))
    .slice(-MAX_RETURNS);
  const results = starts.map((at) => values.readSeveral(at + 1)).filter((value) => value !== 0);
  return results.length > 1 ? table.addListed(Op.either, site.start, 0, results) : (results[0] ?? 0);
}
