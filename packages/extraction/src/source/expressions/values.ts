import { CAST, type Expr, MAX_LITERAL_ITEMS, Op, TEMPLATE, Use } from "@fovea/model";
import { attributesAt } from "../attributes.ts";
import { readInfixCall } from "../forms/infix.ts";
import { literalOf, markedNumber, markedValue } from "../forms/operators.ts";
import type { Reading } from "../reading.ts";
import { Kind, QUOTE, type Span, type Token, Trait } from "../tokens/tokens.ts";
import type { TypeReader } from "./types.ts";

const MAX_DEPTH = 32;
/** A longer string is data or prose, never a route, a key or a specifier. */
const MAX_STRING = 200;

const TRANSPARENT = new Set("& && * <- mut move try yield async new".split(" "));
const TO_PRIMITIVE = new Set("! - + ~ not typeof void delete".split(" "));
const CHOICE = new Set("?? || or ?:".split(" "));
const COMPARISON = new Set("== === != !== < <= > instanceof".split(" "));
const ARITHMETIC = new Set("- * / % ** | & ^".split(" "));

/** Reads whole values: operators, literals and argument lists around the chains that are already read. */
export class ValueReader {
  readonly reading: Reading;
  readonly #types: TypeReader;
  #depth = 0;
  /** The token after what was last read. */
  end: Token = 0;

  constructor(reading: Reading, types: TypeReader) {
    this.reading = reading;
    this.#types = types;
  }

  read(start: Token): Expr {
    this.end = this.reading.tokens.after(start);
    const value = ++this.#depth > MAX_DEPTH ? 0 : this.#operation(start, this.#operand(start));
    this.#depth--;
    return value;
  }

  /** Goes on from `end` with a value that began at `start`, and is `left` so far. */
  readOn(start: Token, left: Expr): Expr {
    const value = ++this.#depth > MAX_DEPTH ? 0 : this.#operation(start, left);
    this.#depth--;
    return value;
  }

  /** A value, or a tuple where commas follow it on the line: `return a, b`. */
  readSeveral(start: Token): Expr {
    const { tokens, table } = this.reading;
    const values = [this.read(start)];
    while (tokens.text(this.end) === "," && this.reading.has("bare-tuple")) values.push(this.read(this.end + 1));
    return values.length > 1 ? table.addListed(Op.list, start, 0, values) : values[0]!;
  }

  /** The arguments, items or entries in a span. In `braces`, a bare name is an entry of that name. */
  readItems({ start, end }: Span, braces = false): Expr[] {
    const { tokens, table } = this.reading;
    const items: Expr[] = [];
    for (let at = start; at < end && items.length < MAX_LITERAL_ITEMS; at++) {
      const attributes = attributesAt(this.reading, at);
      const item = this.#item(attributes.end, braces);
      // Where the items are counted, one that some builds leave out makes the count unknown.
      items.push(attributes.isConditional && !braces ? table.add(Op.spread, at, item) : item);
      at = Math.max(at, this.end);
      // What follows `for` in a comprehension is no item.
      if (tokens.text(at) === "for") break;
      while (at < end && !this.reading.partsItems(at, start)) at = tokens.after(at);
    }
    return items;
  }

  /** A string, template, group, list or object. */
  readLiteral(at: Token): Expr {
    const { tokens, table } = this.reading;
    const text = tokens.text(at);
    let value: Expr;
    if (tokens.is(at, Kind.string)) value = this.#string(at);
    else if (text === QUOTE) {
      const parts: Expr[] = [];
      for (let part = at + 1; part < tokens.partners[at]!; part = tokens.after(part))
        parts.push(tokens.is(part, Kind.string) ? this.#string(part) : this.read(part + 1));
      value = table.addListed(Op.concat, at, this.reading.semantics.typing ? TEMPLATE : 0, parts);
    } else {
      const isObject = text === "{" && (!this.reading.has("brace-list") || tokens.text(at + 2) === "=");
      const items = this.readItems(tokens.inside(at), isObject);
      const isGroup = text === "(" && items.length === 1 && tokens.find("for", tokens.inside(at)) < 0;
      value = isGroup ? items[0]! : table.addListed(isObject ? Op.object : Op.list, at, 0, items);
      if (isObject) this.reading.objectAt.set(at, value);
    }
    this.end = tokens.after(at);
    return value;
  }

  #string(at: Token): Expr {
    const content = this.reading.tokens.contents.get(at) ?? "";
    const isKept = content.length <= MAX_STRING && (!/\s/.test(content) || /^[A-Z]+ +\S+$/.test(content));
    // Operand 1 tells dropped text from an empty string.
    return this.reading.table.addNamed(Op.string, at, Number(!isKept), isKept ? content : "");
  }

