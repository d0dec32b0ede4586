import { type Expr, Op } from "@fovea/model";
import type { GeneratedClient } from "@fovea/rules";
import { valueOfFound } from "./inference/evaluate.ts";
import { queryAt } from "./inference/generated-client.ts";
import { memberOf } from "./inference/members.ts";
import { modelNamed } from "./models.ts";
import type { Program } from "./program.ts";
import type { Unit } from "./unit.ts";
import { type Ref, typeValue } from "./values.ts";

/** A model or field that a query names. Without a `target`, the schema lacks it. */
export interface QueryName {
  readonly row: Expr;
  readonly name: string;
  readonly is: "model" | "field";
  readonly target: Ref | undefined;
  readonly writes: boolean;
}

/** Where in a query an object stands. */
interface Place {
  readonly model: Ref;
  readonly writes: boolean;
  /** A key that is both a field's name and a word of the client is the field. */
  readonly isAmongFields: boolean;
}

const MAX_DEPTH = 80;
const NONE: readonly QueryName[] = [];

/** The models and fields that a call of a generated client names: `db.order.update({ data: { note } })`. */
export function namesInQuery(program: Program, unit: Unit, call: Expr): readonly QueryName[] {
  const query = queryAt(program, unit, call);
  if (!query) return NONE;
  const { client, accessor, name, model, operation } = query;
  const writes = !!operation.writes;
  const reader = new KeyReader(program, unit, client);
  if (model) reader.read(unit.expressions.items(call)[0] ?? 0, { model, writes, isAmongFields: false }, 0);
  return [{ row: accessor, name, is: "model", target: model, writes }, ...reader.names];
}

/** The same for an object that is declared as a part of a query: `const where: Prisma.OrderWhereInput = { note }`. */
export function namesInInput(program: Program, unit: Unit, type: Expr, value: Expr): readonly QueryName[] {
  const { expressions: x, client } = unit;
  const named = x.op(type) === Op.listOf ? x.first(type) : type;
  const parts = client && x.op(named) === Op.member ? client.inputType.exec(x.text(named)) : undefined;
  const model = parts && modelNamed(program, client!.schemaLanguage, parts[1]!, unit.path);
  if (!model) return NONE;
  const reader = new KeyReader(program, unit, client!);
  reader.read(value, { model, writes: parts[2] !== undefined, isAmongFields: true }, 0);
  return reader.names;
}

class KeyReader {
  readonly names: QueryName[] = [];
  readonly #program: Program;
  readonly #unit: Unit;
  readonly #keys: GeneratedClient["keys"];
  readonly #seen = new Set<Expr>();

  constructor(program: Program, unit: Unit, { keys }: GeneratedClient) {
    this.#program = program;
    this.#unit = unit;
    this.#keys = keys;
  }

  read(expr: Expr, place: Place, depth: number): void {
    if (expr === 0 || depth > MAX_DEPTH || this.#seen.has(expr)) return;
    this.#seen.add(expr);
    if (this.#unit.expressions.op(expr) === Op.named) this.#readEntry(expr, place, depth);
    else for (const part of this.#partsOf(expr)) this.read(part, place, depth + 1);
  }

  /** What a value is put together from, in this file. */
  #partsOf(expr: Expr): Expr[] {
    const { expressions: x, symbols } = this.#unit;
    switch (x.op(expr)) {
      case Op.object:
      case Op.list:
      case Op.either:
        return x.items(expr);
      case Op.spread:
      case Op.local:
        return [x.first(expr)];
      case Op.typed:
        return [x.second(expr)];
      case Op.symbol:
        return [symbols[x.first(expr)]!.value ?? 0];
      case Op.function:
        return [x.callable(expr).returned];
      case Op.call: {
        // `tags.map((tag) => ({ … }))`, or a helper that builds the part.
        const callee = x.first(expr);
        if (x.op(callee) === Op.symbol) return [callee];
        return x.op(callee) === Op.member && /^(?:map|flatMap)$/.test(x.text(callee)) ? x.items(expr) : [];
      }
      default:
        return [];
    }
  }

  #readEntry(entry: Expr, { model, writes, isAmongFields }: Place, depth: number): void {
    const x = this.#unit.expressions;
    const [name, value] = [x.text(entry), x.first(entry)];
    const { reading, writing, nested, plain } = this.#keys;
    const isWord = [reading, writing, nested, plain].some((words) => words.includes(name));
    const found = memberOf(this.#program, this.#unit, typeValue("instance", model.unit, model.symbol), name);
    const [field] = found.refs;
    if (isWord && !(field && isAmongFields)) {
      const isRead = reading.includes(name);
      if (isRead) this.#readStrings(value, model);
      const isAmong = isRead ? name !== "_count" : writing.includes(name);
      if (!plain.includes(name)) this.read(value, { model, writes: !isRead, isAmongFields: isAmong }, depth + 1);
      return;
    }
    if (name === "") return;
    this.names.push({ row: entry, name, is: "field", target: field, writes });
    // The key of a compound index holds its fields.
    if (!field && name.includes("_")) this.read(value, { model, writes, isAmongFields: true }, depth + 1);
    const held = valueOfFound(this.#program, found);
    const related = held.is === "container" ? held.items[0]! : held;
    if (related.is !== "instance" || related.unit.symbols[related.symbol]!.kind !== "class") return;
    const target = { unit: related.unit, symbol: related.symbol };
    const changes = writes && x.op(value) === Op.object && x.items(value).find((item) => this.#changesRows(item));
    if (changes) this.names.push({ row: changes, name, is: "model", target, writes });
    this.read(value, { model: target, writes, isAmongFields: false }, depth + 1);
  }

  #changesRows(entry: Expr): boolean {
    const x = this.#unit.expressions;
    return (
      x.op(entry) === Op.named && [this.#keys.writing, this.#keys.nested].some((all) => all.includes(x.text(entry)))
    );
  }

  /** `distinct: ["url"]`. */
  #readStrings(value: Expr, model: Ref): void {
    const x = this.#unit.expressions;
    for (const row of x.op(value) === Op.list ? x.items(value) : [value]) {
      if (x.op(row) !== Op.string) continue;
      const name = x.text(row);
      const [target] = memberOf(this.#program, this.#unit, typeValue("instance", model.unit, model.symbol), name).refs;
      this.names.push({ row, name, is: "field", target, writes: false });
    }
  }
}
