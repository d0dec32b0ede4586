import { type Expr, Op, Use } from "@fovea/model";
import type { Reading } from "../reading.ts";
import { Kind, QUOTE, Trait } from "../tokens/tokens.ts";
import { type EmbeddedTypes, readEmbeddedTypes } from "./embedded-types.ts";
import { isApplied, isCallee, isLabel, isSlice, isTag } from "./roles.ts";
import type { TypeReader } from "./types.ts";
import type { ValueReader } from "./values.ts";

const BEFORE_BLOCK = new Set(["if", "match", "while", "in", "for", "==", "!="]);

/** A chain as far as it is read. */
interface Chain {
  value: Expr;
  /** The name that a call here would be of, or 0. */
  callee: Expr;
  isNew: boolean;
  isPiped: boolean;
}

/** Reads every reference in a file: a name or literal, and the members, calls and indexes that follow it. */
export class ChainReader {
  readonly #reading: Reading;
  readonly #values: ValueReader;
  readonly #embedded: EmbeddedTypes;

  constructor(reading: Reading, types: TypeReader, values: ValueReader) {
    this.#reading = reading;
    this.#values = values;
    this.#embedded = readEmbeddedTypes(reading, types);
  }

  readAll(): void {
    const reading = this.#reading;
    const { tokens, taken, exprAt, endAt } = reading;
    // From right to left, a call's arguments are read before the call, so no depth of nesting needs recursion.
    for (let at = tokens.count - 1; at >= 0; at--) {
      const kind = tokens.kinds[at];
      if (endAt[at] || kind === Kind.operator || kind === Kind.close) continue;
      const root = this.#root(at);
      if (root < 0) continue;
      exprAt[at] = this.#standsAlone(at) ? root : this.#follow(root, at, this.#values.end);
      endAt[at] = this.#values.end;
    }
    // Members of receivers that could not be read still count, as uses of unknown type.
    for (let at = 1; at < tokens.count; at++)
      if (!taken[at] && tokens.kinds[at] === Kind.name && reading.isMemberOperator(at - 1)) this.#follow(0, at, at - 1);
  }