  #item(start: Token, braces: boolean): Expr {
    const { reading } = this;
    const { tokens, table } = reading;
    const text = tokens.text(start);
    const next = tokens.text(start + 1);
    if (tokens.has(start, Trait.spread)) return table.add(Op.spread, start, this.read(start + 1));
    if (braces) {
      // A method, after any `async`, `get` or `*`.
      for (let at = start; at < start + 3 && !tokens.is(at, Kind.open) && tokens.text(at) !== ","; at++) {
        const symbol = reading.declaredAt.get(at);
        if (symbol === undefined) continue;
        this.end = Math.max(at + 1, reading.endAt[[":", "="].includes(tokens.text(at + 1)) ? at + 2 : start]!);
        return table.addNamed(Op.named, at, reading.symbolRow(symbol, at), tokens.text(at));
      }
    }
    if (next === ":" || next === "=" || next === "=>") {
      const key = tokens.contents.get(start) ?? text;
      const isKey =
        !tokens.is(start, Kind.open) && key.length <= MAX_STRING && table.op(reading.exprAt[start]!) !== Op.function;
      if (isKey) return table.addNamed(Op.named, start, this.#argument(start + 2), key);
    }
    const value = this.#argument(start);
    if (tokens.text(this.end) === "...") return table.add(Op.spread, start, value);
    return braces && this.end === start + 1 && tokens.is(start, Kind.name)
      ? table.addNamed(Op.named, start, value, text)
      : value;
  }

