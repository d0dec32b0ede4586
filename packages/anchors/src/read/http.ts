import { valueOf } from "@fovea/graph/linking";
import { Op } from "@fovea/model";
import { ROUTER_NAME, SERVER_NAME, verbOfName } from "@fovea/rules";
import { type ActionNote, type Handler, HOLE } from "../notes.ts";
import { servedId } from "../route-table.ts";
import { BlockReader } from "./blocks.ts";
import { actionOf, decoratedPaths, isInClient } from "./decorators.ts";
import { loopOf } from "./loops.ts";
import { isUntraced, mount, type Place } from "./mounts.ts";
import type { Call, Reader } from "./reader.ts";
import { CLIENT_NAME, noteRequest } from "./requests.ts";
import { below, type Router, type Routers } from "./routers.ts";
import { applies, type Entry, type RuleBook } from "./rule-book.ts";
import { Scopes } from "./scopes.ts";
import { type At, calleeOf, isCall, itemsOf, nameOf, opOf, positionalOf, receiverOf } from "./terms.ts";
import { textsOf, verbsOf } from "./texts.ts";
import { verbsOfCall } from "./verbs.ts";
import { viewSetRoutes } from "./view-sets.ts";

/** The repository's own wrappers around `fetch`. */
const FETCHER_NAME = /^(?:api|http|\w*(?:[fF]etch|[rR]equest)(?:er|JSON|Json|Api|With\w+)?|callApi)$/;
const COLLECTION_NAME = /(?:query|args|params|headers|cookies|environ|cache|config|map|dict|store|storage)$/i;
const MAX_WRAPPERS = 8;
const EMBEDDED_VERB = /^([A-Z]+) +[^/]*(\/.*)$/;

/** Applies the built-in route and client rules to one file. */
export class HttpReader {
  readonly #reader: Reader;
  readonly #book: RuleBook;
  readonly #routers: Routers;
  readonly #scopes: Scopes;
  readonly #blocks: BlockReader | undefined;

  constructor(reader: Reader, book: RuleBook, routers: Routers) {
    this.#reader = reader;
    this.#book = book;
    this.#routers = routers;
    this.#scopes = new Scopes(reader);
    const nested = book.frameworks.find(
      (framework) => framework.blocks && applies({ framework, rule: framework.rules[0]! }, reader.unit, ""),
    );
    this.#blocks = nested && new BlockReader(reader, nested, this.#scopes);
  }

