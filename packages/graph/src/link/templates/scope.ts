// What a name means that a template does not bind. Each kind's `TemplateScope` says where to look.
import { type Expr, nameKey, Use } from "@fovea/model";
import type { TemplateScope } from "@fovea/rules";
import { declarationsOf } from "../conventions/declarations.ts";
import { find, valueOf } from "../inference/evaluate.ts";
import { memberOf } from "../inference/members.ts";
import { optionsInstance } from "../inference/options.ts";
import { ancestorsOf, folderOf, joinPath, nearest, stemOf } from "../paths.ts";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import {
  asInstance,
  external,
  type Found,
  just,
  leadsTo,
  type Meaning,
  missing,
  type Ref,
  sameRef,
  typeValue,
  UNKNOWN,
  type Value,
  withEvidence,
} from "../values.ts";
import { componentOf } from "./components.ts";

/** Undefined where the host language's own lookup is all that applies. `inHost` is that lookup. */
export function findInTemplate(
  program: Program,
  unit: Unit,
  expr: Expr,
  meaning: Meaning,
  inHost: () => Found | undefined,
): Found | undefined {
  const x = unit.expressions;
  const { scope, isComponent } = unit.template!;
  const name = x.text(expr);
  const component = componentOf(unit);
  const owner = unit.symbolAt(x.owner(expr));
  const isScript =
    isComponent &&
    !unit.semantics.implicitSelf &&
    x.owner(expr) !== component?.symbol &&
    !(owner?.local && owner.parent < 0);
  if (isScript) return inHost();
  if (scope.isolated) {
    program.trace.add(Key.symbol(unit.pathHash, name));
    const symbol =
      x.use(expr) === Use.call
        ? unit.children(-1, name).find((one) => unit.symbols[one]!.kind === "function")
        : undefined;
    if (symbol !== undefined) return leadsTo([{ unit, symbol }], "scope");
    return exposedNamed(program, unit, name, scope) ?? missing("unbound");
  }
  for (const receiver of receiversOf(program, unit, component, scope)) {
    const found = memberOf(program, unit, receiver, name, meaning);
    if (found.refs.length > 0 || (receiver.is !== "instance" && found.value?.is !== "unknown")) return found;
  }
  return (
    componentNamed(program, unit, expr, scope) ??
    exposedNamed(program, unit, name, scope) ??
    helperNamed(program, unit, name, scope) ??
    inHost() ??
    throughOtherFiles(program, unit, name, meaning, scope) ??
    (scope.builtIn?.includes(name) ? just(external(`${unit.template!.id}.${name}`)) : undefined) ??
    (scope.supplied?.test(name) && !unit.isBuiltIn(name) ? missing("unbound") : undefined)
  );
}

/** The values whose members the markup names alone: its inputs, its options, and the class beside it. */
function receiversOf(program: Program, unit: Unit, component: Ref | undefined, scope: TemplateScope): Value[] {
  const receivers = unit.inputCalls.map((call) => valueOf(program, unit, call));
  const { kind, value = 0 } = (component && unit.symbols[component.symbol]) ?? {};
  if (kind === "class") receivers.push(typeValue("instance", unit, component!.symbol));
  const options = valueOf(program, unit, value);
  if (options.is === "object") receivers.push(optionsInstance(program, options, true));
  const companion = companionOf(program, unit, scope);
  if (companion) receivers.push(instanceNamedAfter(companion));
  return receivers.filter(({ is }) => is === "instance" || is === "object" || is === "either");
}

/** An instance of the class that has its file's name. */
function instanceNamedAfter(file: Unit): Value {
  const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();
  const symbol = file.symbols.findIndex((one) => one.kind === "class" && plain(one.name) === plain(stemOf(file.path)));
  return symbol < 0 ? UNKNOWN : asInstance(typeValue("type", file, symbol));
}

/** A function that code hands to templates under this name. Where two do, it is not known which. */
function exposedNamed(program: Program, from: Unit, name: string, scope: TemplateScope): Found | undefined {
  const space = scope.exposedIn;
  if (space === undefined || program.declaring(nameKey(space, name)).length === 0) return undefined;
  if (scope.renderers) {
    const renderer = program.firstUnit(scope.renderers(from.path));
    if (!renderer) return undefined;
    program.trace.add(Key.content(renderer.pathHash));
    const found = memberOf(program, from, instanceNamedAfter(renderer), name, "call");
    return found.refs.length > 0 ? withEvidence(found, "rule") : undefined;
  }
  const [first, ...others] = declarationsOf(program, space, name)
    .filter(({ unit }) => !["test", "fixture"].includes(program.graph.role(unit.file)))
    .map(({ unit, fact }) => find(program, unit, fact.holder!).refs[0]);
  return first && others.every((other) => other && sameRef(other, first)) ? leadsTo([first], "rule") : undefined;
}

function companionOf(program: Program, unit: Unit, { companion }: TemplateScope): Unit | undefined {
  const found = companion && program.firstUnit([companion(unit.path)]);
  if (found) program.trace.add(Key.content(found.pathHash));
  return found;
}

function componentNamed(
  program: Program,
  unit: Unit,
  expr: Expr,
  { componentEnding }: TemplateScope,
): Found | undefined {
  const x = unit.expressions;
  if (componentEnding === undefined || x.use(expr) === Use.value) return undefined;
  const path = nearest(unit.path, program.pathsEndingIn(x.text(expr) + componentEnding), folderOf);
  const file = path === undefined ? undefined : program.firstUnit([path]);
  const component = file && componentOf(file);
  return component && leadsTo([component], "rule");
}

function helperNamed(program: Program, from: Unit, name: string, { helpers }: TemplateScope): Found | undefined {
  const refs = (helpers ? program.declaring(name, from.family) : []).flatMap((file) => {
    const application = helpers!.exec(program.graph.paths[file]!)?.[1];
    if (application === undefined || !from.path.startsWith(`${application}app/`)) return [];
    const unit = program.unit(file);
    program.trace.add(Key.symbol(unit.pathHash, name));
    return unit
      .named(name)
      .filter((symbol) => {
        const { kind, parent } = unit.symbols[symbol]!;
        return kind === "method" && unit.symbolAt(parent)?.kind === "module" && !unit.isStatic(symbol);
      })
      .map((symbol) => ({ unit, symbol }));
  });
  return refs.length > 0 ? leadsTo(refs, "rule") : undefined;
}

/** What the class beside it can name, and what the files of shared imports above it bring in. */
function throughOtherFiles(
  program: Program,
  unit: Unit,
  name: string,
  meaning: Meaning,
  scope: TemplateScope,
): Found | undefined {
  if (scope.sharedImports === undefined) return undefined;
  const shared = ancestorsOf(folderOf(unit.path)).map((folder) =>
    program.firstUnit([joinPath(folder, scope.sharedImports!)]),
  );
  for (const other of [companionOf(program, unit, scope), ...shared]) {
    const found = other && program.names.free(other, name, meaning);
    if (found) return found;
  }
  return undefined;
}
