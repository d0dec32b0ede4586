import { type Expr, Op } from "@fovea/model";
import type { Reading } from "../reading.ts";
import { Kind, type Token, type Tokens } from "../tokens/tokens.ts";
import type { TableBuilder } from "./table-builder.ts";
import type { TypeReader } from "./types.ts";
import type { ValueReader } from "./values.ts";

/** A name or literal with the members, calls and indexes that follow it, as far as it is read. One serves a whole file. */
export class Chain {
  readonly reading: Reading;
  readonly tokens: Tokens;
  readonly table: TableBuilder;
  readonly types: TypeReader;
  readonly values: ValueReader;
  readonly #takesBlocks: boolean;

  start: Token = 0;
  /** The next token to read. */
  at: Token = 0;
  value: Expr = 0;
  /** The name that a call here would be of, or 0. */
  callee: Expr = 0;
  /** What the whole chain gives, where that is not its last value. */
  result: Expr | undefined;
  /** The next call constructs. */
  isNew = false;
  /** The next call has a first argument that is not written in it. */
  isPiped = false;

  constructor(reading: Reading, types: TypeReader, values: ValueReader) {
    this.reading = reading;
    this.tokens = reading.tokens;
    this.table = reading.table;
    this.types = types;
    this.values = values;
    this.#takesBlocks = reading.has("trailing-lambda");
  }

  restart(root: Expr, start: Token): void {
    this.start = start;
    this.value = this.callee = root;
    this.result = undefined;
    this.isNew = this.tokens.text(start - 1) === "new" && this.tokens.is(start - 1, Kind.keyword);
    this.isPiped = false;
  }

  skipTo(next: Token): "read" {
    this.at = next;
    return "read";
  }

  become(value: Expr, next: Token): "read" {
    this.value = value;
    return this.skipTo(next);
  }

  /** Calls the chain's last name, with arguments that start at a token. */
  invoke(items: Expr[], at: Token = this.at): void {
    this.table.markCalled(this.callee);
    this.apply(this.isNew ? Op.construct : Op.call, items, at);
  }

  /** Invokes with the block that may follow the arguments at `after`, and goes on after both. */
  invokeWithBlock(items: Expr[], after: Token): "read" {
    const hasBlock = this.isBlock(after);
    if (hasBlock) {
      items.push(this.reading.exprAt[after]!);
      this.reading.trailing.add(items.at(-1)!);
    }
    this.invoke(items);
    return this.skipTo(hasBlock ? this.reading.endAt[after]! : after);
  }

  apply(op: typeof Op.call | typeof Op.construct, items: Expr[], at: Token): void {
    const { table } = this;
    this.value = table.addListed(op, at - 1, this.value, this.isPiped ? [0, ...items] : items);
    for (let position = 0; position < items.length; position++) {
      const item = items[position]!;
      const argument = table.op(item) === Op.named ? table.first(item) : item;
      if (table.op(argument) === Op.function) this.reading.passedTo.set(argument, this.value);
    }
    this.callee = 0;
    this.isNew = this.isPiped = false;
  }

  /** Stands for any number of arguments. */
  unknownArguments(): Expr {
    return this.table.add(Op.spread, this.start);
  }

  isBlock(at: Token): boolean {
    return this.#takesBlocks && this.table.op(this.reading.exprAt[at]!) === Op.function && !this.tokens.startsLine(at);
  }
}
