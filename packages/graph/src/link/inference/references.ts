// Where a name in an expression leads, given the types and namespaces around it.
import { type Expr, Op, Use } from "@fovea/model";
import { preferring } from "../names.ts";
import { joinNames } from "../namespaces.ts";
import type { Program } from "../program.ts";
import { findBinding, findBySelector } from "../templates/angular.ts";
import { findInTemplate } from "../templates/scope.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import {
  type Bindings,
  container,
  external,
  type Found,
  just,
  leadsTo,
  libraryInstance,
  type Meaning,
  missing,
  type Ref,
  typeValue,
  type Value,
  withEvidence,
  withRefs,
} from "../values.ts";
import { memberOrExtension } from "./call-lookup.ts";
import { step, valueOf } from "./evaluate.ts";
import { missedMember } from "./extensions.ts";
import { generatedMember } from "./generated.ts";
import { settle } from "./imported.ts";
import { memberOf } from "./members.ts";
import { findOutOfScope } from "./out-of-scope.ts";
import { typeOnPlatform } from "./platforms.ts";
import { forArgument } from "./traits.ts";
import { expand, typeOf } from "./types.ts";

const isType = (kind: string | undefined): boolean => kind === "class" || kind === "interface" || kind === "type";

const isMethod = ({ unit, symbol }: Ref): boolean => unit.symbols[symbol]!.kind === "method";

/** A name that the file itself defines. */
export function findBound(
  program: Program,
  unit: Unit,
  expr: Expr,
  meaning: Meaning,
  bindings: Bindings | undefined,
): Found {
  const x = unit.expressions;
  const symbol = x.first(expr);
  const { kind, local, parent } = unit.symbols[symbol]!;
  const found = leadsTo([{ unit, symbol }], "scope", bindings);
  if (x.use(expr) === Use.none) return found;
  // A property may be named after its type.
  if (meaning === "type" && (kind === "field" || kind === "method") && unit.semantics.typing)
    return findFree(program, unit, expr, meaning);
  // What a nearer type inherits hides it, and what its own type inherits may overload it.
  const inherited = !local && !isType(kind) && kind !== "module" && findThroughSelf(program, unit, expr, meaning);
  if (inherited) return withEvidence(inherited, "scope");
  if (!unit.semantics.overloads) return found;
  program.trace.add(Key.symbol(unit.pathHash, x.text(expr)));
  const isShared =
    (kind === "function" || (kind === "method" && parent < 0)) && !local && program.namespaces.spanFiles(unit.family);
  const shared = isShared ? program.names.free(unit, x.text(expr), meaning, parent) : undefined;
  if (shared?.refs.some((ref) => ref.unit === unit)) return shared;
  const overloads = unit
    .named(x.text(expr))
    .filter((index) => unit.symbols[index]!.parent === parent && unit.symbols[index]!.ownerName === undefined);
  return overloads.length > 1 && !(local && kind === "method")
    ? withRefs(found, preferring(unit, overloads, meaning))
    : found;
}

/** A name that nothing in the file binds. */
export function findFree(program: Program, unit: Unit, expr: Expr, meaning: Meaning): Found {
  const x = unit.expressions;
  const name = x.text(expr);
  const owner = x.owner(expr);
  if (name === "") return just(external(name));
  if (name.startsWith("<") && unit.semantics.selectors) return findBySelector(program, unit, expr, name);
  const { decoratorSuffix } = unit.semantics;
  const isDecorator =
    decoratorSuffix &&
    unit.symbols[owner]?.decorators?.some((row) => row === expr || (x.op(row) === Op.call && x.first(row) === expr));
  const inHost = (): Found | undefined =>
    (isDecorator
      ? program.names.free(unit, name + decoratorSuffix, meaning, owner)
      : findThroughSelf(program, unit, expr, meaning)) ?? program.names.free(unit, name, meaning, owner);
  const found =
    (unit.template ? findInTemplate(program, unit, expr, meaning, inHost) : inHost()) ??
    findOutOfScope(program, unit, expr, meaning);
  return found ? settle(program, found) : just(external(name));
}

export function findMember(
  program: Program,
  unit: Unit,
  expr: Expr,
  meaning: Meaning,
  bindings: Bindings | undefined,
): Found {
  const x = unit.expressions;
  const { namespaces } = program;
  const binding = findBinding(program, unit, expr);
  if (binding) return binding;
  const receiver = typeOnPlatform(program, unit, expr, valueOf(program, unit, x.first(expr), bindings));
  const name = x.text(expr);
  if (
    receiver.is === "external" &&
    !receiver.arguments &&
    namespaces.spanFiles(unit.family) &&
    isPath(unit, x.first(expr))
  ) {
    const around =
      receiver.name === ""
        ? [""]
        : new Set([...program.resolver(unit.family).namespacesAround!(unit, x.owner(expr)), ""]);
    const found = namespaces.find(
      unit,
      Array.from(around, (path) => joinNames(path, receiver.name)),
      name,
      meaning,
    );
    if (found || receiver.name === "") return found ?? just(external(name));
  }
  const { classLiteral } = unit.library;
  if (name === classLiteral?.member)
    return just(libraryInstance(classLiteral.type, [typeOf(program, unit, x.first(expr))]));
  const all = memberOf(program, unit, receiver, name, meaning);
  const found = unit.semantics.traits ? forArgument(program, unit, expr, receiver, all) : all;
  if (unit.semantics.typing && receiver.is !== "module") {
    const generated = generatedMember(program, unit, expand(program, receiver), name, meaning, found);
    if (generated) return generated;
    if (!isLibraryType(unit, x.first(expr), receiver))
      return memberOrExtension(program, unit, expr, meaning, receiver, found);
  }
  if (found.refs.length > 0) {
    const isNamespace =
      receiver.is === "module" && (!receiver.unit || receiver.within >= 0) && namespaces.spanFiles(unit.family);
    const visible = isNamespace ? namespaces.visible(unit, found) : found;
    return visible.refs.length > 0 ? visible : missing("not-exported");
  }
  // `import("./a")` is a promise of the module.
  if (x.op(x.first(expr)) === Op.module && unit.semantics.modulePromises && unit.library.methods?.wrapper?.[name])
    return memberOf(program, unit, container("wrapper", receiver), name, meaning);
  const isExtensible =
    unit.semantics.extensions && receiver.is !== "module" && !isLibraryType(unit, x.first(expr), receiver);
  return isExtensible ? missedMember(found) : found;
}