  read(call: Call): boolean {
    const { terms } = this.#reader;
    if (this.#blocks?.read(call)) return true;
    const named = this.#book.named(call.name);
    if (named.length === 0 && !FETCHER_NAME.test(call.name)) return false;
    const loop = named.some(({ rule }) => rule.does !== "request") ? loopOf(terms, call) : undefined;
    if (!loop) return this.#readOnce(call);
    return loop.items.map((item) => terms.assuming([[loop.variable, item]], () => this.#readOnce(call))).includes(true);
  }

  #readOnce(call: Call): boolean {
    const { terms, unit } = this.#reader;
    const named = this.#book.named(call.name);
    const entries = (named.length === 0 ? this.#book.named("__request") : named).filter(
      ({ framework, rule }) => !framework.blocks && (rule.decorator ?? false) === (call.decorated !== undefined),
    );
    if (entries.length === 0) return false;
    const receiver = receiverOf(call);
    const router = receiver && this.#routers.of(receiver);
    const library = router ? `${router.library}.${call.name}` : terms.libraryOf(calleeOf(call));
    const sure = entries.filter((entry) => applies(entry, unit, library));
    if (sure.length > 0) return sure.some((entry) => this.#apply(entry, call, router, entry.rule.rooted ?? false));
    const value = receiver && valueOf(this.#reader.program, unit, receiver.expr);
    const isCollection =
      value?.is === "container" ||
      (value?.is === "object" && unit.semantics.objectsAreMaps) ||
      (receiver && COLLECTION_NAME.test(nameOf(receiver))) ||
      /(?:Map|Set|dict|Headers|Params)(?:\(\))?$/.test(router?.library ?? "");
    return (
      !isCollection &&
      entries.some(
        (entry) =>
          entry.rule.loose &&
          (entry.rule.does === "request" || (router && !router.framework)) &&
          this.#apply(entry, call, router, true),
      )
    );
  }

  #apply(entry: Entry, call: Call, router: Router | undefined, isLoose: boolean): boolean {
    const { terms, notes } = this.#reader;
    const { framework, rule } = entry;
    const target = terms.argument(call, rule.target);
    const paths = this.#paths(entry, call, target);
    if (!paths && !rule.pathless) return false;
    const place = (): Place => this.#placeOf(entry, call, router);
    switch (rule.does) {
      case "request":
        return noteRequest(this.#reader, this.#routers, entry, call, router, paths!, isLoose);
      case "serve":
        return this.#serve(entry, call, router, paths, target, isLoose);
      case "mount": {
        if (!target || (isLoose && !ROUTER_NAME.test(nameOf(calleeOf(receiverOf(call)!))))) return false;
        const targets = rule.target?.[0] === -1 ? positionalOf(call).slice(paths ? 1 : 0) : [target];
        const mounted = (paths ?? [undefined]).flatMap((path) =>
          targets.map((one) => mount(this.#reader, this.#routers, entry, one, place, path)),
        );
        const isMounted = mounted.includes(true);
        if (!isMounted && !isLoose && !rule.pathless && router && isUntraced(terms, target))
          notes.blindMounts.push([framework.id, place().key]);
        return isMounted;
      }
      case "resource":
        for (const { verb, path, handler } of viewSetRoutes(this.#reader, entry, paths![0]!, target))
          this.#note(entry, call, place(), [verb], [path], handler);
        return true;
      case "prefix":
        if (router) notes.prefixes.push([this.#routers.keyOf(router), paths![0]!]);
        return true;
      case "global":
        notes.globals.push([framework.id, paths![0]!, this.#excepted(terms.argument(call, rule.except))]);
        return true;
      case "convention":
        notes.conventions.push({ pattern: paths?.[0] ?? rule.pattern!, defaults: this.#defaults(entry, call) });
        return true;
      case "group":
        return true;
    }
  }

  #defaults({ rule }: Entry, call: Call): Record<string, string> {
    const { terms } = this.#reader;
    const [object, area] = [terms.argument(call, rule.defaults), terms.argument(call, rule.area)];
    const entries = (object ? itemsOf(terms.of(object)) : []).map((item) => [nameOf(item), textsOf(terms, item)[0]]);
    return { ...Object.fromEntries(entries), ...(area && { area: textsOf(terms, area)[0] }) };
  }

  #excepted(list: At | undefined): string[] {
    const { terms } = this.#reader;
    const items = list && opOf(terms.of(list)) === Op.list ? itemsOf(terms.of(list)) : [];
    return items.map((item) => {
      const term = terms.of(item);
      const [path, method] = opOf(term) === Op.object ? ["path", "method"].map((key) => terms.entry(term, key)) : [];
      return servedId((method && verbsOf(terms, method)[0]) ?? "ANY", textsOf(terms, path ?? term).slice(0, 1));
    });
  }

  /** Undefined if the call has no path, as in `app.use(router)`. */
  #paths({ rule }: Entry, call: At, target: At | undefined): string[] | undefined {
    const { terms } = this.#reader;
    const argument = terms.argument(call, rule.path);
    if (!argument || (rule.pathless && argument.expr === target?.expr && opOf(argument) !== Op.string))
      return undefined;
    const paths = textsOf(terms, argument);
    if (paths[0] !== HOLE || (typeof rule.path![0] === "string" && opOf(terms.of(argument)) !== Op.object))
      return paths;
    // An unknown first argument is a path only if it is no middleware or options.
    const isOther =
      opOf(terms.of(argument)) === Op.object ||
      (rule.pathless &&
        !rule.decorator &&
        !/path|prefix|url|base|route$|endpoint|root/i.test(nameOf(calleeOf(argument))));
    return isOther ? undefined : paths;
  }

  #placeOf(entry: Entry, call: Call, router: Router | undefined): Place {
    const reader = this.#reader;
    const isOnModule =
      router &&
      [Op.import, Op.member].includes(opOf(router.origin) as never) &&
      router.framework &&
      entry.framework.listed === "module";
    if (entry.framework.listed === "always" || isOnModule) return this.#scopes.inList(call);
    if (router) return { key: this.#routers.keyOf(router), prefix: router.prefix };
    const value = reader.unit.symbols[call.decorated ?? -1]?.value ?? 0;
    return { key: reader.keyOf({ unit: reader.unit, expr: value }), prefix: "" };
  }

  #serve(
    entry: Entry,
    call: Call,
    router: Router | undefined,
    paths: string[] | undefined,
    target: At | undefined,
    isLoose: boolean,
  ): boolean {
    const reader = this.#reader;
    const { rule } = entry;
    const hasTarget = target !== undefined && ![Op.string, Op.primitive, Op.false].includes(opOf(target) as never);
    if (!rule.decorator && !hasTarget && (isLoose || !entry.framework.handlerless)) return false;
    // `router.route("/a").get(list)` has its path from the group.
    if (!paths && !rule.decorator && !router?.prefix) return false;
    if (rule.decorator && ["class", "interface"].includes(reader.unit.symbols[call.decorated!]!.kind) && !router)
      return true;
    const handler = rule.decorator
      ? reader.address({ unit: reader.unit, symbol: call.decorated! })
      : reader.handlerOf(target);
    if (isLoose) {
      const receiver = nameOf(calleeOf(receiverOf(call)!));
      const isRooted = (paths ?? [router!.prefix]).every((path) => /^(?:[A-Z]+ +)?\//.test(path));
      const isFunction = rule.decorator || opOf(reader.terms.of(target!)) === Op.function;
      const isNamedSo = SERVER_NAME.test(receiver) && opOf(reader.terms.of(target ?? call)) !== Op.object;
      const isLibrary = /[./]/.test(router!.library) || (CLIENT_NAME.test(receiver) && !/api|instance/i.test(receiver));
      if (!isRooted || !(isNamedSo || (isFunction && !isLibrary))) return false;
    }
    const place = this.#placeOf(entry, call, router);
    if (rule.nests && this.#nest(target!, place)) return true;
    if (rule.decorator && entry.framework.controllerClasses) return this.#action(entry, call, paths, handler);
    const full = paths ?? [""];
    if (!rule.verbsInTarget) this.#note(entry, call, place, verbsOfCall(reader, entry, call), full, handler, isLoose);
    else for (const one of this.#handlersByVerb(target!)) this.#note(entry, call, place, [one.verb], full, one.handler);
    return true;
  }

  /** A decorated method of a class. Which classes serve it, and below what, is settled when all files are known. */
  #action(entry: Entry, call: Call, written: string[] | undefined, handler: Handler | undefined): boolean {
    const [reader, { framework }, method] = [this.#reader, entry, call.decorated!];
    const paths = written ?? decoratedPaths(reader, framework, method);
    if (isInClient(reader, framework, method)) {
      const prefixes = decoratedPaths(reader, framework, reader.unit.symbols[method]!.parent) ?? [""];
      const urls = prefixes.flatMap((prefix) => (paths ?? [""]).map((path) => below(prefix, path)));
      return noteRequest(reader, this.#routers, entry, call, undefined, urls, false);
    }
    const noted = { ...handler, action: actionOf(reader, framework, method, paths !== undefined) };
    this.#note(entry, call, { key: "", prefix: "" }, verbsOfCall(reader, entry, call), paths ?? [""], noted);
    return true;
  }

  #note(
    { framework }: Entry,
    call: Call,
    { key, prefix }: Place,
    verbs: readonly string[],
    paths: readonly string[],
    handler: (Handler & { action?: ActionNote }) | undefined,
    isLoose = false,
  ): void {
    const placed = this.#reader.placed(call, isLoose ? "router" : framework.id);
    for (const written of paths) {
      const pattern = framework.leadingHost ? written.replace(framework.leadingHost, "") : written;
      const [, embedded, path = pattern] = EMBEDDED_VERB.exec(pattern) ?? [];
      for (const verb of embedded ? [embedded] : verbs)
        this.#reader.notes.routes.push({
          ...placed,
          ...handler,
          kind: "route",
          router: key,
          verb,
          path: below(prefix, path),
        });
    }
  }

  /** `get(list).post(add)` and `web::get().to(list)`. */
  #handlersByVerb(target: At): { verb: string; handler: Handler | undefined }[] {
    const found = [];
    let pending: At | undefined;
    for (let step: At | undefined = this.#reader.terms.of(target); step && isCall(step); step = receiverOf(step)) {
      const name = nameOf(calleeOf(step));
      const verb = name === "any" ? "ANY" : verbOfName(name);
      if (name === "to") pending = positionalOf(step)[0];
      if (verb) found.unshift({ verb, handler: this.#reader.handlerOf(positionalOf(step)[0] ?? pending) });
    }
    return found.length > 0 ? found : [{ verb: "ANY", handler: this.#reader.handlerOf(pending ?? target) }];
  }

  /** `mux.Handle("/api/", http.StripPrefix("/api", guard(api)))`. */
  #nest(target: At, place: Place): boolean {
    let prefix = place.prefix;
    for (let at: At | undefined = target, depth = 0; at && depth < MAX_WRAPPERS; depth++) {
      const router = this.#routers.of(at);
      if (this.#routers.isServer(router) && isCall(router.origin)) {
        this.#reader.link({ child: this.#routers.keyOf(router), parent: place.key, prefix });
        return true;
      }
      const term = this.#reader.terms.of(at);
      const name = nameOf(calleeOf(term));
      if (this.#book.frameworks.some(({ stripsPrefix }) => stripsPrefix === name))
        prefix = this.#routers.prefixIn(term, [0]) ?? HOLE;
      at = positionalOf(term).findLast((one) => this.#routers.of(one).framework) ?? this.#wrapped(term);
    }
    return false;
  }

  /** What a middleware is given, or else what a constructor returns. */
  #wrapped(call: At): At | undefined {
    const { terms } = this.#reader;
    const returned = terms.returnedBy(call);
    return returned && isCall(returned) && /^New|(?:Handler|Router|Routes|Mux|Serve)$/.test(nameOf(calleeOf(call)))
      ? returned
      : positionalOf(call).at(-1);
  }
}
