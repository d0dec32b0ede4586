import { type Expr, Modifier, Op, type SymbolFact, type SymbolKind } from "@fovea/model";
import { bindEnclosingType, type Draft } from "../reading.ts";
import { type Site, siteLike, variableParts } from "../sites.ts";
import { Kind, type Span, type Token, type Tokens, Trait } from "../tokens/tokens.ts";
import { bindSetterParameter } from "./accessors.ts";
import { declareReceiver } from "./functions.ts";
import { bindPattern } from "./patterns.ts";
import { declarePositionalFields } from "./types.ts";
import type { Walk } from "./walk.ts";

/** A variable, constant or field. At the top level, in a type, or when it holds a function, it is a symbol. */
export function declareVariable(walk: Walk, site: Site): void {
  const { reading } = walk;
  const { tokens } = reading;
  const { rule, parts } = site;
  if (rule.list) {
    for (const { start, end } of tokens.split(
      parts.pattern ? { start: parts.pattern.start, end: site.end } : tokens.inside(site.start),
    ))
      if (end === start + 1) declareName(walk, parts.pattern ? site : siteLike(site, { start, end }, parts), start);
    return;
  }
  const target = parts.pattern ?? parts.name ?? site;
  // An earlier, more particular rule has declared it.
  if (reading.taken[target.start] && !parts.type) return;
  if (
    parts.pattern &&
    (parts.pattern.end > parts.pattern.start + 1 || rule.from || rule.scope === "node" || rule.scope === "header")
  )
    return declarePattern(walk, site, parts.pattern);
  if (tokens.text(target.start) === "[") return;
  if (rule.local && tokens.text(site.end) === "=") return declareName(walk, withValueAfter(tokens, site), site.start);
  if (parts.type && reading.has("declarator-list")) return declareDeclarators(walk, site, target.end - 1);
  // `var a, b int` and `X, Y float64` give one type to several names.
  for (let at = target.end - 1; ; at += 2) {
    const isFirst = at === target.end - 1;
    declareName(
      walk,
      isFirst && !(parts.name && tokens.text(at + 1) === "," && at + 2 < site.end)
        ? site
        : siteLike(site, site, variableParts(parts.type)),
      at,
    );
    if (!parts.name || tokens.text(at + 1) !== "," || at + 2 >= site.end || !tokens.is(at + 2, Kind.name)) break;
  }
}

/** The grammar may have a node for the name in `if let name = value`, and none for the whole. */
function withValueAfter(tokens: Tokens, site: Site): Site {
  let end = tokens.after(site.end + 1);
  while (!tokens.startsLine(end) && ![",", "{", "else"].includes(tokens.text(end))) end = tokens.after(end);
  return siteLike(site, { start: site.start, end }, variableParts(undefined, { start: site.end + 1, end }));
}

/** `int a = 1, *b, c[2]`. */
function declareDeclarators(walk: Walk, site: Site, first: number): void {
  const { tokens } = walk.reading;
  if (tokens.text(first + 1) === "(") site.parts.value = { start: first + 1, end: tokens.after(first + 1) };
  declareName(walk, site, first);
  for (const piece of tokens.split({ start: first, end: site.end }, true).slice(1)) {
    let name = piece.start;
    while (["*", "**", "&"].includes(tokens.text(name))) name++;
    if (!tokens.is(name, Kind.name) || !["=", ",", ";", "["].includes(tokens.text(name + 1))) continue;
    const given = tokens.text(name + 1) === "=" ? { start: name + 2, end: piece.end } : undefined;
    declareName(walk, siteLike(site, site, variableParts(site.parts.type, given)), name);
  }
}

