import { find, type Ref, typeOf } from "@fovea/graph/linking";
import { Modifier, Op } from "@fovea/model";
import type { Framework, RouteRule } from "@fovea/rules";
import { type ActionNote, HOLE } from "../notes.ts";
import { baseCallOf } from "./base-calls.ts";
import type { Reader } from "./reader.ts";
import { type At, calleeOf, nameOf, opOf } from "./terms.ts";
import { givenBy, textsOf } from "./texts.ts";

const decoratorsOf = ({ unit, symbol }: Ref): At[] =>
  (unit.symbols[symbol]?.decorators ?? []).map((expr) => ({ unit, expr }));

const decoratorName = (decorator: At): string => nameOf(calleeOf(decorator));

const decoratorNamed = (ref: Ref, name: string | undefined): At | undefined =>
  decoratorsOf(ref).find((at) => decoratorName(at) === name);

const isAmong = (names: string | undefined, name: string): boolean => !!names?.split(" ").includes(name);

const prefixRuleOf = ({ rules }: Framework): RouteRule | undefined =>
  rules.find(({ does, decorator }) => does === "prefix" && decorator);

/** The paths that the prefix decorators of a class or method give it. Undefined if it has none. */
export function decoratedPaths(reader: Reader, framework: Framework, symbol: number): string[] | undefined {
  const { terms, unit } = reader;
  const rule = prefixRuleOf(framework);
  const paths = decoratorsOf({ unit, symbol }).flatMap((decorator) => {
    if (!isAmong(rule?.names, decoratorName(decorator))) return pathsOfSubclass(reader, framework, decorator);
    const argument = terms.argument(decorator, rule!.path);
    return argument && opOf(terms.of(argument)) !== Op.object ? textsOf(terms, argument) : [""];
  });
  return paths.length > 0 ? paths : undefined;
}

/** A decorator of the repository's own may extend the framework's, and pass a path to its constructor. */
function pathsOfSubclass({ terms, program }: Reader, { controllerClasses }: Framework, decorator: At): string[] {
  if (!controllerClasses?.prefixBase) return [];
  const { unit: here, expr: callee } = calleeOf(decorator);
  const named = typeOf(program, here, callee);
  const type = named.is === "instance" || named.is === "type" ? named : find(program, here, callee).refs[0];
  if (!type) return [];
  const { unit, symbol } = type;
  terms.pin(unit);
  const { bases = [] } = unit.symbols[symbol]!;
  if (!bases.some((expr) => decoratorName({ unit, expr }) === controllerClasses.prefixBase)) return [];
  const call = baseCallOf(unit, symbol);
  const passed = call && terms.argument(call, [0]);
  if (!passed) return [HOLE];
  const maker = unit.symbols[unit.expressions.owner(call.expr)]!;
  return textsOf(terms, passed, givenBy(terms, decorator, { unit, expr: maker.value ?? 0 }));
}

function textOfDecorator({ terms, unit }: Reader, symbol: number, name: string | undefined): string | undefined {
  const decorator = decoratorNamed({ unit, symbol }, name);
  const argument = decorator && terms.argument(decorator, [0]);
  return argument && textsOf(terms, argument)[0];
}

/** What a method is as an action of its class. */
export function actionOf(reader: Reader, framework: Framework, method: number, hasPath: boolean): ActionNote {
  const { renamedBy, suffixes } = framework.controllerClasses?.conventions ?? {};
  const own = reader.unit.symbols[method]!.name.replace(suffixes?.action ?? "", "");
  return { name: textOfDecorator(reader, method, renamedBy) ?? own, hasPath };
}

/** Notes what each class says of the routes that it has or inherits, and its actions that no verb decorates. */
export function readControllers(reader: Reader, framework: Framework): void {
  const { unit, notes } = reader;
  const { marks, conventions } = framework.controllerClasses!;
  const routed = new Set(notes.routes.flatMap(({ action, symbol }) => (action ? [symbol] : [])));
  for (const [symbol, { kind, decorators, parent, name, line, modifiers = 0 }] of unit.symbols.entries()) {
    if (decorators && (kind === "class" || kind === "interface")) {
      const isMarked = decoratorsOf({ unit, symbol }).some((at) => isAmong(marks, decoratorName(at)));
      const prefixes = decoratedPaths(reader, framework, symbol);
      const area = textOfDecorator(reader, symbol, conventions?.area);
      if (isMarked || prefixes || area)
        notes.controllers.push({ rule: framework.id, symbol, isMarked, prefixes, area });
    }
    const owner = unit.symbolAt(parent);
    if (!conventions || kind !== "method" || routed.has(symbol) || owner?.kind !== "class") continue;
    const paths = decoratedPaths(reader, framework, symbol);
    const isAction =
      conventions.suffixes.controller.test(owner.name) &&
      (modifiers & (Modifier.public | Modifier.typeLevel)) === Modifier.public &&
      name !== owner.name &&
      !conventions.hooks.test(name) &&
      !decoratorNamed({ unit, symbol }, conventions.hiddenBy);
    for (const path of paths ?? (isAction ? [""] : []))
      notes.routes.push({
        ...reader.address({ unit, symbol }),
        line,
        symbol,
        rule: framework.id,
        kind: "route",
        router: "",
        verb: "ANY",
        path,
        action: { ...actionOf(reader, framework, symbol, !!paths), isImplied: !paths },
      });
  }
}

/** Whether a method's class describes a remote service, so that its routes are called and not served. */
export const isInClient = ({ unit }: Reader, { clientMark }: Framework, method: number): boolean =>
  decoratorNamed({ unit, symbol: unit.symbols[method]!.parent }, clientMark) !== undefined;
