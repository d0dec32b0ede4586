import type { Form } from "@fovea/rules";
import { branchValues, switchValue } from "./branches.ts";
import { blockValues } from "./blocks.ts";
import { CALL_FORMS } from "./calls.ts";
import { CONSTRUCTION_FORMS } from "./construction.ts";
import type { FormReader } from "./form.ts";
import { MEMBER_FORMS } from "./members.ts";
import { typedOperators } from "./operators.ts";
import { receiverLambda } from "./receivers.ts";
import { smartCast } from "./smart-casts.ts";
import { designatedInitialiser, forwardDeclaration, nestedType, storedFunction } from "./structs.ts";
import { TYPE_FORMS } from "./types.ts";
import { VALUE_FORMS } from "./values.ts";

/** In the order in which they are tried. A form with no reader here is asked for by name where its construct is read. */
const READERS: Partial<Record<Form, FormReader>> = {
  ...CONSTRUCTION_FORMS,
  ...CALL_FORMS,
  ...MEMBER_FORMS,
  ...VALUE_FORMS,
  ...TYPE_FORMS,
  "typed-operators": typedOperators,
  "branch-values": branchValues,
  "block-values": blockValues,
  "designated-initialiser": designatedInitialiser,
  "stored-function": storedFunction,
  "forward-declaration": forwardDeclaration,
  "nested-type": nestedType,
  "switch-value": switchValue,
  "receiver-lambda": receiverLambda,
  "smart-cast": smartCast,
};

type Point = keyof FormReader;
type Item<Given> = Given extends readonly (infer One)[] ? One : Given;

/** One language's forms, by the point at which they take part. */
export type Forms = { readonly [Name in Point]: readonly Item<NonNullable<FormReader[Name]>>[] } & {
  readonly listed: ReadonlySet<Form>;
};

export function formsOf(names: readonly Form[]): Forms {
  const listed = new Set(names);
  const readers = Object.entries(READERS).flatMap(([name, reader]) => (listed.has(name as Form) ? [reader] : []));
  const at = <Name extends Point>(point: Name) =>
    readers.flatMap((reader): unknown => reader[point] ?? []) as Item<NonNullable<FormReader[Name]>>[];
  return {
    listed,
    prepare: at("prepare"),
    start: at("start"),
    name: at("name"),
    isLabel: at("isLabel"),
    isCallee: at("isCallee"),
    begin: at("begin"),
    member: at("member"),
    link: at("link"),
    finish: at("finish"),
    operand: at("operand"),
    operator: at("operator"),
    type: at("type"),
    typeSuffix: at("typeSuffix"),
    typeOperator: at("typeOperator"),
  };
}
