// A library's calls that stand for something of the repository's: `memo(Row)`, `lazy(() => import("./Row"))`, a store.
import { type Expr, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { builtin, type External, type Found, UNKNOWN, type Value, withEvidence } from "../values.ts";
import { type CallSite, resultOf } from "./calls.ts";
import { find, valueOf } from "./evaluate.ts";
import { memberOf } from "./members.ts";
import { optionsInstance } from "./options.ts";

const lastName = (path: string): string => path.slice(Math.max(path.lastIndexOf("."), path.lastIndexOf("/")) + 1);

/** The definition that a call passes on, if it is a wrapper's or a selector's. */
export function wrappedBy(program: Program, unit: Unit, call: Expr): Found | undefined {
  const { expressions: x, library } = unit;
  if (!library.wrappers || x.itemCount(call) === 0) return undefined;
  const argument = x.item(call, 0);
  const isCurried = x.op(x.first(call)) === Op.call;
  const callee = valueOf(program, unit, isCurried ? x.first(x.first(call)) : x.first(call));
  const written = x.op(x.first(call)) === Op.import ? library.wrappers[x.text(x.first(call))] : undefined;
  // A project's own loader of that name is given the same function, and can only add to it.
  const own = written === "loader" ? written : undefined;
  const form = callee.is === "external" ? library.wrappers[lastName(callee.name)] : own;
  const returned = x.op(argument) === Op.function ? x.callable(argument).returned : 0;
  let found: Found | undefined;
  if (form === (isCurried ? "curried" : "direct")) found = find(program, unit, argument);
  else if (returned && !isCurried && form === "loader") found = loadedBy(program, unit, returned);
  else if (returned && !isCurried && callee.is === "builtin" && callee.outcome === "selected")
    found = find(program, unit, returned);
  return found && found.refs.length > 0 ? withEvidence(found, "alias") : undefined;
}

/** `import("./a")`, or `import("./a").then((module) => ({ default: module.Row }))`. */
function loadedBy(program: Program, unit: Unit, promise: Expr): Found | undefined {
  const x = unit.expressions;
  if (x.op(promise) === Op.module) return memberOf(program, unit, valueOf(program, unit, promise), "default");
  const picker = x.op(promise) === Op.call && x.itemCount(promise) > 0 ? x.item(promise, 0) : 0;
  if (x.op(picker) !== Op.function) return undefined;
  const { returned } = x.callable(picker);
  return x.op(returned) === Op.object
    ? memberOf(program, unit, valueOf(program, unit, returned), "default")
    : find(program, unit, returned);
}

/** What a call that defines a store gives: the function that hands it out. */
export function storeMadeBy(program: Program, callee: External, { unit, expr }: CallSite): Value | undefined {
  const { expressions: x, library } = unit;
  const form = library.stores?.find(({ maker }) => maker.test(callee.name))?.form;
  if (!form) return undefined;
  // `create<State>()(…)`.
  if (x.itemCount(expr) === 0) return callee;
  if (form === "described") {
    const [first, second = first!] = x.items(expr);
    const given = valueOf(program, unit, second);
    return builtin("same", given.is === "object" ? optionsInstance(program, given) : resultOf(program, given));
  }
  let initialiser = x.item(expr, 0);
  // Middleware takes the function as its first argument.
  while (x.op(initialiser) === Op.call && x.itemCount(initialiser) > 0) initialiser = x.item(initialiser, 0);
  return builtin("selected", callee.arguments?.[0] ?? resultOf(program, valueOf(program, unit, initialiser)));
}

/** The call of a store that is given a selector inside a wrapper, as in `useCart(useShallow(selector))`. */
export function selectionWith(program: Program, unit: Unit, selector: Expr): Expr | undefined {
  const { expressions: x, library } = unit;
  const wrapper = x.callable(selector).passedTo;
  const isWrapper = library.stores && wrapper && x.op(x.first(wrapper)) === Op.import;
  if (!isWrapper || library.functions?.[x.text(x.first(wrapper))] !== "same") return undefined;
  program.trace.add(Key.content(unit.pathHash));
  const call = unit.holderOf(wrapper) ?? 0;
  const store = call > 0 && x.op(call) === Op.call ? valueOf(program, unit, x.first(call)) : UNKNOWN;
  return store.is === "builtin" && store.outcome === "selected" ? call : undefined;
}

export const isStoreLibrary = ({ library }: Unit, callee: Value): boolean =>
  callee.is === "external" && !!library.stores?.some(({ middleware }) => middleware?.test(callee.name));

/** The state of the store that a function initialises, through any middleware. */
export function stateInitialisedBy(program: Program, unit: Unit, func: Expr): Value {
  const x = unit.expressions;
  program.trace.add(Key.content(unit.pathHash));
  for (
    let inner = func, call = unit.holderOf(func) ?? 0;
    call > 0 && x.op(call) === Op.call;
    call = unit.holderOf(call) ?? 0
  ) {
    const made = x.item(call, 0) === inner ? valueOf(program, unit, call) : UNKNOWN;
    if (made.is === "builtin" && made.outcome === "selected") return made.receiver;
    inner = call;
  }
  return UNKNOWN;
}
