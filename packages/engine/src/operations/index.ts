import * as anchors from "./anchors/index.ts";
import * as impact from "./impact/index.ts";
import * as sync from "./sync/index.ts";
import * as view from "./view/index.ts";
import { withCoverage } from "./coverage.ts";
import { dwell } from "./dwell.ts";
import { focus } from "./focus/index.ts";
import { graph } from "./graph.ts";
import type { Operation } from "./operation.ts";
import { sketch } from "./sketch.ts";
import { reset, status } from "./status.ts";
import { tree } from "./tree.ts";

/** Everything that fovea does. Each host makes its commands or tools from this one table. */
export const OPERATIONS = withCoverage({
  tree,
  sketch,
  focus,
  dwell,
  ...impact,
  ...anchors,
  ...sync,
  ...view,
  status,
  reset,
  graph,
} as const);

export type OperationName = keyof typeof OPERATIONS;
export type InputOf<Name extends OperationName> =
  (typeof OPERATIONS)[Name] extends Operation<infer Input, unknown> ? Input : never;
export type DetailsOf<Name extends OperationName> =
  (typeof OPERATIONS)[Name] extends Operation<InputOf<Name>, infer Details> ? Details : never;
