import { valueOf } from "@fovea/graph/linking";
import { Op } from "@fovea/model";
import type { Framework } from "@fovea/rules";
import { HOLE } from "../notes.ts";
import type { Reader } from "./reader.ts";
import { applies, type RuleBook, serves } from "./rule-book.ts";
import {
  type At,
  calleeOf,
  firstOf,
  isCall,
  itemsOf,
  MAX_DEPTH,
  nameOf,
  opOf,
  receiverOf,
  type Term,
} from "./terms.ts";
import { type Given, givenBy, textsOf } from "./texts.ts";

/** A router or client, as the value that it started from and the prefix that it has gathered since. */
export interface Router {
  readonly origin: Term;
  readonly library: string;
  readonly framework: Framework | undefined;
  readonly prefix: string;
  /** The router inside the function that made this one. */
  readonly inner?: Router;
}

/** A chain of calls may register hundreds of routes. */
const MAX_CHAIN = 2000;

export const below = (prefix: string, path: string): string =>
  prefix === "" ? path : path === "" ? prefix : `${prefix}/${path}`;

/** Works out which router an expression stands for. */
export class Routers {
  readonly #reader: Reader;
  readonly #book: RuleBook;
  readonly #known = new Map<Term, Router>();
  #steps = 0;

  constructor(reader: Reader, book: RuleBook) {
    this.#reader = reader;
    this.#book = book;
  }

  of(at: At): Router {
    this.#steps = 0;
    return this.#of(at, undefined, 0);
  }

  isServer({ framework }: Router): boolean {
    return framework !== undefined && serves(framework);
  }

  /** The key that routes and links give for a router. It notes what else is known of the router's place. */
  keyOf({ origin, library, framework, inner }: Router): string {
    const reader = this.#reader;
    const key = reader.keyOf(origin);
    const { unit, expr } = origin;
    const isPart = framework?.parts?.test(library) ?? false;
    if (inner) reader.link({ child: this.keyOf(inner), parent: key, prefix: "" });
    if (isCall(origin)) {
      if (isPart) reader.end(key, "part");
      const type = reader.terms.of(calleeOf(origin));
      if (type.expr === 0 && type.ref) reader.link({ child: reader.keyOf(type), parent: key, prefix: "" });
      // A function may give its last expression without saying `return`, and a module may pass on a router's routes.
      const around = unit.symbols[unit.expressions.owner(expr)]?.value ?? 0;
      const maker = unit.expressions.op(around) === Op.function ? unit.expressions.callable(around) : undefined;
      const parent = reader.keyOf({ unit, expr: maker ? around : 0 });
      if (!isPart && (maker?.returnType || maker?.returned)) reader.end(key, "returned");
      reader.link({ child: key, parent, prefix: "", fallback: true });
    } else if (opOf(origin) === Op.local || origin.expr === 0) {
      if (isPart || !framework) reader.end(key, isPart ? "given-part" : "given");
      const method = opOf(origin) === Op.local ? unit.symbols[unit.expressions.owner(expr)] : undefined;
      if (method?.kind === "method") reader.link({ child: key, parent: `#${method.name}`, prefix: "", fallback: true });
    } else if (!framework) reader.end(key, "given");
    return key;
  }

  /** The first text of an argument, as a prefix. */
  prefixIn(call: At, slots: Framework["base"], given?: Given): string | undefined {
    const { terms } = this.#reader;
    const argument = terms.argument(call, slots);
    return argument && opOf(terms.of(argument)) !== Op.function
      ? (textsOf(terms, argument, given)[0] ?? HOLE)
      : undefined;
  }

