// What a reader of anchors may ask while a file is linked.
export { valueOf, find, rowKey } from "./link/inference/evaluate.ts";
export { memberOf } from "./link/inference/members.ts";
export { typeOf } from "./link/inference/types.ts";
export { type Program } from "./link/program.ts";
export { Key } from "./link/trace.ts";
export { type Unit } from "./link/unit.ts";
export { type Ref, typeValue, type Value, type Found } from "./link/values.ts";
export { type Rows, type Table } from "./store/tables.ts";
