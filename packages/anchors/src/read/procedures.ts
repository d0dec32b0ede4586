import { Op } from "@fovea/model";
import { PROCEDURES, ROUTE_PROXY, verbOfName } from "@fovea/rules";
import { HOLE } from "../notes.ts";
import type { Call, Reader } from "./reader.ts";
import {
  type At,
  calledName,
  calleeOf,
  firstOf,
  isCall,
  itemsOf,
  MAX_DEPTH,
  nameOf,
  opOf,
  positionalOf,
  receiverOf,
} from "./terms.ts";
import { textsOf } from "./texts.ts";

const BUILDERS = new Map(
  PROCEDURES.builders.flatMap((builder) => builder.names.map((name: string) => [name, builder])),
);

/** tRPC and oRPC procedures, their routers, and the client proxies of these two and of routes. */
export function readProcedure(reader: Reader, call: Call): boolean {
  return definition(reader, call) || router(reader, call) || proxyCall(reader, call);
}

/** oRPC's routers are plain objects. */
export function readObjectRouters(reader: Reader): void {
  const { unit, notes } = reader;
  const hasProcedures = notes.routes.some(({ kind }) => kind === "orpc");
  const objects = [...unit.symbols.filter(({ kind }) => kind === "decl"), ...unit.facts.exports];
  for (const { name, value = 0 } of objects)
    if (opOf({ unit, expr: value }) === Op.object && (hasProcedures || /router$/i.test(name)))
      members(reader, { unit, expr: value }, 0);
}

function definition(reader: Reader, call: Call): boolean {
  const builder = BUILDERS.get(call.name);
  const receiver = builder && receiverOf(call);
  if (!receiver) return false;
  const names: string[] = [];
  let root = receiver;
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    names.push(nameOf(calleeOf(root)));
    const term = reader.terms.of(root);
    const inner = receiverOf(term);
    if (!inner) break;
    root = inner;
  }
  if (![reader.terms.libraryOf(root), ...names].some((name) => builder.root.test(name))) return false;
  const placed = reader.placed(call, builder.kind);
  const owner = reader.unit.symbols[placed.symbol];
  const name = owner?.value === call.expr ? owner.name : "";
  const handler = reader.handlerOf(positionalOf(call).at(-1));
  reader.notes.routes.push({
    ...placed,
    ...handler,
    kind: builder.kind,
    router: reader.keyOf(call),
    verb: "",
    path: "",
    name,
  });
  return true;
}

function router(reader: Reader, call: Call): boolean {
  if (!PROCEDURES.routers.test(call.name)) return false;
  for (const argument of positionalOf(call)) {
    const term = reader.terms.of(argument);
    if (opOf(term) === Op.object) members(reader, term, 0);
    if (opOf(term) === Op.object || isCall(term))
      reader.link({ child: reader.keyOf(term), parent: reader.keyOf(call), prefix: "" });
  }
  return false;
}

function members(reader: Reader, object: At, depth: number): void {
  for (const entry of itemsOf(object)) {
    const term = reader.terms.of(firstOf(entry));
    if ((opOf(entry) !== Op.named && opOf(entry) !== Op.spread) || (!isCall(term) && opOf(term) !== Op.object))
      continue;
    reader.link({ child: reader.keyOf(term), parent: reader.keyOf(object), prefix: nameOf(entry) });
    if (opOf(term) === Op.object && depth < 6) members(reader, term, depth + 1);
  }
}

/** `trpc.post.list.useQuery()`, `orpc.ping()`, `client.posts[":id"].$get()`. */
function proxyCall(reader: Reader, call: Call): boolean {
  const { terms, unit } = reader;
  const receiver = receiverOf(call);
  if (!receiver) return false;
  const verb = call.name.startsWith(ROUTE_PROXY.verbMark) ? verbOfName(call.name) : undefined;
  const isEnding = verb !== undefined || PROCEDURES.clientCalls.test(call.name);
  let root = receiver;
  while (opOf(root) === Op.member || opOf(root) === Op.index) root = firstOf(root);
  const isNamedSo = /^(?:api|caller)$|[to]rpc|client$/i.test(calledName(unit.expressions, root.expr));
  if (isEnding ? root === receiver : !isNamedSo) return false;
  const steps = isEnding ? [] : [call.name];
  for (let step = receiver; step.expr !== root.expr; step = firstOf(step))
    steps.unshift(nameOf(step) || textsOf(terms, { unit, expr: unit.expressions.second(step.expr) })[0]!);
  const made = terms.of(root);
  const library = terms.madeBy(made);
  if (verb) {
    const [base] = ROUTE_PROXY.factory.test(library) ? positionalOf(made) : [];
    const path = [base ? textsOf(terms, base)[0]! : HOLE, ...steps.filter((step) => step !== "index")].join("/");
    reader.notes.requests.push({ ...reader.placed(call, ROUTE_PROXY.id), kind: "route", verb, path, loose: !base });
    return true;
  }
  const isClient = PROCEDURES.clients.test(library) || /[to]rpc|^caller$/i.test(nameOf(calleeOf(root)));
  if (!isClient && !(isEnding && (isNamedSo || steps.length > 1))) return false;
  const doubt = isClient || isNamedSo ? undefined : "receiver's type unknown";
  reader.notes.requests.push({
    ...reader.placed(call, "proxy"),
    kind: "trpc",
    verb: "",
    path: steps.join("."),
    loose: true,
    doubt,
  });
  return false;
}