  #of(at: At, given: Given | undefined, depth: number): Router {
    const { terms } = this.#reader;
    // Down the chain in a loop, and then up again, as it can be too long for recursion.
    const chain: Term[] = [];
    let term = terms.of(at);
    while (!this.#known.has(term) && chain.length < MAX_CHAIN && this.#isHandedOn(term)) {
      chain.push(term);
      term = terms.of(receiverOf(term)!);
    }
    let router = this.#known.get(term) ?? this.#root(term, given, depth);
    if (!given) this.#known.set(term, router);
    for (const step of chain.reverse()) {
      router = this.#after(router, step, given);
      if (!given) this.#known.set(step, router);
    }
    return router;
  }

  #isHandedOn(term: Term): boolean {
    const { terms } = this.#reader;
    return (
      receiverOf(term) !== undefined &&
      this.#book.handsOn(nameOf(calleeOf(term))) &&
      opOf(terms.of(calleeOf(term))) !== Op.function
    );
  }

  #after(router: Router, step: Term, given: Given | undefined): Router {
    const name = nameOf(calleeOf(step));
    const groups = this.#book.named(name).filter(({ rule }) => rule.does === "group");
    const group =
      groups.find((entry) => applies(entry, step.unit, `${router.library}.${name}`)) ??
      (router.library === "" ? groups[0] : undefined);
    const prefix = group && this.prefixIn(step, group.rule.path, given);
    if (prefix === undefined) return router;
    // `web::scope("/a")` is called on a module, and starts a router of its own.
    const isOnModule = !isCall(router.origin) && !router.origin.type && !router.framework && router.library !== "";
    return { ...router, ...(isOnModule && { origin: step }), prefix: below(router.prefix, prefix) };
  }

  #root(term: Term, given: Given | undefined, depth: number): Router {
    const { terms, program } = this.#reader;
    const canGoOn = depth < MAX_DEPTH / 4 && ++this.#steps < MAX_DEPTH * 4;
    if (canGoOn && opOf(term) === Op.self) return this.#of(firstOf(term), given, depth + 1);
    if (canGoOn && (opOf(term) === Op.either || opOf(term) === Op.list)) {
      const choices = itemsOf(term).slice(0, opOf(term) === Op.list ? 1 : 4);
      const chosen = choices.map((choice) => this.#of(choice, given, depth + 1)).find(({ framework }) => framework);
      if (chosen) return chosen;
    }
    const returned = canGoOn ? terms.returnedBy(term) : undefined;
    if (returned?.expr) {
      const inner = this.#of(returned, givenBy(terms, term), depth + 1);
      const x = returned.unit.expressions;
      const isMadeThere =
        isCall(inner.origin) &&
        inner.origin.unit === returned.unit &&
        x.owner(inner.origin.expr) === x.owner(terms.of(calleeOf(term)).expr);
      if (inner.framework) return isMadeThere ? { ...inner, origin: term, inner } : inner;
    }

    const [made, declared] = [terms.madeBy(term), terms.libraryOf(term.type ?? term)];
    const inferred = opOf(term) === Op.local && !term.type ? valueOf(program, term.unit, term.expr) : undefined;
    const paths = [made, declared, made.replace(/\(\)$/, ""), inferred?.is === "external" ? inferred.name : ""];
    const library = paths.find((path) => this.#book.owning(path)) ?? (declared || made);
    const framework = this.#book.owning(library);
    // What the repository's own function gives is known by that function.
    if (returned && !returned.expr) return { origin: terms.of(calleeOf(term)), library, framework, prefix: "" };
    const group =
      isCall(term) && !framework
        ? this.#book
            .named(nameOf(calleeOf(term)))
            .find((entry) => entry.rule.does === "group" && applies(entry, term.unit, made))
        : undefined;
    const prefix =
      this.prefixIn(term, group?.rule.path ?? framework?.base, given) ?? this.#inheritedPrefix(term, framework);
    return { origin: term, library, framework, prefix };
  }

  /** What a subclass passes to its base's constructor. */
  #inheritedPrefix(term: Term, framework: Framework | undefined): string {
    const { terms } = this.#reader;
    const { ref, expr: value } = isCall(term) ? terms.of(calleeOf(term)) : term;
    if (!ref || value !== 0 || !framework?.base) return "";
    const { unit, symbol } = ref;
    const x = unit.expressions;
    terms.pin(unit);
    for (let expr = 1; expr < x.count; expr++) {
      const call = { unit, expr };
      if (x.op(expr) !== Op.call || unit.symbols[x.owner(expr)]?.parent !== symbol) continue;
      const isSuper = opOf(calleeOf(call)) === Op.super || nameOf(calleeOf(call)) === "__init__";
      const passed = isSuper ? terms.argument(call, framework.base) : undefined;
      // A parameter that is only passed on was not given.
      const prefix = passed && opOf(terms.of(passed)) !== Op.local ? this.prefixIn(call, framework.base) : undefined;
      if (prefix !== undefined) return prefix;
    }
    return "";
  }
}