  /** Nothing follows the root that was just read. Most names are such, and following costs more than reading them. */
  #standsAlone(start: number): boolean {
    const { tokens, syntax, bareCalls } = this.#reading;
    const next = tokens.text(this.#values.end);
    const before = tokens.text(start - 1);
    const isEnd = next === "," || next === ";" || tokens.is(this.#values.end, Kind.close);
    return (
      isEnd && before !== "new" && before !== "<" && bareCalls.size === 0 && !syntax.pipe && !syntax.constructorCall
    );
  }

  /** The start of a chain, leaving `values.end` after it; or -1 if none starts here. */
  #root(at: number): Expr {
    const reading = this.#reading;
    const { tokens, table, syntax } = reading;
    const kind = tokens.kinds[at];
    const values = this.#values;
    if (syntax.bareNames === "word" && !reading.bareCalls.has(at)) return -1;
    if (kind !== Kind.name) {
      if (syntax.prefixCasts && reading.casts.has(at)) return -1;
      const literal = this.#embedded.literalTypes.size > 0 ? this.#embedded.literalTypes.get(at) : undefined;
      if (literal && tokens.text(literal.end) === "{" && tokens.isTight(literal.end))
        return this.#collection(literal.type, literal.end);
      if (kind !== Kind.string && kind !== Kind.open) return -1;
      const text = tokens.texts[at];
      const after = tokens.after(at);
      const isFollowed =
        reading.isMemberOperator(after) ||
        (text === "(" && ["(", "[", "!"].includes(tokens.text(after)) && tokens.isTight(after));
      if (!isFollowed) return -1;
      const continuesChain =
        kind === Kind.open &&
        !tokens.startsLine(at) &&
        !reading.casts.has(tokens.partners[at - 1]!) &&
        (tokens.endsOperand(at - 1) || ([">", "!", "?.", "."].includes(tokens.text(at - 1)) && tokens.isTight(at)));
      return !continuesChain && text !== "{" && text !== "${" ? values.readLiteral(at) : -1;
    }
    if (reading.taken[at] || reading.isMemberOperator(at - 1) || isLabel(reading, at, this.#embedded.initialisers))
      return -1;

    const text = tokens.texts[at]!;
    const isCalled = tokens.text(at + 1) === "(";
    values.end = at + 1;
    const specifier = isCalled ? at + 2 : at + 1;
    if (tokens.has(at, Trait.moduleCall) && (isCalled || reading.bareCalls.has(at)) && tokens.contents.has(specifier)) {
      reading.take({ start: at, end: (values.end = tokens.after(at + 1)) });
      reading.bareCalls.delete(at);
      return table.addNamed(Op.module, at, 0, tokens.contents.get(specifier)!);
    }
    if (isCalled && syntax.typeCalls?.includes(text) && this.#embedded.literalTypes.has(at + 2)) {
      values.end = tokens.after(at + 1);
      return table.add(Op.typed, at, this.#embedded.literalTypes.get(at + 2)!.type);
    }
    const isPath = tokens.text(at + 1) === syntax.pathOperator;
    if (tokens.has(at, Trait.self) && !isPath) return table.add(Op.self, at, reading.enclosingType(at));
    if (text === syntax.constructorCall) return reading.enclosingType(at);
    if (tokens.has(at, Trait.super)) {
      const method = syntax.superCallsOverridden ? reading.symbols[reading.owners[at]!] : undefined;
      if (method)
        return table.addNamed(
          Op.member,
          at,
          table.add(Op.super, at, reading.enclosingType(at)),
          method.name,
          Use.value,
        );
      if (isCalled && reading.isMemberOperator(tokens.after(at + 1))) values.end = tokens.after(at + 1);
      return table.add(Op.super, at, reading.enclosingType(at));
    }
    // A path starts at a module or type, never at a variable of the same name.
    if (isPath) return reading.reference(at, Use.type);
    const called = (reading.semantics.separateCallables || syntax.bareNames) && isCallee(reading, at);
    const isVariable = syntax.bareNames === "variable" && !called && /^[@_]?[a-z]/.test(text);
    return isVariable ? table.addNamed(Op.local, at, 0, text) : reading.reference(at, Use.value, text, !!called);
  }

  /** Applies what follows a root, from token `from`. Leaves `values.end` after the chain. */
  #follow(root: Expr, start: number, from: number): Expr {
    const reading = this.#reading;
    const { tokens, table, syntax, endAt } = reading;
    const isNew =
      (tokens.text(start - 1) === "new" && tokens.is(start - 1, Kind.keyword)) || this.#isConstructorCall(start);
    const chain: Chain = { value: root, callee: root, isNew, isPiped: tokens.text(start - 1) === syntax.pipe };
    let at = from;
    let cascaded: Expr | undefined;

    for (;;) {
      const text = tokens.text(at);
      if (reading.bareCalls.size > 0 && (chain.callee || chain.isNew) && reading.bareCalls.has(at - 1)) {
        const bare = reading.bareCalls.get(at - 1);
        if (!bare) {
          this.#invoke(chain, at, this.#unknownArguments(start));
          break;
        }
        const items = this.#values.readItems(bare);
        at = this.#invokeWithBlock(chain, at, items, bare.end);
      } else if (reading.isMemberOperator(at)) {
        // `def self.open` is no call.
        const declared = reading.taken[at + 1] ? reading.declaredAt.get(at + 1) : undefined;
        if (declared !== undefined && reading.symbols[declared]!.kind === "method") break;
        // `outer.new Inner()`
        if (this.#isConstructorCall(at + 1) && tokens.is(at + 2, Kind.name) && !reading.semantics.callsByName) break;
        if (chain.isNew && this.#isConstructorCall(at - 1)) this.#invoke(chain, at, []);
        if (text === syntax.cascade) chain.value = cascaded ??= chain.value;
        // `Lists.<T>of()`
        const next = (at =
          text === "." && tokens.text(at + 1) === "<"
            ? (this.#embedded.typeArguments.get(at + 1)?.end ?? at + 1)
            : at + 1);
        if (this.#isConstructorCall(next)) {
          chain.isNew = true;
          reading.taken[at++] = 1;
        } else if (reading.semantics.implicitSelf && tokens.has(next, Trait.self)) {
          reading.taken[at++] = 1;
          chain.value = table.add(Op.typed, next, chain.value);
        } else if (tokens.is(next, Kind.number))
          chain.value = table.add(Op.item, at++, chain.value, Number(tokens.text(next)) & 0xff);
        else if (tokens.text(next) === "(" && this.#embedded.literalTypes.has(next + 1)) {
          chain.value = table.add(Op.typed, next, this.#embedded.literalTypes.get(next + 1)!.type);
          at = tokens.after(next);
        } else if (tokens.is(next, Kind.name)) {
          reading.taken[at++] = 1;
          const isAwait = syntax.postfixAwait && tokens.text(next) === "await";
          chain.callee = chain.value = isAwait
            ? table.add(Op.unwrap, next, chain.value)
            : table.addNamed(
                Op.member,
                next,
                chain.value,
                text === "::" ? reading.fieldName(next) : tokens.text(next),
                Use.value,
              );
        }
      } else if (text === "{" && reading.instanceBodies.has(at) && !chain.callee) at = tokens.after(at);
      else if (text === "{" && this.#embedded.initialisers.has(at)) {
        const type = chain.isNew ? chain.value : table.first(chain.value);
        if (chain.isNew) this.#invoke(chain, at, []);
        chain.value = table.add(Op.typed, at, type, this.#values.readLiteral(at));
        at = tokens.after(at);
      } else if (tokens.startsLine(at) || syntax.juxtaposition) break;
      else if (text === "[" && chain.isNew && syntax.parameters === "type-first") {
        // `new Item[3]` constructs no item.
        chain.value = table.add(Op.typed, at, table.add(Op.listOf, at, chain.value));
        chain.callee = 0;
        chain.isNew = false;
        at = tokens.after(at);
      } else if (text === "(" && !endAt[at]) {
        at = this.#invokeWithBlock(chain, at, this.#values.readItems(tokens.inside(at)), tokens.after(at));
      } else if (this.#isBlock(at)) {
        at = this.#invokeWithBlock(chain, at, [], at);
      } else if (text === "[" && (tokens.isTight(at) || !syntax.trailingLambdas)) {
        const items = this.#values.readItems(tokens.inside(at));
        if (!isSlice(tokens, at))
          chain.value = table.add(
            Op.index,
            at,
            chain.value,
            items.length > 1 ? table.addListed(Op.list, at, 0, items) : (items[0] ?? 0),
          );
        if (syntax.generics !== "[") chain.callee = 0;
        at = tokens.after(at);
      } else if (text === "<" && this.#embedded.typeArguments.has(at)) {
        const { types, end } = this.#embedded.typeArguments.get(at)!;
        chain.value = table.addListed(Op.generic, at, chain.value, types);
        at = end;
      } else if (text === "{" && this.#opensConstruction(start, at)) {
        this.#call(
          chain,
          at,
          this.#values.readItems(tokens.inside(at), syntax.braceConstruction === "capitalised"),
          Op.construct,
        );
        at = tokens.after(at);
      } else if (!tokens.isTight(at)) break;
      else if (text === "!" && syntax.macros && tokens.is(at + 1, Kind.open)) {
        this.#invoke(chain, at, [...this.#values.readItems(tokens.inside(at + 1)), ...this.#unknownArguments(start)]);
        at = tokens.after(at + 1);
      } else if (text === "!") at++;
      else if (text === "?" && syntax.tryOperator) chain.value = table.add(Op.unwrap, at++, chain.value);
      else if (text === QUOTE && !tokens.is(at, Kind.close) && !tokens.is(at, Kind.text) && chain.callee) {
        this.#invoke(chain, at, [this.#values.readLiteral(at), ...this.#unknownArguments(start)]);
        at = tokens.after(at);
      } else break;
    }
    // `&name/2` names the function by its number of arguments.
    const isCapture =
      reading.semantics.clauses &&
      chain.callee &&
      tokens.text(start - 1) === "&" &&
      tokens.text(at) === "/" &&
      /^\d\d?$/.test(tokens.text(at + 1));
    if (isCapture)
      this.#invoke(
        chain,
        at,
        Array.from({ length: Number(tokens.text(at + 1)) }, () => 0),
      );
    else if (chain.isNew || (chain.isPiped && chain.callee))
      this.#invoke(chain, at, tokens.text(at - 2) === "::" ? this.#unknownArguments(start) : []);
    else if (syntax.juxtaposition && chain.callee && isApplied(tokens, start, at))
      this.#invoke(chain, at, this.#unknownArguments(start));
    else if (syntax.jsx && chain.callee && isTag(tokens, start) && ![",", "extends"].includes(tokens.text(at)))
      this.#invoke(chain, at, this.#unknownArguments(start));
    this.#values.end = at;
    return cascaded ?? chain.value;
  }

  /** Calls the chain's last name, with arguments that start at a token. */
  #invoke(chain: Chain, at: number, items: Expr[]): void {
    this.#reading.table.markCalled(chain.callee);
    this.#call(chain, at, items, chain.isNew ? Op.construct : Op.call);
  }

  #call(chain: Chain, at: number, items: Expr[], op: typeof Op.call | typeof Op.construct): void {
    const { table, passedTo } = this.#reading;
    chain.value = table.addListed(op, at - 1, chain.value, chain.isPiped ? [0, ...items] : items);
    for (let position = 0; position < items.length; position++) {
      const item = items[position]!;
      const argument = table.op(item) === Op.named ? table.first(item) : item;
      if (table.op(argument) === Op.function) passedTo.set(argument, chain.value);
    }
    chain.callee = 0;
    chain.isNew = chain.isPiped = false;
  }

  #unknownArguments(start: number): Expr[] {
    return [this.#reading.table.add(Op.spread, start)];
  }

  /** Adds to the arguments the block that may follow them at `after`, and gives the token after the call. */
  #invokeWithBlock(chain: Chain, at: number, items: Expr[], after: number): number {
    const hasBlock = this.#isBlock(after);
    if (hasBlock) items.push(this.#reading.exprAt[after]!);
    this.#invoke(chain, at, items);
    return hasBlock ? this.#reading.endAt[after]! : after;
  }

  #isBlock(token: number): boolean {
    const { syntax, table, tokens, exprAt } = this.#reading;
    return !!syntax.trailingLambdas && table.op(exprAt[token]!) === Op.function && !tokens.startsLine(token);
  }

  #isConstructorCall(token: number): boolean {
    const { syntax, tokens } = this.#reading;
    return syntax.constructorCall !== undefined && tokens.text(token) === syntax.constructorCall;
  }

  #opensConstruction(start: number, brace: number): boolean {
    const { tokens, syntax } = this.#reading;
    if (syntax.braceConstruction === "tight") return tokens.isTight(brace);
    if (!syntax.braceConstruction || BEFORE_BLOCK.has(tokens.text(start - 1))) return false;
    return (
      /^[A-Z].*[a-z]/.test(tokens.text(brace - 1)) &&
      (tokens.text(brace + 1) === "}" || [":", ",", "}"].includes(tokens.text(brace + 2)))
    );
  }

  /** `[]T{{…}}` and `map[K]T{key: {…}}`: the items leave out their type, and the keys are values. */
  #collection(type: Expr, open: number): Expr {
    const reading = this.#reading;
    const { tokens, table } = reading;
    const itemType = table.op(type) === Op.mapOf ? table.second(type) : table.first(type);
    for (const piece of tokens.split(tokens.inside(open))) {
      const colon = tokens.find(":", piece);
      const item = colon < 0 ? piece.start : colon + 1;
      if (colon === piece.start + 1 && tokens.is(piece.start, Kind.name)) reading.reference(piece.start, Use.value);
      if (tokens.text(item) !== "{" || !itemType) continue;
      reading.exprAt[item] = table.addListed(Op.construct, item, itemType, this.#values.readItems(tokens.inside(item)));
      reading.endAt[item] = tokens.after(item);
    }
    const items = table.addListed(Op.list, open, 0, this.#values.readItems(tokens.inside(open)));
    this.#values.end = tokens.after(open);
    return table.add(Op.typed, open, type, items);
  }
}