  #argument(start: Token): Expr {
    const { tokens, table, semantics } = this.reading;
    const value = this.read(start);
    const isNull = value === 0 && this.end === start + 1 && tokens.text(start) === semantics.typing?.absent;
    return isNull ? table.add(Op.null, start) : value;
  }

  #operation(start: Token, value: Expr): Expr {
    const { tokens, table, forms, pack, infixCalls } = this.reading;
    for (;;) {
      const at = this.end;
      const text = tokens.text(at);
      if (tokens.is(at, Kind.close) || text === "," || text === ";") return value;
      const endsStatement = pack.lexicon.indentation && tokens.enclosing[at] === -1 && tokens.startsLine(at);
      if (endsStatement || (tokens.startsLine(at) && ARITHMETIC.has(text))) return value;
      for (const { on, read } of forms.operator) if (on === text) return read(this, value, start);
      if (infixCalls.size > 0 && infixCalls.get(at)?.start === start) value = readInfixCall(this, value);
      else if (tokens.has(at, Trait.cast)) value = this.#cast(value, at);
      else if (CHOICE.has(text)) value = this.either(start, value, this.#operand(at + 1));
      else if (text === "&&" || text === "and") value = this.#operand(at + 1);
      else if (text === "+" || (text === "." && !this.reading.isMemberOperator(at))) value = this.#joined(start, value);
      else if (text === "?") return this.#conditional(start);
      else if (COMPARISON.has(text) || ARITHMETIC.has(text)) {
        this.#operand(tokens.text(at + 1) === "=" ? at + 2 : at + 1);
        value = COMPARISON.has(text) ? table.primitive() : 0;
      } else if (text === "||=" || (text === "=" && !tokens.startsLine(at))) return this.read(at + 1);
      else return value;
    }
  }

  /** `value as T`. With `as const` and `satisfies T` it keeps its own type. */
  #cast(value: Expr, at: Token): Expr {
    const { tokens, table } = this.reading;
    if (tokens.text(at + 1) === "const") {
      this.end = at + 2;
      return value;
    }
    const type = this.#types.read(at + 1);
    this.end = this.#types.end;
    if (tokens.text(at) === "satisfies") return value;
    if (table.op(value) === Op.object) table.setFirst(value, CAST);
    return table.add(Op.typed, at, type, value);
  }

  /** `first + b + c` */
  #joined(start: Token, first: Expr): Expr {
    const { tokens, table } = this.reading;
    const joiner = tokens.text(this.end);
    const parts = [first];
    while (tokens.text(this.end) === joiner) parts.push(this.#operand(this.end + 1));
    return table.addListed(Op.concat, start, 0, parts);
  }

  /** `test ? a : b` */
  #conditional(start: Token): Expr {
    const first = this.read(this.end + 1);
    return this.reading.tokens.text(this.end) === ":" ? this.either(start, first, this.read(this.end + 1)) : 0;
  }

  either(start: Token, a: Expr, b: Expr): Expr {
    return a && b ? this.reading.table.addListed(Op.either, start, 0, [a, b]) : a || b;
  }

  /** A value without the operators that may follow it. */
  readOperand(start: Token): Expr {
    const value = ++this.#depth > MAX_DEPTH ? 0 : this.#operand(start);
    this.#depth--;
    return value;
  }

  /** Passes over a name that starts no chain, in a language where it then refers to nothing. */
  skipUnreadName(at: Token): Expr | undefined {
    if (this.reading.endAt[at] || !this.reading.tokens.is(at, Kind.name)) return undefined;
    this.end = at + 1;
    return this.#constant(at);
  }

  #operand(start: Token): Expr {
    const { tokens, table, forms, exprAt, endAt } = this.reading;
    let at = start;
    let awaited = false;
    let isPrimitive = false;
    for (; !endAt[at] && !tokens.is(at, Kind.string) && !tokens.is(at, Kind.open); at++) {
      const text = tokens.text(at);
      if (text === "await") awaited = true;
      else if (TO_PRIMITIVE.has(text)) isPrimitive = true;
      else if (!TRANSPARENT.has(text)) break;
    }
    let value: Expr | undefined;
    for (let form = 0; form < forms.operand.length; form++) value ??= forms.operand[form]!(this, at);
    value ??= this.#primary(at);
    if (isPrimitive) return markedValue(this.reading, start, value);
    return awaited && value ? table.add(Op.unwrap, start, exprAt[at] || value) : value;
  }

  /** A number, boolean or character, with its type where overloads depend on it. */
  #scalar(at: Token): Expr {
    const { tokens, table, semantics } = this.reading;
    const { literalTypes } = semantics;
    if (!literalTypes) return /^false$/i.test(tokens.text(at)) ? table.add(Op.false, at) : table.primitive();
    const isNumber = tokens.is(at, Kind.number);
    const isDecimal = isNumber && tokens.text(at + 1) === "." && tokens.is(at + 2, Kind.number);
    if (isDecimal) this.end = at + 3;
    // A suffix or another base may change the type.
    if (isNumber && !/^[\d_]+$/.test(tokens.text(this.end - 1))) return markedNumber(this.reading, this.end - 1);
    let type = tokens.is(at, Kind.string) ? literalTypes.character : literalTypes.boolean;
    if (isNumber) type = isDecimal ? literalTypes.decimal : literalTypes.integer;
    return literalOf(this.reading, at, type);
  }

  #constant(at: Token): Expr {
    const { tokens } = this.reading;
    return tokens.is(at, Kind.number) || /^(true|false)$/i.test(tokens.text(at)) ? this.#scalar(at) : 0;
  }

  #primary(at: Token): Expr {
    const { reading } = this;
    const { tokens } = reading;
    if (reading.endAt[at]) {
      this.end = reading.endAt[at];
      return reading.exprAt[at]!;
    }
    this.end = tokens.is(at, Kind.close) || at >= tokens.count ? at : at + 1;
    const isCharacter =
      reading.semantics.literalTypes && tokens.is(at, Kind.string) && tokens.source[tokens.starts[at]!] === "'";
    if (isCharacter) return this.#scalar(at);
    if (tokens.is(at, Kind.string) || tokens.is(at, Kind.open)) return this.readLiteral(at);
    return tokens.is(at, Kind.name) && !reading.taken[at] ? reading.reference(at, Use.value) : this.#constant(at);
  }
}
