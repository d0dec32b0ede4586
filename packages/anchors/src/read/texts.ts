import { rowKey } from "@fovea/graph/linking";
import { Op } from "@fovea/model";
import { HTTP_VERBS, verbOfName } from "@fovea/rules";
import { HOLE } from "../notes.ts";
import { passedToBase } from "./base-calls.ts";
import {
  type At,
  calleeOf,
  firstOf,
  isCall,
  itemsOf,
  nameOf,
  opOf,
  positionalOf,
  receiverOf,
  type Terms,
} from "./terms.ts";

/** The arguments of the call that is being looked into, by the row of their parameter. */
export type Given = ReadonlyMap<number, At>;

/** A path with more spellings or parts than this is data. */
const MAX_CHOICES = 8;
const MAX_STEPS = 200;

const FORMATTERS = /^(?:Sprintf|sprintf|format|Format)$/;
const JOINERS = /^(?:Join|JoinPath|join|urljoin|joinURL|urlJoin)$/;
const SETTING_READERS = /^(?:getenv|get|env|config|Field|getProperty)$/;
const CONVERSIONS = /^(?:toString|to_string|to_owned|into|as_str|rstrip|lstrip|strip|trim|replace)$/;

export function givenBy(terms: Terms, call: At, callee: At = terms.of(calleeOf(call))): Given {
  const given = new Map<number, At>();
  if (opOf(callee) !== Op.function) return given;
  for (const [position, expr] of callee.unit.expressions.callable(callee.expr).parameters.entries()) {
    const argument = terms.argument(call, [nameOf({ unit: callee.unit, expr }), position]);
    if (argument) given.set(rowKey(callee.unit, expr), argument);
  }
  return given;
}

/** The texts that an expression may have, with `HOLE` for each unknown part. A list gives those of its items. */
export function textsOf(terms: Terms, start: At, outer?: Given): string[] {
  let steps = 0;
  const joined = (parts: readonly At[], given: Given | undefined, separator = ""): string[] =>
    parts
      .map((part) => texts(part, given))
      .reduce((heads, tails) =>
        heads.flatMap((head) => tails.map((tail) => head + separator + tail)).slice(0, MAX_CHOICES),
      );

  const texts = (at: At, given: Given | undefined): string[] => {
    if (++steps > MAX_STEPS) return [HOLE];
    const argument = given?.get(rowKey(at.unit, at.expr));
    if (argument) return texts(argument, undefined);
    const passed = passedToBase(terms, at);
    // The base may put something before it.
    if (passed) return texts(passed, undefined).map((text) => HOLE + text);
    const term = terms.of(at);
    const items = (): At[] => itemsOf(term);
    switch (opOf(term)) {
      case Op.string:
        return [firstOf(term).expr === 0 ? term.unit.expressions.text(term.expr) : HOLE];
      case Op.concat:
        return items().length === 0 ? [""] : joined(items(), given);
      case Op.list:
      case Op.either: {
        const known = items().flatMap((item) => texts(item, given).filter((text) => text !== HOLE));
        return known.length > 0 ? [...new Set(known)].slice(0, MAX_CHOICES) : [HOLE];
      }
      case Op.call:
      case Op.construct:
        return called(term, given);
      case Op.member:
        return nameOf(term) === "origin" && nameOf(firstOf(term)) === "location" ? [""] : [HOLE];
      default:
        return [HOLE];
    }
  };

  const called = (call: At, given: Given | undefined): string[] => {
    const returned = terms.returnedBy(call);
    if (returned) return texts(returned, givenBy(terms, call));
    const [name, receiver, [first, ...rest]] = [nameOf(calleeOf(call)), receiverOf(call), positionalOf(call)];
    const isOnText = receiver !== undefined && [Op.string, Op.concat].includes(opOf(terms.of(receiver)) as never);
    if (FORMATTERS.test(name) && first) {
      const values = (isOnText ? [first, ...rest] : rest).map((value) => texts(value, given)[0]!);
      const named = (key: string): string | undefined => {
        const value = terms.entry(call, key);
        return value && texts(value, given)[0];
      };
      return texts(isOnText ? receiver : first, given).map((format) => filled(format, values, named));
    }
    if (CONVERSIONS.test(name) && receiver) return texts(receiver, given);
    if (JOINERS.test(name) && first && rest.length > 0) return joined([first, ...rest], given, "/");
    if ((name === "URL" || name === "Request") && first) return texts(first, given);
    const fallback = SETTING_READERS.test(name)
      ? terms.argument(call, ["default", name === "Field" ? 0 : 1])
      : undefined;
    return fallback && opOf(fallback) === Op.string ? texts(fallback, given) : [HOLE];
  };
  return texts(start, outer);
}

/** Beside `%s`, braces are text: they may be a route's parameter. */
function filled(format: string, values: readonly string[], named: (key: string) => string | undefined): string {
  let next = 0;
  if (/%[a-z]/.test(format)) return format.replace(/%[a-z]/g, () => values[next++] ?? HOLE);
  return format.replace(
    /\{(\w*)\}/g,
    (_, key: string) => (key === "" ? values[next++] : /^\d/.test(key) ? values[Number(key)] : named(key)) ?? HOLE,
  );
}

/** The verbs that an argument names: `"get"`, `["GET", "HEAD"]`, `http.MethodPost`. None if it is not known. */
export function verbsOf(terms: Terms, at: At): string[] {
  const term = terms.of(at);
  const isSeveral = opOf(term) === Op.list || opOf(term) === Op.either || opOf(term) === Op.object;
  return (isSeveral ? itemsOf(term) : [term]).flatMap((item) => {
    const [text = ""] = textsOf(terms, item);
    if (/^[A-Z-]+$/.test(text) || HTTP_VERBS.includes(text.toUpperCase() as never)) return [text.toUpperCase()];
    return verbOfName(nameOf(isCall(item) ? calleeOf(item) : item)) ?? [];
  });
}
