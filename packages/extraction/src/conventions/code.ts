import { type Expr, Expressions, type FileFacts, Op, Use } from "@fovea/model";
import type { Block, Call, Definition, LanguagePack, Term } from "@fovea/rules";

/** Nothing that a convention reads is nested deeper, or is further along a chain. */
const MAX_DEPTH = 12;
const NO_OPTIONS: ReadonlyMap<string, Term> = new Map();
/** These only pass on their first operand. */
const WRAPPERS: ReadonlySet<Op> = new Set([Op.local, Op.generic, Op.unwrap, Op.item, Op.typed]);

/** A file's expressions, as the rules of conventions see them. */
export class Code {
  readonly x: Expressions;
  /** Naming a method calls it. */
  readonly callsByName: boolean;
  readonly #facts: FileFacts;
  /** A language may write a string's variables with a mark that the reader takes for text. */
  readonly #sigil: string | undefined;
  #definitions: Definition[] | undefined;
  #names: Map<string, Expr> | undefined;

  constructor(facts: FileFacts, pack: LanguagePack | undefined) {
    this.x = new Expressions(facts.expressions);
    this.#facts = facts;
    this.#sigil = pack?.syntax.fieldSigil;
    this.callsByName = !!pack?.semantics.callsByName;
  }

  /** The name that a call or construction is made by; or "". */
  calleeName(row: Expr): string {
    const { x } = this;
    const callee = this.#calleeOf(row);
    if (x.op(callee) === Op.import) return this.#facts.imports[x.first(callee)]!.name || x.text(callee);
    return this.#isNamed(callee) ? x.text(callee) : "";
  }

  /** Takes a name alone for a call with no arguments. */
  call(row: Expr, depth = 0): Call {
    const { x } = this;
    const callee = this.#calleeOf(row);
    const given = this.#isCall(row) ? x.items(row).filter((item) => x.op(item) !== Op.function) : [];
    const { items, options } = this.#contents(given, 0);
    const before = this.#callBefore(callee);
    const after = before && depth < MAX_DEPTH ? this.call(before, depth + 1) : undefined;
    const isMember = x.op(callee) === Op.member;
    return {
      name: this.calleeName(row),
      on: this.qualifierOf(callee),
      line: x.line(x.op(callee) === Op.local ? row : callee),
      within: this.#facts.symbols[x.owner(row)]?.name ?? "",
      arguments: items,
      options,
      after,
      receiver: after?.receiver ?? (isMember ? this.term(x.first(callee)) : undefined),
    };
  }

  /** What is written before a name; see `Call.on`. */
  qualifierOf(row: Expr, depth = 0): string {
    const { x } = this;
    if (x.op(row) === Op.import) return this.#facts.imports[x.first(row)]!.specifier;
    if (x.op(row) !== Op.member || depth > MAX_DEPTH) return "";
    const receiver = this.#calleeOf(x.first(row));
    if (x.op(receiver) === Op.self) return "this";
    // `import a.b as c` binds the module itself.
    const isModule = x.op(receiver) === Op.import && this.#facts.imports[x.first(receiver)]!.name === "";
    const name = isModule ? "" : this.calleeName(receiver) || "?";
    return [this.qualifierOf(receiver, depth + 1), name].filter(Boolean).join(".");
  }

  term(expr: Expr, depth = 0): Term {
    const { x } = this;
    const op = x.op(expr);
    const type = op === Op.local && x.op(x.first(expr)) === Op.typed ? x.first(x.first(expr)) : expr;
    const hasItems = depth < 2 && ([Op.list, Op.object, Op.generic, Op.either] as Op[]).includes(x.op(type));
    const { items, options } = hasItems ? this.#contents(x.items(type), depth + 1) : { items: [], options: NO_OPTIONS };
    const isPrimitive = op === Op.false || op === Op.primitive;
    return {
      expr,
      line: x.line(expr),
      text: this.textOf(expr),
      isPrimitive,
      name: this.#lastName(expr),
      items,
      options,
    };
  }

  textOf(expr: Expr): string | undefined {
    const { x } = this;
    if (x.op(expr) === Op.concat && x.itemCount(expr) === 1) return this.textOf(x.item(expr, 0));
    const text = x.op(expr) === Op.string && x.first(expr) === 0 ? x.text(expr) : undefined;
    return this.#sigil && text?.includes(this.#sigil) ? undefined : text;
  }