function declareName(walk: Walk, site: Site, nameToken: Token): void {
  const { reading, container } = walk;
  const { tokens, symbols } = reading;
  const { rule, parts } = site;
  if (rule.local) return declarePattern(walk, site, { start: nameToken, end: nameToken + 1 });
  const name = reading.fieldName(nameToken);
  const owner = walk.memberOf(site.start);
  const held =
    parts.value && !reading.semantics.separateCallables ? heldDefinition(walk, parts.value.start) : undefined;
  const isModule =
    parts.value && tokens.has(parts.value.start + Number(tokens.text(parts.value.start) === "await"), Trait.moduleCall);
  const block = walk.blockAround(site.start);
  const isTopLevel =
    !container?.inFunction && (container ? container.is === "module" : block === reading.file || rule.exported);
  const parent = owner?.symbol ?? reading.owners[site.start]!;
  const isRepeat = (owner || isTopLevel) && !owner?.extension && isDefined(walk, parent, name, walk.isStatic(site));
  const isGlobal = isTopLevel && (rule.exported || !(isModule || rule.property));
  const isSymbol = name !== "_" && (owner || held || isGlobal);

  // A type and a value may share a name, but a second assignment defines nothing new.
  if (isRepeat && (owner || rule.scope === "function")) return void (reading.taken[nameToken] = 1);
  if (!isSymbol)
    return rule.property && !rule.exported
      ? void (reading.taken[nameToken] = 1)
      : declarePattern(walk, site, { start: nameToken, end: nameToken + 1 });

  const isMember = owner !== undefined || (rule.property && !rule.exported);
  let kind: SymbolKind = owner ? "field" : "decl";
  if (held?.rule.fact === "class") kind = "class";
  else if (held) kind = isMember ? "method" : "function";
  const index = walk.define(
    site,
    { kind, name, nameToken, body: held?.parts.body?.start },
    kind === "class" ? "both" : "value",
  );
  if (held) walk.namedBy.set(held, index);
  if (held && (parts.type || held.start !== parts.value!.start))
    walk.definitions.modify(index, Modifier.otherArguments);
  const symbol = symbols[index]!;
  if (parts.params) declarePositionalFields(walk, symbol, parts.params);
  if (parts.body && reading.semantics.positionalFields)
    reading.afterScopes.push(() => {
      const fields = reading.table.add(Op.typed, nameToken, walk.types.read(parts.body!.start));
      symbol.value = reading.table.addListed(Op.list, nameToken, 0, [fields]);
    });
  if (rule.reads) symbol.value = reading.table.addNamed(Op.free, nameToken, 0, rule.reads + name);
  if (parts.receiver) bindEnclosingType(reading, site, declareReceiver(walk, site, parts.receiver, index));
  if (parts.generics) symbol.typeParameters = walk.typeParameters(site);
  bindSetterParameter(walk, site, index, nameToken);
  if (rule.abstract && owner) symbol.abstract = true;
  if (tokens.text(nameToken + 1) === "?") symbol.optional = true;
  fillSymbol(walk, site, symbol);
}

function isDefined({ definitions, reading }: Walk, parent: number, name: string, isStatic: boolean): boolean {
  const index = definitions.find(parent, name);
  const earlier = index === undefined ? undefined : reading.symbols[index];
  return (
    earlier !== undefined &&
    !!earlier.static === isStatic &&
    !(reading.semantics.implicitSelf && earlier.kind === "method") &&
    !(reading.semantics.separateCallables && earlier.kind !== "field")
  );
}

/** The function or class that a value is, alone or in a wrapper such as `memo(…)`. */
export function heldDefinition({ reading, anonymous }: Walk, start: Token): Site | undefined {
  const { tokens, syntax } = reading;
  let at = start;
  while (!anonymous.has(at) && tokens.is(at, Kind.name)) {
    if (tokens.text(at + 1) === ".") at += 2;
    else if (tokens.text(at + 1) === "(" && syntax.functionWrappers?.includes(tokens.text(at))) at += 2;
    else return undefined;
  }
  const site = anonymous.get(at);
  // `func() T { … }()` holds the result.
  return site && tokens.text(site.end) === "(" && tokens.isTight(site.end) ? undefined : site;
}

/** A variable's value. `Item a(…)` and `Item a = new(…)` construct the declared type. */
function initialValue({ reading, types, values }: Walk, { type, value }: Site["parts"]): Expr {
  const { tokens, table } = reading;
  const start = value!.start;
  if (tokens.text(start - 1) === "by" && reading.semantics.typing?.delegates) {
    reading.taken[start - 1] = 1;
    return table.add(Op.delegated, start, values.read(start));
  }
  const isImplied = tokens.text(start) === "new" && reading.has("target-typed-new");
  const open = isImplied ? start + 1 : start;
  const isDirect = tokens.is(start - 1, Kind.name) && reading.has("direct-initialisation");
  if (!type || tokens.text(open) !== "(" || !(isImplied || isDirect)) return values.read(start);
  return table.addListed(Op.construct, start, types.read(type.start), values.readItems(tokens.inside(open)));
}

export function fillSymbol(walk: Walk, { parts }: Site, symbol: Draft<SymbolFact>): void {
  const { reading, types } = walk;
  if (parts.type) reading.afterScopes.push(() => (symbol.type ??= types.read(parts.type!.start)));
  if (parts.value && symbol.kind !== "class")
    reading.afterChains.push(() => {
      const value = initialValue(walk, parts);
      if (value) symbol.value ??= value;
    });
}

