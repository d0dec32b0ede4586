import { type Expr, Op, Use } from "@fovea/model";
import { callableRecord, parametersIn } from "../declarations/parameters.ts";
import type { Reading } from "../reading.ts";
import { Kind, QUOTE, type Span, Trait } from "../tokens/tokens.ts";

const MAX_DEPTH = 24;
/** How many tokens a list of type arguments may span before `<` is taken for a comparison. */
const MAX_ARGUMENT_TOKENS = 200;
const PREFIXES = new Set(": -> | & && * ? ! ... <- ~ new chan asserts unique infer in out extends super".split(" "));
const UNION_AND_INTERSECTION = ["|", "&"];
const ABSENT = new Set("null undefined void None nil".split(" "));
const NEVER_IN_TYPES = new Set("&& || ; == === != !== ?? <= - / % ! +=".split(" "));

/** Reads type annotations into rows, and counts the names in them as uses. */
export class TypeReader {
  readonly #reading: Reading;
  readonly #read = new Map<number, { readonly type: Expr; readonly end: number }>();
  #depth = 0;
  /** A path stops here, where a receiver is followed by its member's name. */
  #limit = Infinity;
  /** The token after what was last read. */
  end = 0;

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  read(start: number, limit?: number): Expr {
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
    const { tokens } = this.#reading;
    const { start, end } = tokens.text(span.start) === "(" ? tokens.inside(span.start) : span;
    const types: Expr[] = [];
    for (let at = start; at < end;) {
      if (tokens.text(at) === "where") break;
      if (tokens.text(at + 1) === "=" || tokens.text(at) === "by") {
        this.#reading.taken[at] = 1;
        at = tokens.find(",", { start: at, end }) >>> 0;
      } else if (tokens.is(at, Kind.name) && !this.#reading.isModifier(at)) {
        types.push(this.#postfix(at));
        at = Math.max(this.end, at + 1);
      } else at = tokens.after(at);
    }
    return types;
  }

  /** Counts the capitalised names in a span as uses of types, where the types themselves are not followed. */
  mentionAll({ start, end }: Span): void {
    const { tokens, taken } = this.#reading;
    for (let at = start; at < end; at++)
      if (!taken[at] && tokens.is(at, Kind.name) && /^[A-Z]/.test(tokens.text(at))) this.#path(at, Use.type);
    this.#reading.take({ start, end });
  }

  /** The `>` that closes type arguments opened here, or -1 if this `<` opens none. */
  closingAngle(open: number): number {
    const { tokens } = this.#reading;
    for (let at = open, depth = 0, steps = 0; at < tokens.count && steps < MAX_ARGUMENT_TOKENS; steps++) {
      const text = tokens.texts[at]!;
      if (tokens.is(at, Kind.close) || NEVER_IN_TYPES.has(text)) break;
      if (text === "<") depth++;
      else if (text === ">" && --depth === 0) return at;
      at = tokens.after(at);
    }
    return -1;
  }

  /** The types between an opening bracket or angle and its partner. */
  readArguments(open: number, close: number): Expr[] {
    const { tokens } = this.#reading;
    const pieces = tokens
      .split({ start: open + 1, end: close }, true)
      .filter(({ start }) => tokens.text(start) !== "'");
    // `Item = T` and `label: T` give their type.
    const types = pieces.map(({ start }) => {
      const isLabelled = tokens.is(start, Kind.name) && ["=", ":"].includes(tokens.text(start + 1));
      if (isLabelled) this.#reading.taken[start] = 1;
      return this.read(isLabelled ? start + 2 : start);
    });
    this.end = close + 1;
    return types;
  }

  #union(start: number): Expr {
    const { tokens, table, syntax } = this.#reading;
    const choices = [this.#postfix(start)];
    const joiners = syntax.typeJoiners ?? UNION_AND_INTERSECTION;
    while (joiners.includes(tokens.text(this.end))) choices.push(this.#postfix(this.end + 1));
    if (tokens.text(this.end) === "is" && syntax.conditionalTypes) return (this.read(this.end + 1), table.primitive());
    if (tokens.text(this.end) === "extends" && !tokens.startsLine(this.end) && syntax.conditionalTypes) return 0;
    const known = choices.filter((choice) => choice !== 0);
    return known.length > 1 ? table.addListed(Op.either, start, 0, known) : (known[0] ?? 0);
  }

  #postfix(start: number): Expr {
    const { tokens, table, syntax } = this.#reading;
    let type = this.#primary(start);
    for (let at = this.end; at < tokens.count && tokens.isTight(at); this.end = at = tokens.after(at)) {
      if (tokens.text(at) === "[" && syntax.generics === "<") {
        const key = tokens.contents.get(at + 1);
        const value = (): Expr => table.add(Op.typed, at, type);
        if (tokens.partners[at] === at + 1) type = table.add(Op.listOf, at, type);
        else if (key === undefined) type = table.add(Op.typeOf, at, table.add(Op.index, at, value()));
        else type = table.add(Op.typeOf, at, table.addNamed(Op.member, at, value(), key, Use.type));
      } else if (!["?", "*", "!"].includes(tokens.text(at))) break;
    }
    return type;
  }

  #primary(start: number): Expr {
    const reading = this.#reading;
    const { tokens, table, syntax } = reading;
    let at = start;
    for (; PREFIXES.has(tokens.text(at)) || reading.isModifier(at) || tokens.text(at) === "'"; at++) {
      if (tokens.text(at) === "'") at++;
      reading.taken[at] = 1;
    }
    if (tokens.text(at) === "@") return this.read(reading.afterAnnotation(at));
    const text = tokens.text(at);
    this.end = at + 1;
    if (ABSENT.has(text)) return 0;
    if (text === "typeof") return table.add(Op.typeOf, at, this.#path(at + 1, Use.value));
    if (text === "keyof") return (this.#postfix(at + 1), table.primitive());
    if (text === "<" && this.closingAngle(at) >= 0) return this.#primary(this.closingAngle(at) + 1);
    if (tokens.has(at, Trait.self) && !reading.isMemberOperator(at + 1)) return reading.enclosingType(at);
    if (syntax.functionTypes?.includes(text) && tokens.text(at + 1) === "(") return this.#functionType(at + 1);
    if (text === "map" && tokens.text(at + 1) === "[") {
      const key = this.read(at + 2);
      return table.add(Op.mapOf, at, key, this.read(tokens.after(at + 1)));
    }
    if (tokens.is(at, Kind.name)) return this.#named(at);
    if (text === syntax.structType && tokens.text(at + 1) === "{") return this.#structType(at + 1);
    if (tokens.is(at, Kind.string)) return this.#quoted(at);
    if (tokens.is(at, Kind.keyword) && tokens.text(at + 1) === "{") return ((this.end = tokens.after(at + 1)), 0);
    if (!tokens.is(at, Kind.open)) return tokens.is(at, Kind.number) ? table.primitive() : 0;
    if (text === "[" && syntax.bracketType === "prefix") return table.add(Op.listOf, at, this.read(tokens.after(at)));
    if (text === "(" && ["=>", "->"].includes(tokens.text(tokens.after(at)))) return this.#functionType(at);
    const type = this.#bracketed(at);
    this.end = tokens.after(at);
    return type;
  }

  #bracketed(open: number): Expr {
    const reading = this.#reading;
    const { tokens, table, syntax } = reading;
    const text = tokens.text(open);
    if (text === QUOTE) return table.primitive();
    if (text === "{") return this.#objectType(open);
    if (text === "[" && syntax.bracketType === "list") {
      const first = this.read(open + 1);
      if (tokens.text(this.end) !== ":") return table.add(Op.listOf, open, first);
      return table.add(Op.mapOf, open, first, this.read(this.end + 1));
    }
    const items =
      syntax.parameters === "name-first"
        ? this.#signature(open).types
        : this.readArguments(open, tokens.partners[open]!);
    return text === "(" && items.length === 1 ? items[0]! : table.addListed(Op.list, open, 0, items);
  }

  #path(start: number, use: Use): Expr {
    const reading = this.#reading;
    const { tokens, table } = reading;
    let at = start + 1;
    let path = 0;
    if (tokens.has(start, Trait.moduleCall) && tokens.contents.has(at + 1)) {
      path = table.addNamed(Op.module, start, 0, tokens.contents.get(at + 1)!);
      reading.take({ start, end: (at = tokens.after(at)) });
    } else path = reading.reference(start, use);
    for (; at < this.#limit && reading.isMemberOperator(at) && tokens.is(at + 1, Kind.name); at += 2) {
      reading.taken[at + 1] = 1;
      path = table.addNamed(Op.member, at + 1, path, tokens.text(at + 1), use);
    }
    this.end = at;
    return path;
  }

