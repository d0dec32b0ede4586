import { type Expr, Op, Use } from "@fovea/model";
import { callableRecord, type Parameter, parametersIn } from "../declarations/parameters.ts";
import type { Reading } from "../reading.ts";
import { Kind, QUOTE, type Span, type Token, Trait } from "../tokens/tokens.ts";

const MAX_DEPTH = 24;
/** How many tokens a list of type arguments may span before `<` is taken for a comparison. */
const MAX_ARGUMENT_TOKENS = 200;
const PREFIXES = new Set(": -> | & && * ? ! ... <- ~ new chan asserts unique infer in out extends super".split(" "));
const UNION_AND_INTERSECTION = ["|", "&"];
const SUFFIXES = new Set(["?", "*", "!"]);
const IN_TYPE = new Set([".", "::", "<", ">", ",", "?", "*", "**", "[", "extends", "super"]);
/** No type in a cast or after `new` has more tokens than this. */
const MAX_TYPE_TOKENS = 40;
const ABSENT = new Set("null undefined void None nil".split(" "));
const NEVER_IN_TYPES = new Set("&& || ; == === != !== ?? <= - / % ! +=".split(" "));

/** Reads type annotations into rows, and counts the names in them as uses. */
export class TypeReader {
  readonly reading: Reading;
  readonly #read = new Map<Token, { readonly type: Expr; readonly end: Token }>();
  #depth = 0;
  /** A path stops here, where a receiver is followed by its member's name. */
  #limit = Infinity;
  /** The token after what was last read. */
  end: Token = 0;

  constructor(reading: Reading) {
    this.reading = reading;
  }

  read(start: Token, limit?: Token): Expr {
    if (limit !== undefined) {
      this.#limit = limit;
      const type = this.read(start);
      this.#limit = Infinity;
      return type;
    }
    let result = this.#read.get(start);
    if (!result) {
      this.end = start + 1;
      const type = ++this.#depth > MAX_DEPTH ? 0 : this.#union(start);
      this.#depth--;
      this.#read.set(start, (result = { type, end: Math.max(this.end, start + 1) }));
    }
    this.end = result.end;
    return result.type;
  }

  /** Every type in a list of bases or bounds, whatever words stand between them. */
  readAll(span: Span): Expr[] {
    const { tokens } = this.reading;
    const { start, end } = tokens.text(span.start) === "(" ? tokens.inside(span.start) : span;
    const types: Expr[] = [];
    for (let at = start; at < end;) {
      if (tokens.text(at) === "where") break;
      if (tokens.text(at + 1) === "=" || tokens.text(at) === "by") {
        this.reading.taken[at] = 1;
        const comma = tokens.find(",", { start: at, end });
        at = comma < 0 ? end : comma;
      } else if (tokens.is(at, Kind.name) && !this.reading.isModifier(at)) {
        types.push(this.readOne(at));
        at = Math.max(this.end, at + 1);
      } else at = tokens.after(at);
    }
    return types;
  }

  /** Counts the capitalised names in a span as uses of types, where the types themselves are not followed. */
  mentionAll({ start, end }: Span): void {
    const { tokens, taken } = this.reading;
    for (let at = start; at < end; at++)
      if (!taken[at] && tokens.is(at, Kind.name) && /^[A-Z]/.test(tokens.text(at))) this.readPath(at, Use.type);
    this.reading.take({ start, end });
  }

  /** The first token from here that no type could hold. Nothing is read. */
  skip(start: Token): Token {
    const { reading } = this;
    const { tokens } = reading;
    let at = start;
    while (
      at < start + MAX_TYPE_TOKENS &&
      (tokens.is(at, Kind.name) || IN_TYPE.has(tokens.text(at)) || reading.isModifier(at))
    )
      at = tokens.after(at);
    return at;
  }

  /** The `>` that closes type arguments opened here, or -1 if this `<` opens none. */
  closingAngle(open: Token): Token {
    const { tokens } = this.reading;
    for (let at = open, depth = 0, steps = 0; at < tokens.count && steps < MAX_ARGUMENT_TOKENS; steps++) {
      const text = tokens.texts[at]!;
      if (tokens.is(at, Kind.close) || NEVER_IN_TYPES.has(text) || this.reading.argumentEnds.has(at)) break;
      if (text === "<") depth++;
      else if (text === ">" && --depth === 0) return at;
      at = tokens.after(at);
    }
    return -1;
  }