function declarePattern(walk: Walk, site: Site, pattern: Span): void {
  const { reading, types, values } = walk;
  const { tokens, table, syntax } = reading;
  const { rule, parts } = site;
  const isSimple = pattern.end === pattern.start + 1;
  const whole = table.addNamed(Op.local, pattern.start, 0, isSimple ? tokens.text(pattern.start) : "");
  let type: Expr = 0;
  if (parts.type) reading.afterScopes.push(() => (type = types.read(parts.type!.start)));
  const isFilled = reading.has("reference-argument") && tokens.text(site.start - 1) === "out";
  const filled = isFilled ? table.add(Op.wanted, site.start) : 0;
  if (isFilled) {
    reading.exprAt[site.start - 1] = tokens.text(site.start) === "var" ? filled : whole;
    reading.endAt[site.start - 1] = pattern.end;
  }
  reading.afterChains.push(() => {
    let value: Expr = filled;
    if (parts.value) value = isSimple ? initialValue(walk, parts) : values.readSeveral(parts.value.start);
    if (rule.from === "entered") value = table.add(Op.entered, site.start, values.read(site.start));
    else if (rule.from === "matched") value = matchedValue(walk, site);
    else if (rule.from === "element") value = table.add(Op.element, site.start, value);
    else if (rule.from === "entry")
      value = isSimple ? 0 : table.addListed(Op.list, site.start, 0, [0, table.add(Op.index, site.start, value)]);
    table.setFirst(whole, type ? table.add(Op.typed, site.start, type, value) : value);
  });

  const scope = scopeOf(walk, site);
  const isHeader = rule.from === "element" || rule.from === "entry" || rule.scope === "node";
  let afterValue = site.end;
  if (isHeader) afterValue = parts.value ? Math.min(parts.value.end, endOfHeader(walk, parts.value)) : pattern.end;
  const from = syntax.sequentialScopes && rule.scope !== "bracket" ? afterValue : scope.start;
  const definesNames =
    scope === reading.file &&
    !rule.from &&
    !rule.local &&
    !isSimple &&
    !(parts.value && syntax.moduleCalls?.some((word) => tokens.find(word, parts.value!) >= 0));
  bindPattern(walk, pattern, whole, (token, value) => {
    const name = tokens.text(token);
    if (reading.taken[token] && tokens.text(tokens.enclosing[token]!) !== "{") return;
    if (definesNames && name !== "_" && walk.definitions.find(-1, name) === undefined) {
      reading.symbols[walk.define(site, { kind: "decl", name, nameToken: token }, "value")]!.value = value;
      return;
    }
    const target = value === whole ? whole : table.addNamed(Op.local, token, value, name);
    reading.taken[token] = 1;
    const binding = { op: Op.local, target, meaning: "value", from, hoisted: rule.scope === "function" } as const;
    if (rule.scope !== "bracket" || !parts.value) return reading.scopes.bind(name, scope, binding);
    // What a comprehension runs over is outside its variable's scope.
    reading.scopes.bind(name, { start: scope.start, end: parts.value.start }, binding);
    reading.scopes.bind(name, { start: site.end, end: scope.end }, binding);
  });
}

/** What the `match` around an arm tests. */
function matchedValue({ reading: { tokens }, values, subjects }: Walk, arm: Site): Expr {
  const open = tokens.enclosing[arm.start]!;
  if (!subjects.has(open)) {
    let at = open - 1;
    while (at > 0 && tokens.text(at) !== "match" && !tokens.is(at, Kind.open))
      at = (tokens.is(at, Kind.close) ? tokens.partners[at]! : at) - 1;
    subjects.set(open, tokens.text(at) === "match" ? values.read(at + 1) : 0);
  }
  return subjects.get(open)!;
}

/** Where the value in the header of a loop or condition gives way to its body. */
function endOfHeader({ reading: { tokens } }: Walk, value: Span): Token {
  let at = tokens.after(value.start);
  while (at < value.end && ![";", ":"].includes(tokens.text(at)) && !(tokens.text(at) === "{" && !tokens.isTight(at)))
    at = tokens.after(at);
  return at;
}

function scopeOf(walk: Walk, site: Site): Span {
  const { tokens, file } = walk.reading;
  const bracket = tokens.enclosing[site.start]!;
  switch (site.rule.scope) {
    case "node":
      return site;
    case "function":
      return walk.container ?? file;
    case "bracket":
      return bracket < 0 ? site : { start: bracket, end: tokens.after(bracket) };
    default:
      return walk.blockAround(site.start);
  }
}