  #named(start: number): Expr {
    const { tokens, table, syntax } = this.#reading;
    const base = this.#path(start, Use.type);
    const open = this.end;
    if (tokens.text(open) !== syntax.generics || !tokens.isTight(open)) return base;
    const close = syntax.generics === "[" ? tokens.partners[open]! : this.closingAngle(open);
    return close < 0 ? base : table.addListed(Op.generic, start, base, this.readArguments(open, close));
  }

  /** A string may be a forward reference, such as `"Config"` or `"Optional[pkg.Config]"`. */
  #quoted(at: number): Expr {
    const reading = this.#reading;
    const { tokens, table, syntax } = reading;
    const isLiteralArgument = tokens.text(tokens.enclosing[at]! - 1) === "Literal";
    const written = /^([\w.]+)(?:\[([\w.]+)\])?(?: \| None)?$/.exec(tokens.contents.get(at) ?? "");
    if (!syntax.quotedTypes || !written || isLiteralArgument) return table.primitive();
    const path = (text: string): Expr => {
      const [first, ...rest] = text.split(".");
      return rest.reduce(
        (inner, name) => table.addNamed(Op.member, at, inner, name, Use.type),
        reading.reference(at, Use.type, first),
      );
    };
    return written[2] ? table.addListed(Op.generic, at, path(written[1]!), [path(written[2])]) : path(written[1]!);
  }

  #signature(open: number) {
    const reading = this.#reading;
    const { tokens, syntax } = reading;
    const parameters = parametersIn(reading, { start: open, end: tokens.after(open) });
    const types = parameters.map(({ pattern, type, start }) => {
      if (type < 0 && !syntax.namesInSignatures) return this.read(start);
      if (pattern) reading.take(pattern);
      return type < 0 ? 0 : this.read(type);
    });
    return { parameters, types };
  }

  #functionType(open: number): Expr {
    const reading = this.#reading;
    const { tokens, table, syntax } = reading;
    const { parameters, types } = this.#signature(open);
    const rows = types.map((type) => table.add(Op.local, open, table.add(Op.typed, open, type)));
    const next = (this.end = tokens.after(open));
    const startsType = tokens.is(next, Kind.name) || ["(", "*", "[", "map", "func"].includes(tokens.text(next));
    let returnType = 0;
    if (["=>", "->", ":"].includes(tokens.text(next))) returnType = this.read(next + 1);
    else if (syntax.parameters === "name-first" && startsType && !tokens.startsLine(next)) returnType = this.read(next);
    return table.add(Op.function, open, 0, callableRecord(reading, { returnType, parameters, rows }));
  }

  /** Each line holds names and their type, or only a type that is embedded. */
  #structType(open: number): Expr {
    const { tokens, table } = this.#reading;
    const entries: Expr[] = [];
    for (let at = open + 1; at < tokens.partners[open]!; at = tokens.after(at)) {
      if (!tokens.is(at, Kind.name) || !(at === open + 1 || tokens.startsLine(at) || tokens.text(at - 1) === ";"))
        continue;
      let last = at;
      while (tokens.text(last + 1) === ",") last += 2;
      const isEmbedded =
        tokens.startsLine(last + 1) ||
        tokens.isTight(last + 1) ||
        tokens.is(last + 1, Kind.string) ||
        tokens.is(last + 1, Kind.close);
      const value = table.add(Op.typed, at, this.read(isEmbedded ? at : last + 1));
      if (isEmbedded) entries.unshift(table.add(Op.spread, at, value));
      else
        for (let name = at; name <= last; name += 2)
          entries.push(table.addNamed(Op.named, name, value, tokens.text(name)));
    }
    this.end = tokens.after(open);
    return table.addListed(Op.object, open, 0, entries);
  }

  #objectType(open: number): Expr {
    const reading = this.#reading;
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
      const type = tokens.text(mark) === ":" ? this.read(mark) : symbol === undefined ? this.#functionType(mark) : 0;
      const value = symbol === undefined ? table.add(Op.typed, at, type) : reading.symbolRow(symbol, at);
      entries.push(table.addNamed(Op.named, at, value, tokens.contents.get(at) ?? tokens.text(at)));
      at = Math.max(this.end, at + 1);
    }
    return table.addListed(Op.object, open, 0, entries);
  }
}
