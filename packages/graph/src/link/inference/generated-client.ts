// What a client that is generated from a schema file would declare, had it been in the repository.
import { type Expr, Op } from "@fovea/model";
import type { GeneratedClient, Operation } from "@fovea/rules";
import { modelNamed } from "../models.ts";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { container, PRIMITIVE, type Ref, typeValue, type Value } from "../values.ts";
import { find, valueOf } from "./evaluate.ts";

/** A call such as `db.order.update(…)`. */
export interface Query {
  readonly client: GeneratedClient;
  readonly operation: Operation;
  /** The `db.order` of it, and the name that its model would have. */
  readonly accessor: Expr;
  readonly name: string;
  /** Undefined where the schema lacks it. */
  readonly model: Ref | undefined;
}

export function queryAt(program: Program, unit: Unit, call: Expr): Query | undefined {
  const { expressions: x, client } = unit;
  const callee = x.first(call);
  if (!client || x.op(callee) !== Op.member || x.op(x.first(callee)) !== Op.member) return undefined;
  const operation = client.operations.get(x.text(callee));
  const accessor = x.first(callee);
  if (!operation || find(program, unit, accessor).refs.length > 0) return undefined;
  const written = x.text(accessor);
  const name = written.charAt(0).toUpperCase() + written.slice(1);
  const model =
    modelNamed(program, client.schemaLanguage, name, unit.path) ??
    modelNamed(program, client.schemaLanguage, written, unit.path);
  return isClient(program, unit, call, operation) ? { client, operation, accessor, name, model } : undefined;
}

function isClient(program: Program, unit: Unit, call: Expr, operation: Operation): boolean {
  const x = unit.expressions;
  const { clientName, tellingKeys } = unit.client!;
  const accessor = x.first(x.first(call));
  const receiver = x.first(accessor);
  const hasName = [Op.member, Op.local, Op.import, Op.free, Op.symbol].includes(x.op(receiver) as never);
  if (hasName && clientName.test(x.text(receiver))) return true;
  const value = valueOf(program, unit, accessor);
  const choices = value.is === "either" ? value.choices : [value];
  if (choices.some((one) => one.is === "external" && clientName.test(one.name))) return true;
  if (value.is !== "unknown") return false;
  const [argument = 0] = x.items(call);
  const entries = x.op(argument) === Op.object ? x.items(argument) : [];
  return (
    !operation.isCommonName || entries.some((entry) => x.op(entry) === Op.named && tellingKeys.includes(x.text(entry)))
  );
}

/** The promise that a query gives. */
export function resultOfQuery({ operation: { gives } }: Query, { unit, symbol }: Ref): Value {
  const row = gives ? typeValue("instance", unit, symbol) : PRIMITIVE;
  return container("wrapper", gives === "rows" ? container("list", row) : row);
}
