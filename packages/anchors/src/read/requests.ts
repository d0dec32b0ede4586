import { Op } from "@fovea/model";
import { HOLE } from "../notes.ts";
import type { Call, Reader } from "./reader.ts";
import { below, type Router, type Routers } from "./routers.ts";
import type { Entry } from "./rule-book.ts";
import { type At, calleeOf, firstOf, itemsOf, nameOf, opOf, positionalOf, receiverOf } from "./terms.ts";
import { verbsOfCall } from "./verbs.ts";

export const CLIENT_NAME = /(?:client|api|https?|request|agent|axios|session|fetch|fetcher|instance)$/i;
/** A client of the repository's own, which puts its base before a relative URL. */
const WRAPPER_NAME = /^\$?(?:http|api)(?:Client)?$/;

/** Notes the URLs that a client's call asks for. False if it is no request after all. */
export function noteRequest(
  reader: Reader,
  routers: Routers,
  entry: Entry,
  call: Call,
  router: Router | undefined,
  paths: readonly string[],
  isLoose: boolean,
): boolean {
  const receiver = receiverOf(call);
  const isWrapper = isLoose && receiver !== undefined && WRAPPER_NAME.test(nameOf(receiver));
  const based = isWrapper ? paths.map((path) => path.replace(/^(?=[a-z][\w-]*(?:[/?]|$))/, HOLE)) : paths;
  const wanted = based.filter((path) =>
    isLoose ? /^(?:\0|https?:\/\/[^/]+)?\/[^/]|^\0\w/.test(path) : /[^\0]/.test(path),
  );
  if (wanted.length === 0) return !isLoose;
  const client = receiver && opOf(receiver) === Op.either ? itemsOf(receiver).at(-1) : receiver;
  const isNamedSo =
    !client ||
    entry.rule.rooted ||
    CLIENT_NAME.test(nameOf(calleeOf(client))) ||
    reader.terms.argument(call, ["url"]) !== undefined;
  const doubt = isLoose && !isNamedSo ? "receiver's type unknown" : undefined;
  // Options that cannot be read may hold any verb.
  const options =
    entry.rule.otherwise && !reader.terms.argument(call, entry.rule.verb) ? positionalOf(call).at(-1) : undefined;
  const isOpen = options !== undefined && positionalOf(call).length > 1 && isUnreadable(reader.terms.of(options));
  const base = router?.framework && !routers.isServer(router) ? router.prefix : "";
  for (const path of wanted)
    for (const verb of isOpen ? ["ANY"] : verbsOfCall(reader, entry, call))
      reader.notes.requests.push({
        ...reader.placed(call, isLoose && !entry.rule.rooted ? "client" : entry.framework.id),
        kind: "route",
        verb,
        path: /^\w+:\/\//.test(path) ? path : below(base, path),
        loose: isLoose,
        doubt,
      });
  return true;
}

const isUnreadable = (options: At): boolean =>
  opOf(options) === Op.object
    ? itemsOf(options).some((item) => opOf(item) === Op.spread && opOf(firstOf(item)) === Op.local)
    : opOf(options) !== Op.function;