/** A library's type is no value to extend. Where properties are capitalised too, the two cannot be told apart. */
function isLibraryType(unit: Unit, name: Expr, value: Value): boolean {
  const x = unit.expressions;
  const isName = x.op(name) === Op.free || x.op(name) === Op.import;
  if (!isName || value.is !== "external" || value.isInstance) return false;
  return unit.semantics.extensions === "parameter" ? unit.isBuiltIn(x.text(name)) : /^[A-Z]/.test(x.text(name));
}

/** Of types that share a name, the one with as many parameters as this use gives it. */
export function withArity(program: Program, unit: Unit, expr: Expr, found: Found): Found {
  if (!unit.semantics.typesByArity) return found;
  const ref = found.refs[0];
  const x = unit.expressions;
  if (!ref || x.use(expr) === Use.none || !isType(ref.unit.symbols[ref.symbol]!.kind)) return found;
  const fits = (other: Ref): boolean =>
    (other.unit.symbols[other.symbol]!.typeParameters?.length ?? 0) === unit.typeArgumentCount(expr);
  program.consult(ref);
  if (fits(ref)) return found;
  const namesakes = program.namespaces.parts(ref).flatMap((part) => {
    const { parent, name } = part.unit.symbols[part.symbol]!;
    return part.unit.children(parent, name).map((symbol) => ({ unit: part.unit, symbol }));
  });
  const refs = namesakes.filter(fits);
  return refs.length > 0 ? program.namespaces.likeliest(unit, withRefs(found, refs)) : just(external(x.text(expr)));
}

/** Names and dots alone, which could spell a namespace. */
function isPath({ expressions: x }: Unit, expr: Expr): boolean {
  while (x.op(expr) === Op.member) expr = x.first(expr);
  return x.op(expr) === Op.free || x.op(expr) === Op.import || x.op(expr) === Op.symbol;
}

/** A member of a type around the expression, where the language lets one be named alone. */
export function findThroughSelf(program: Program, unit: Unit, expr: Expr, meaning: Meaning): Found | undefined {
  const { expressions: x, symbols } = unit;
  if (!unit.semantics.implicitSelf) return undefined;
  const name = x.text(expr);
  const isConstant = /^[A-Z]/.test(name);
  for (let outer = x.owner(expr); outer >= 0; outer = symbols[outer]!.parent) {
    const { kind, owner, ownerName, contract, bases } = symbols[outer]!;
    const isOpen = !!unit.semantics.openTypes && (kind === "module" || kind === "class");
    let self: Value | undefined;
    if (isType(kind) || isOpen) {
      // A type's own header cannot name what it inherits.
      if (
        meaning === "type" &&
        bases?.some((base) => x.line(expr) <= x.line(base) && (!isOpen || x.line(expr) === x.line(base)))
      )
        continue;
      self = typeValue(isInStaticMethod(unit, expr) ? "type" : "instance", unit, outer);
    } else if (contract && ownerName === undefined) self = typeOf(program, unit, contract);
    else if (
      owner &&
      !unit.isStatic(outer) &&
      unit.semantics.extensions !== "parameter" &&
      x.line(expr) >= x.line(owner) &&
      expr !== x.first(owner)
    )
      self = typeOf(program, unit, owner);
    const found = self && step(program, undefined, () => memberOf(program, unit, self, name, meaning));
    const generated =
      self &&
      found &&
      unit.semantics.typing &&
      meaning === "call" &&
      generatedMember(program, unit, self, name, meaning, found);
    if (generated) return generated;
    const isOtherKind = unit.semantics.separateCallables && meaning === "value" && found?.refs.every(isMethod);
    if (found && found.refs.length > 0 && !isOtherKind) return found;
    // An open type's methods are not in scope in the types inside it.
    if (isOpen && !isConstant) break;
  }
  return undefined;
}

/** Where `self` is the type itself: in a method of the type, or directly in its body. */
export function isInStaticMethod(unit: Unit, expr: Expr): boolean {
  let owner = unit.expressions.owner(expr);
  if (unit.semantics.separateStatics) {
    // An arrow function has the `this` of the member around it.
    while (unit.symbolAt(unit.symbolAt(owner)?.parent ?? -1)?.kind !== "class" && owner >= 0)
      owner = unit.symbols[owner]!.parent;
    return !!unit.symbolAt(owner)?.static;
  }
  return unit.isStatic(owner) || (!!unit.semantics.openTypes && unit.symbols[owner]?.kind === "class");
}
