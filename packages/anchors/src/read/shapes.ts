import { Op } from "@fovea/model";
import { verbOfName } from "@fovea/rules";
import type { Call, Reader } from "./reader.ts";
import { below, type Routers } from "./routers.ts";
import { type At, calleeOf, nameOf, opOf, positionalOf, receiverOf } from "./terms.ts";
import { textsOf, verbsOf } from "./texts.ts";

const ROUTE_PATH = /^\/(?:[\w:{<*][\w\-./:{}<>*]*)?$/;
const FILE_PATH = /^\/(?:etc|tmp|usr|var|dev|proc|home|opt|bin)\/|\.\w{1,4}$/;
const HANDLER_NAME = /handle|controller|view/i;

/** A call or decorator with a string and a handler, which no rule knows. Its shape may turn out to be a router's. */
export function readShape(reader: Reader, routers: Routers, call: Call): void {
  const { terms, unit } = reader;
  // It takes a text and a handler, unless it decorates one.
  if (call.decorated === undefined && unit.expressions.itemCount(call.expr) < 2) return;
  const items = positionalOf(call);
  const isText = (at: At | undefined): boolean => at !== undefined && opOf(at) === Op.string;
  if (call.name === "" || !isText(items[0])) return;
  const slot = isText(items[1]) && verbsOf(terms, items[0]!).length > 0 ? 1 : 0;
  const last = items.slice(slot + 1).at(-1);
  const isHandled =
    call.decorated !== undefined ||
    (last && (opOf(terms.of(last)) === Op.function || HANDLER_NAME.test(nameOf(calleeOf(last)))));
  if (!isHandled) return;
  const form = call.decorated === undefined ? "" : "@";
  const shape = `${unit.facts.language} ${form}${receiverOf(call) ? "." : ""}${call.name} ${slot}`;
  const path = textsOf(terms, items[slot]!)[0]!;
  if (!ROUTE_PATH.test(path) || FILE_PATH.test(path)) reader.notes.pathless.push(shape);
  else noteRoute(reader, routers, call, { rule: call.name, path, shape });
}

/** A route at a call that no built-in rule knows. Its receiver may still be a router with a prefix. */
export function noteRoute(
  reader: Reader,
  routers: Routers,
  call: Call,
  { rule, path, shape }: { rule: string; path: string; shape?: string },
): void {
  const items = positionalOf(call);
  const receiver = receiverOf(call);
  const router = receiver && routers.of(receiver);
  const known = router && routers.isServer(router) ? router : undefined;
  const handler =
    call.decorated === undefined
      ? reader.handlerOf(items.at(-1))
      : reader.address({ unit: reader.unit, symbol: call.decorated });
  const [verb = verbOfName(call.name) ?? "ANY"] =
    items.length > 1 && opOf(items[0]!) === Op.string ? verbsOf(reader.terms, items[0]!) : [];
  reader.notes.routes.push({
    ...reader.placed(call, rule),
    ...handler,
    kind: "route",
    router: known ? routers.keyOf(known) : "",
    verb,
    path: below(known?.prefix ?? "", path),
    ...(shape && { shape }),
  });
}