  /** The types between an opening bracket or angle and its partner. */
  readArguments(open: Token, close: Token): Expr[] {
    const { tokens } = this.reading;
    const pieces = tokens
      .split({ start: open + 1, end: close }, true)
      .filter(({ start }) => tokens.text(start) !== "'");
    // `Item = T` and `label: T` give their type.
    const types = pieces.map(({ start }) => {
      const isLabelled = tokens.is(start, Kind.name) && ["=", ":"].includes(tokens.text(start + 1));
      if (isLabelled) this.reading.taken[start] = 1;
      return this.read(isLabelled ? start + 2 : start);
    });
    this.end = close + 1;
    return types;
  }

  #union(start: Token): Expr {
    const { tokens, table, syntax, forms } = this.reading;
    const choices = [this.readOne(start)];
    const joiners = syntax.typeJoiners ?? UNION_AND_INTERSECTION;
    while (joiners.includes(tokens.text(this.end))) choices.push(this.readOne(this.end + 1));
    for (const read of forms.typeOperator) {
      const type = read(this, choices[0]!);
      if (type !== undefined) return type;
    }
    const known = choices.filter((choice) => choice !== 0);
    return known.length > 1 ? table.addListed(Op.either, start, 0, known) : (known[0] ?? 0);
  }

  /** One type with its suffixes, and not those that are joined to it. */
  readOne(start: Token): Expr {
    const { tokens, forms } = this.reading;
    let type = this.#primary(start);
    for (
      let at = this.end;
      at < Math.min(tokens.count, this.#limit) && tokens.isTight(at);
      this.end = at = tokens.after(at)
    ) {
      const text = tokens.text(at);
      const suffix = forms.typeSuffix.find(({ on }) => on === text);
      if (suffix) type = suffix.read(this, type, at);
      else if (!SUFFIXES.has(text)) break;
    }
    return type;
  }

  #primary(start: Token): Expr {
    const { reading } = this;
    const { tokens, table, syntax, forms } = reading;
    const at = this.#afterPrefixes(start);
    const text = tokens.text(at);
    if (text === "@") return this.read(reading.afterAnnotation(at));
    this.end = at + 1;
    if (ABSENT.has(text)) return 0;
    for (const { on, read } of forms.type) {
      const type = on === text ? read(this, at) : undefined;
      if (type !== undefined) return type;
    }
    if (text === "<" && this.closingAngle(at) >= 0) return this.#primary(this.closingAngle(at) + 1);
    if (tokens.has(at, Trait.self) && !reading.isMemberOperator(at + 1)) return reading.enclosingType(at);
    if (syntax.functionTypes?.includes(text) && tokens.text(at + 1) === "(") return this.readFunctionType(at + 1);
    if (tokens.is(at, Kind.name)) return this.#named(at);
    if (tokens.is(at, Kind.string) || tokens.is(at, Kind.number)) return table.primitive();
    if (tokens.is(at, Kind.keyword) && tokens.text(at + 1) === "{") this.end = tokens.after(at + 1);
    if (!tokens.is(at, Kind.open)) return 0;
    if (text === "(" && ["=>", "->"].includes(tokens.text(tokens.after(at)))) return this.readFunctionType(at);
    const type = this.#bracketed(at);
    this.end = tokens.after(at);
    return type;
  }

  /** Takes the marks, modifiers and lifetimes before a type. */
  #afterPrefixes(start: Token): Token {
    const { reading } = this;
    const { tokens } = reading;
    let at = start;
    for (; PREFIXES.has(tokens.text(at)) || reading.isModifier(at) || tokens.text(at) === "'"; at++) {
      if (tokens.text(at) === "'") at++;
      reading.taken[at] = 1;
    }
    return at;
  }

  #bracketed(open: Token): Expr {
    const { tokens, table } = this.reading;
    const text = tokens.text(open);
    if (text === QUOTE) return table.primitive();
    if (text === "{") return this.#objectType(open);
    const items = this.readArguments(open, tokens.partners[open]!);
    return text === "(" && items.length === 1 ? items[0]! : table.addListed(Op.list, open, 0, items);
  }

  readPath(start: Token, use: Use): Expr {
    const { reading } = this;
    const { tokens, table } = reading;
    let at = start + 1;
    let path = 0;
    if (tokens.has(start, Trait.moduleCall) && tokens.contents.has(at + 1)) {
      path = table.addNamed(Op.module, start, 0, tokens.contents.get(at + 1)!);
      reading.take({ start, end: (at = tokens.after(at)) });
    } else path = reading.reference(start, use);
    while (at + 1 < this.#limit && reading.isMemberOperator(at)) {
      // `Outer.@Nullable Inner`
      const name = tokens.text(at + 1) === "@" ? reading.afterAnnotation(at + 1) : at + 1;
      if (!tokens.is(name, Kind.name)) break;
      reading.taken[name] = 1;
      path = table.addNamed(Op.member, name, path, tokens.text(name), use);
      at = name + 1;
    }
    this.end = at;
    return path;
  }

  #named(start: Token): Expr {
    const { tokens, table, syntax } = this.reading;
    const base = this.readPath(start, Use.type);
    const open = this.end;
    if (tokens.text(open) !== syntax.generics || !tokens.isTight(open)) return base;
    const close = syntax.generics === "[" ? tokens.partners[open]! : this.closingAngle(open);
    return close < 0 ? base : table.addListed(Op.generic, start, base, this.readArguments(open, close));
  }

  readSignature(open: Token): { parameters: Parameter[]; types: Expr[] } {
    const { reading } = this;
    const { tokens, syntax } = reading;
    const parameters = parametersIn(reading, { start: open, end: tokens.after(open) });
    const types = parameters.map(({ pattern, type, start }) => {
      if (type < 0 && !syntax.namesInSignatures) return this.read(start);
      if (pattern) reading.take(pattern);
      return type < 0 ? 0 : this.read(type);
    });
    return { parameters, types };
  }

  readFunctionType(open: Token, receiver: Expr = 0): Expr {
    const { reading } = this;
    const { tokens, table } = reading;
    const { parameters, types } = this.readSignature(open);
    const rows = types.map((type) => table.add(Op.local, open, table.add(Op.typed, open, type)));
    const next = (this.end = tokens.after(open));
    const startsType = tokens.is(next, Kind.name) || ["(", "*", "[", "map", "func"].includes(tokens.text(next));
    let returnType = 0;
    if (["=>", "->", ":"].includes(tokens.text(next))) returnType = this.read(next + 1);
    else if (reading.has("result-list") && startsType && !tokens.startsLine(next)) returnType = this.read(next);
    return table.add(Op.function, open, 0, callableRecord(reading, { returnType, parameters, rows, receiver }));
  }

  #objectType(open: Token): Expr {
    const { reading } = this;
    const { tokens, table } = reading;
    const entries: Expr[] = [];
    for (let at = open + 1; at < tokens.partners[open]!;) {
      const mark = at + (tokens.text(at + 1) === "?" ? 2 : 1);
      const symbol = reading.declaredAt.get(at);
      if (tokens.text(at) === "[" && tokens.text(tokens.after(at)) === ":" && entries.length === 0)
        return table.add(Op.mapOf, open, 0, this.read(tokens.after(at) + 1));
      if (
        tokens.is(at, Kind.open) ||
        (symbol === undefined && tokens.text(mark) !== ":" && tokens.text(mark) !== "(")
      ) {
        at = tokens.after(at);
        continue;
      }
      reading.taken[at] = 1;
      this.end = mark;
      let type: Expr = 0;
      if (tokens.text(mark) === ":") type = this.read(mark);
      else if (symbol === undefined) type = this.readFunctionType(mark);
      const value = symbol === undefined ? table.add(Op.typed, at, type) : reading.symbolRow(symbol, at);
      entries.push(table.addNamed(Op.named, at, value, tokens.contents.get(at) ?? tokens.text(at)));
      at = Math.max(this.end, at + 1);
    }
    return table.addListed(Op.object, open, 0, entries);
  }
}
