import { find, type Program, type Ref, type Unit, valueOf } from "@fovea/graph/linking";
import { type Expr, Op } from "@fovea/model";
import { emptyNotes, type Handler, type LinkNote, type LooseEnd, type Notes, type Placed } from "../notes.ts";
import {
  type At,
  calledName,
  calleeOf,
  firstOf,
  isCall,
  itemsOf,
  nameOf,
  opOf,
  positionalOf,
  receiverOf,
  type Term,
  Terms,
} from "./terms.ts";

/** A call or decorator of the file being read. */
export interface Call extends At {
  readonly name: string;
  /** The symbol that it decorates. */
  readonly decorated: number | undefined;
}

const MAX_WRAPPERS = 5;
const MIDDLEWARE = /^mw[A-Z]|(?:MW|[mM]iddlewares?)$/;
/** `HandleStatus(isReady)` is the handler, whatever it is given. */
const MAKES_HANDLER = /^[hH]andle(?!Func|Err|Async)[A-Z]/;

/** One file, and the notes that are taken of it. */
export class Reader {
  readonly program: Program;
  readonly unit: Unit;
  readonly terms: Terms;
  readonly notes: Notes;
  readonly calls: Call[] = [];
  /** The calls that a rule has accounted for. */
  readonly claimed = new Set<Expr>();
  #noted = new Set<string>();
  #next: Map<Expr, Call> | undefined;

  constructor(program: Program, unit: Unit) {
    this.program = program;
    this.unit = unit;
    this.terms = new Terms(program);
    this.notes = emptyNotes(
      unit.facts.anchors,
      unit.pack ? "graphql" : (unit.facts.manifest?.kind ?? contractOf(unit)),
    );
    const decorated = new Map<Expr, number>();
    unit.symbols.forEach(({ decorators }, symbol) => decorators?.forEach((expr) => decorated.set(expr, symbol)));
    for (let expr = 1; unit.pack && expr < unit.expressions.count; expr++) {
      const op = unit.expressions.op(expr);
      const symbol = decorated.size > 0 ? decorated.get(expr) : undefined;
      if (op !== Op.call && op !== Op.construct && symbol === undefined) continue;
      this.calls.push({ unit, expr, name: calledName(unit.expressions, expr), decorated: symbol });
    }
  }

  /** The call that is made on a call's result. */
  next(call: At): Call | undefined {
    this.#next ??= new Map(this.calls.map((outer) => [receiverOf(outer)?.expr ?? 0, outer]));
    return this.#next.get(call.expr);
  }

  placed(call: Call, rule: string): Placed {
    const x = this.unit.expressions;
    const callee = calleeOf(call);
    const line = x.line(opOf(callee) === Op.local || callee.expr === 0 ? call.expr : callee.expr);
    return { line, symbol: call.decorated ?? x.owner(call.expr), rule };
  }

  /** A name for where a value was made, which is the same from every file. */
  keyOf({ unit, expr, ref }: Term): string {
    const home = expr === 0 && ref ? ref.unit : unit;
    this.terms.pin(home);
    return `${home.path}#${expr === 0 && ref ? `s${ref.symbol}` : expr}`;
  }

  link(link: LinkNote): void {
    if (link.child !== link.parent && this.#isNew(JSON.stringify(link))) this.notes.links.push(link);
  }

  end(router: string, end: LooseEnd): void {
    if (this.#isNew(router)) this.notes.ends.push([router, end]);
  }

  /** Runs `read`, and gives the routes and links that it notes in place of keeping them. */
  apart(read: () => void): Pick<Notes, "routes" | "links"> {
    const { routes, links } = this.notes;
    const [firstRoute, firstLink, outer] = [routes.length, links.length, this.#noted];
    this.#noted = new Set();
    read();
    this.#noted = outer;
    return { routes: routes.splice(firstRoute), links: links.splice(firstLink) };
  }

  address(ref: Ref): Handler {
    this.terms.pin(ref.unit);
    return { handler: [ref.unit.path, ref.symbol] };
  }

  /** The code that an argument stands for, inside any wrappers: `guard(users.list)`, `View.as_view()`. */
  handlerOf(at: At | undefined, depth = 0): Handler | undefined {
    if (!at || depth > MAX_WRAPPERS) return undefined;
    const term = this.terms.of(at);
    const symbol = term.ref?.unit.symbols[term.ref.symbol];
    const isCode = symbol && (opOf(term) === Op.function || symbol.kind === "class" || symbol.abstract);
    if (isCode) return this.address(term.ref!);
    if (opOf(term) === Op.function) {
      const x = term.unit.expressions;
      return term.unit === this.unit
        ? { inline: [x.line(term.expr), x.callable(term.expr).endLine] }
        : this.address({ unit: term.unit, symbol: x.owner(term.expr) });
    }
    if (opOf(term) === Op.list) return this.handlerOf(itemsOf(term).at(-1), depth + 1);
    if (opOf(term) === Op.spread) return this.handlerOf(firstOf(term), depth + 1);
    if (!isCall(term)) return undefined;
    const name = nameOf(calleeOf(term));
    const wrapped = MAKES_HANDLER.test(name)
      ? []
      : positionalOf(term).filter((one) => opOf(one) !== Op.spread && !MIDDLEWARE.test(nameOf(calleeOf(one))));
    // A function is more likely the handler than the result of a call is.
    for (const argument of wrapped.sort((a, b) => Number(isCall(a)) - Number(isCall(b)))) {
      const inner = this.#takesText(argument) ? undefined : this.handlerOf(argument, depth + 1);
      // `const list = guard(() => …)` is better known by its name.
      if (inner) return term.ref && (inner.inline || term.unit !== this.unit) ? this.address(term.ref) : inner;
    }
    const [made] = find(this.program, term.unit, calleeOf(term).expr).refs;
    if (/^(?:bind|as_view)$/.test(name)) return this.handlerOf(receiverOf(term), depth + 1);
    return made && valueOf(this.program, term.unit, term.expr).is !== "primitive" ? this.address(made) : undefined;
  }

  /** A function of a string or number is a helper that a handler was made with, not the handler. */
  #takesText(at: At): boolean {
    const term = this.terms.of(at);
    const [first] = opOf(term) === Op.function ? term.unit.expressions.callable(term.expr).parameters : [];
    return first !== undefined && valueOf(this.program, term.unit, first).is === "primitive";
  }

  #isNew(key: string): boolean {
    return this.#noted.size < this.#noted.add(key).size;
  }
}

const contractOf = ({ facts: { language } }: Unit): string =>
  language === "proto" || language === "graphql" ? language : "openapi";
