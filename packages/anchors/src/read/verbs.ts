import { verbOfName } from "@fovea/rules";
import type { Call, Reader } from "./reader.ts";
import type { Entry } from "./rule-book.ts";
import { type At, calleeOf, isCall, nameOf, positionalOf, receiverOf } from "./terms.ts";
import { verbsOf } from "./texts.ts";

/** The verbs that a call serves or asks with. */
export function verbsOfCall(reader: Reader, { framework, rule }: Entry, call: Call): string[] {
  const { terms } = reader;
  const argument = terms.argument(call, rule.verb);
  let verbs = argument ? verbsOf(terms, argument) : [verbOfName(call.name) ?? rule.otherwise ?? "ANY"];
  if (framework.verbsAfter) {
    const chain: At[] = [];
    for (let next = reader.next(call); next; next = reader.next(next)) chain.push(next);
    for (let last = receiverOf(call); last && isCall(last); last = receiverOf(last)) chain.push(last);
    const naming = chain.find((step) => nameOf(calleeOf(step)) === framework.verbsAfter);
    if (naming) verbs = positionalOf(naming).flatMap((one) => verbsOf(terms, one));
  }
  return verbs.length > 0 ? verbs : ["ANY"];
}