  /** The calls that end a chain, each holding those on the lines of the function that it is given. */
  blocks(): Block[] {
    const { x } = this;
    const rows: Expr[] = [];
    for (let row = 1; row < x.count; row++) if (x.op(row) === Op.call) rows.push(row);
    const continued = new Set(rows.map((row) => this.#callBefore(this.#calleeOf(row))));
    const top: Block[] = [];
    const open = [{ inner: top, endLine: Infinity }];
    // A call's row comes after those inside it.
    for (const row of rows.filter((one) => !continued.has(one)).sort((a, b) => x.line(a) - x.line(b) || b - a)) {
      while (open.at(-1)!.endLine < x.line(row)) open.pop();
      const inner: Block[] = [];
      open.at(-1)!.inner.push({ ...this.call(row), inner });
      const body = x.items(row).findLast((item) => x.op(item) === Op.function);
      if (body && open.length < MAX_DEPTH * 2) open.push({ inner, endLine: x.callable(body).endLine });
    }
    return top;
  }

  definitions(): readonly Definition[] {
    if (this.#definitions) return this.#definitions;
    const { x } = this;
    const all: Definition[] = [];
    for (const [symbol, fact] of this.#facts.symbols.entries()) {
      const { name, kind, line, parent, bases = [], decorators = [], value = 0 } = fact;
      const parameters = x.op(value) === Op.function ? x.callable(value).parameters : [];
      all.push({
        symbol,
        name,
        kind,
        line,
        isAbstract: !!fact.abstract,
        parent: all[parent],
        bases: bases.map((base) => this.term(base)),
        decorators: decorators.map((row) => this.call(row)),
        parameters: parameters.map((row) => this.term(row)),
      });
    }
    return (this.#definitions = all);
  }

  nameAt(line: number, name: string): Expr | undefined {
    const { x } = this;
    if (!this.#names) {
      this.#names = new Map();
      for (let row = 1; row < x.count; row++)
        if (x.use(row) !== Use.none && this.#isNamed(row)) this.#names.set(`${x.line(row)} ${x.text(row)}`, row);
    }
    return this.#names.get(`${line} ${name}`);
  }

  #contents(rows: readonly Expr[], depth: number): Pick<Term, "items" | "options"> {
    const { x } = this;
    const entries = rows.filter((row) => x.op(row) === Op.named);
    return {
      items: rows.filter((row) => x.op(row) !== Op.named).map((row) => this.term(row, depth)),
      // A variable's row is where it is declared, so the entry gives the line.
      options: new Map(entries.map((row) => [x.text(row), { ...this.term(x.first(row), depth), line: x.line(row) }])),
    };
  }

  #lastName(expr: Expr, depth = 0): string {
    const { x } = this;
    const op = x.op(expr);
    const isClassLiteral = op === Op.member && x.text(expr) === "class";
    const isTyped = op === Op.local && ([Op.typed, Op.construct, Op.call] as Op[]).includes(x.op(x.first(expr)));
    const passesOn = op === Op.local ? isTyped : WRAPPERS.has(op) || this.#isCall(expr) || isClassLiteral;
    if (passesOn) return depth < MAX_DEPTH ? this.#lastName(x.first(expr), depth + 1) : "";
    return this.calleeName(expr);
  }

  #calleeOf(row: Expr): Expr {
    const { x } = this;
    let callee = this.#isCall(row) ? x.first(row) : row;
    while (x.op(callee) === Op.generic) callee = x.first(callee);
    return callee;
  }

  #callBefore(callee: Expr): Expr | undefined {
    const { x } = this;
    let row = callee;
    for (let step = 0; step < MAX_DEPTH && (x.op(row) === Op.member || WRAPPERS.has(x.op(row))); step++) {
      row = x.first(row);
      const isCalledByName = this.callsByName && x.op(row) === Op.member && /^[a-z]/.test(x.text(row));
      if (this.#isCall(row) || isCalledByName) return row;
    }
    return undefined;
  }

  #isCall(row: Expr): boolean {
    return this.x.op(row) === Op.call || this.x.op(row) === Op.construct;
  }

  #isNamed(row: Expr): boolean {
    const op = this.x.op(row);
    return op === Op.free || op === Op.member || op === Op.symbol || op === Op.import || op === Op.local;
  }
}
