import { type CustomRules, verbOfName } from "@fovea/rules";
import { HOLE } from "../notes.ts";
import { readFileRoute } from "./file-routes.ts";
import type { Reader } from "./reader.ts";
import { below, type Routers } from "./routers.ts";
import { noteRoute } from "./shapes.ts";
import { calleeOf, nameOf, positionalOf } from "./terms.ts";
import { textsOf } from "./texts.ts";

const QUOTED = /^[a-z]?(["'`])(.*)\1$/s;
/** A capture inside quotes comes without them, and any other is a name to look up. */
const literalOf = (written: string): string | undefined =>
  QUOTED.exec(written)?.[2] ?? (/^\/|^$/.test(written) ? written : undefined);

export function readCustom(reader: Reader, routers: Routers, custom: CustomRules): void {
  const { unit, terms, notes } = reader;
  const fileRoute = custom.fileRouteOf(unit.path);
  if (fileRoute) readFileRoute(reader, fileRoute);
  for (const { rule, kind, line, endLine, method, path: written, prefix } of custom.hitsIn(unit.path)) {
    const literal = literalOf(written);
    const argumentIn = (call: (typeof reader.calls)[number]) =>
      positionalOf(call).find(
        (at) => textsOf(terms, at)[0] === (literal ?? written) || nameOf(calleeOf(at)) === written.split(".").at(-1),
      );
    const call = reader.calls.find((one) => {
      const at = reader.placed(one, rule).line;
      return at >= line && at <= endLine && (method === "" || one.name === method) && argumentIn(one);
    });
    if (call && reader.claimed.has(call.expr)) continue;
    const text = call ? textsOf(terms, argumentIn(call)!)[0]! : literal;
    if (text === undefined || text === HOLE) continue;
    if (call) reader.claimed.add(call.expr);
    const path = below(literalOf(prefix) ?? prefix, text);
    const symbol = reader.program.graph.nodeAt(unit.file, line) - reader.program.graph.fileNode(unit.file) - 1;
    const placed = call ? reader.placed(call, rule) : { line, symbol, rule };
    if (kind !== "route") notes.sites.push({ ...placed, id: `${kind.toUpperCase()} ${text}`, kind, role: "serves" });
    else if (call) noteRoute(reader, routers, call, { rule, path });
    else notes.routes.push({ ...placed, kind, router: "", verb: verbOfName(method) ?? "ANY", path });
  }
}
