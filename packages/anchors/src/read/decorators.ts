import type { Ref } from "@fovea/graph/linking";
import { Op } from "@fovea/model";
import type { Framework } from "@fovea/rules";
import type { Reader } from "./reader.ts";
import { below } from "./routers.ts";
import { type At, calleeOf, nameOf, opOf } from "./terms.ts";
import { textsOf } from "./texts.ts";

const decoratorsOf = ({ unit, symbol }: Ref): At[] =>
  (unit.symbols[symbol]?.decorators ?? []).map((expr) => ({ unit, expr }));

/** The whole paths of a decorated method: its class's prefix, then its own path, which a second decorator may hold. */
export function decoratedPaths(
  reader: Reader,
  framework: Framework,
  method: number,
  written: readonly string[] | undefined,
): string[] {
  const { unit, terms } = reader;
  const rule = framework.rules.find(({ does, decorator }) => does === "prefix" && decorator);
  const prefixesOf = (ref: Ref): string[] | undefined => {
    const decorator = decoratorsOf(ref).find((at) => rule?.names.split(" ").includes(nameOf(calleeOf(at))));
    const argument = decorator && terms.argument(decorator, rule!.path);
    return argument && opOf(terms.of(argument)) !== Op.object ? textsOf(terms, argument) : undefined;
  };
  const { parent, name } = unit.symbols[method]!;
  let prefixes: string[] | undefined;
  for (let type: Ref | undefined = { unit, symbol: parent }, depth = 0; type && !prefixes && depth < 4; depth++) {
    terms.pin(type.unit);
    prefixes = prefixesOf(type);
    type = terms.of({ unit: type.unit, expr: type.unit.symbols[type.symbol]?.bases?.[0] ?? 0 }).ref;
  }
  const names = { class: unit.symbols[parent]?.name ?? "", method: name };
  const filled = (path: string): string =>
    (framework.placeholders ?? []).reduce(
      (text, { of, mark, drop }) => text.replace(mark, names[of].replace(drop, "")),
      path,
    );
  return (written ?? prefixesOf({ unit, symbol: method }) ?? [""])
    .flatMap((path) =>
      framework.absolute?.test(path)
        ? [path.replace(/^~/, "")]
        : (prefixes ?? [""]).map((prefix) => below(prefix, path)),
    )
    .map(filled);
}

/** Whether a method's class describes a remote service, so that its routes are called and not served. */
export const isInClient = ({ unit }: Reader, { clientMark }: Framework, method: number): boolean =>
  decoratorsOf({ unit, symbol: unit.symbols[method]!.parent }).some((at) => nameOf(calleeOf(at)) === clientMark);
