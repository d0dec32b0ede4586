import { type Expr, Op } from "@fovea/model";
import type { TypeReader } from "../expressions/types.ts";
import type { ValueReader } from "../expressions/values.ts";
import { macroName } from "../forms/macros.ts";
import type { Reading } from "../reading.ts";
import type { Site } from "../sites.ts";
import { Kind, type Span, type Token } from "../tokens/tokens.ts";
import type { Container, ContainerKind, Definition, Definitions } from "./definitions.ts";
import type { Meaning } from "./scopes.ts";

/** The position of a walk over a file's declarations, with the questions that every kind of declaration asks. */
export class Walk {
  readonly reading: Reading;
  readonly types: TypeReader;
  readonly values: ValueReader;
  readonly definitions: Definitions;
  /** Functions and classes with no name, by their first token. */
  readonly anonymous = new Map<Token, Site>();
  /** The variable that names such a function or class. */
  readonly namedBy = new Map<Site, number>();
  /** The `return` keywords directly in each function. */
  readonly returns = new Map<Container, number[]>();
  /** What each `match` tests, by the brace of its arms. */
  readonly subjects = new Map<Token, Expr>();
  /** The first token of the statement that declares each variable. */
  readonly #declaredBy = new Map<number, number>();
  /** The scopes that the parser drew around the position, outermost first. */
  readonly #scopes: Span[] = [];
  container: Container | undefined;

  constructor(reading: Reading, types: TypeReader, values: ValueReader, definitions: Definitions) {
    this.reading = reading;
    this.types = types;
    this.values = values;
    this.definitions = definitions;
  }

  moveTo(token: Token): void {
    while (this.container && this.container.end <= token) this.container = this.container.parent;
    while (this.#scopes.length > 0 && this.#scopes.at(-1)!.end <= token) this.#scopes.pop();
  }

  enterScope(site: Site): void {
    const stops = (site.rule.until ?? []).map((word) => this.reading.tokens.find(word, site));
    this.#scopes.push({ start: site.start, end: Math.min(site.end, ...stops.filter((at) => at >= 0)) });
  }

  enter({ start, end }: Span, is: Container["is"], symbol: number, given: ContainerKind = {}): Container {
    const parent = this.container;
    const inFunction = is === "function" || !!parent?.inFunction;
    const { type, contract, extension } = given;
    return (this.container = {
      start,
      end,
      is,
      symbol,
      parent,
      inFunction,
      type,
      contract,
      static: given.static,
      extension,
    });
  }

  nearest(is: Container["is"]): Container | undefined {
    let container = this.container;
    while (container && container.is !== is) container = container.parent;
    return container;
  }

  /** The type that a declaration starting here is a direct member of. */
  memberOf(token: Token): Container | undefined {
    const { enclosing } = this.reading.tokens;
    const bracket = enclosing[token]!;
    const container = this.container;
    return container?.is === "type" && (bracket < container.start || enclosing[bracket]! < container.start)
      ? container
      : undefined;
  }

  /** The nearest scope, braces, function, module or file around a token. */
  blockAround(token: Token): Span {
    const block = this.#bracesAround(token);
    const scope = this.#scopes.at(-1);
    return scope && scope.start <= token && scope.start >= block.start && scope.end <= block.end ? scope : block;
  }

  #bracesAround(token: Token): Span {
    const { tokens, file } = this.reading;
    const outer = this.container ?? file;
    let bracket = tokens.enclosing[token]!;
    while (bracket >= outer.start && tokens.text(bracket) !== "{") bracket = tokens.enclosing[bracket]!;
    return bracket >= outer.start ? { start: bracket, end: tokens.after(bracket) } : outer;
  }

  /** Adds a symbol where the walk stands. Unless it is a property or a member, or has no `meaning`, its name is put in scope. */
  define(
    site: Site,
    { kind, name, nameToken, body }: Omit<Definition, "parent" | "local" | "span">,
    meaning: Meaning | undefined,
  ): number {
    const { reading, container } = this;
    const owner = this.memberOf(site.start);
    let parent = owner && owner.symbol >= 0 ? owner.symbol : reading.owners[site.start]!;
    // Names that one statement declares stand side by side.
    const isSibling = site.rule.fact === "variable" && this.#declaredBy.get(parent) === site.start;
    if (isSibling) parent = reading.symbols[parent]!.parent;
    const local = (container?.inFunction ?? false) || owner?.contract !== undefined;
    const index = this.definitions.add({ kind, name, nameToken, span: site, body, parent, local });
    const symbol = reading.symbols[index]!;
    if (site.rule.fact === "variable") this.#declaredBy.set(index, site.start);
    if (owner?.extension) {
      symbol.owner = owner.type!;
      symbol.ownerName = owner.extension.typeName;
      if (owner.extension.contract) symbol.contract = owner.extension.contract;
    }
    if (owner?.contract) symbol.contract = owner.contract;
    if (owner?.type && (site.rule.static || owner.static)) symbol.owner = owner.type;
    if (this.isStatic(site)) symbol.static = true;
    if (site.rule.exported) symbol.exported = true;
    if (this.nearest("module")?.static) symbol.exported = undefined;
    const { implicitSelf, scopedMembers } = reading.semantics;
    const isInScope = owner && !scopedMembers ? implicitSelf || owner.extension?.transparent : !site.rule.property;
    const isMacro = reading.has("macro-call") && reading.tokens.text(nameToken - 1) === "!";
    if (meaning && isInScope)
      reading.scopes.bind(isMacro ? macroName(name) : name, owner ?? this.#scopeOfDefinition(site), {
        op: Op.symbol,
        target: index,
        meaning,
        from: -1,
      });
    return index;
  }

  #scopeOfDefinition({ rule, start }: Site): Span {
    return rule.exported ? this.#bracesAround(start) : this.blockAround(start);
  }

  /** Whether a member is marked as the type's own, in a language that keeps those apart. */
  isStatic({ start, parts }: Site): boolean {
    const { tokens, syntax } = this.reading;
    if (!this.reading.semantics.separateStatics || !parts.name || parts.name.start === start) return false;
    return syntax.statics!.some((word) => tokens.find(word, { start, end: parts.name!.start }) >= 0);
  }

  /** The name that a site declares, without quotes; undefined if it is computed. */
  nameOf(site: Site): { readonly name: string; readonly nameToken: Token } | undefined {
    const { tokens } = this.reading;
    const keyword = site.rule.name === undefined ? -1 : tokens.find(site.rule.name, site);
    const span = keyword < 0 ? site.parts.name : { start: keyword, end: keyword + 1 };
    if (!span || tokens.text(span.start) === "[") return undefined;
    const isGeneric = tokens.text(span.end - 1) === ">" || tokens.text(span.end - 1) === "]";
    const angle = isGeneric ? tokens.find(this.reading.syntax.generics ?? "<", span) : -1;
    if (site.rule.namedByText) return { name: site.texts.name!, nameToken: span.start };
    // An operator, a destructor or a setter is several tokens.
    let first = span.end - 1;
    while (angle < 0 && first > span.start && !this.reading.isMemberOperator(first - 1) && tokens.isTight(first))
      first--;
    if (first < span.end - 1 && !tokens.is(span.end - 1, Kind.string))
      return { name: tokens.texts.slice(first, span.end).join(""), nameToken: first };
    const nameToken = (angle > span.start ? angle : span.end) - 1;
    return { name: tokens.contents.get(nameToken) ?? tokens.text(nameToken), nameToken };
  }

  /** Puts type parameters in scope for the site, and gives their rows. */
  typeParameters(site: Site): number[] {
    const { reading, types } = this;
    const { tokens, table } = reading;
    const list = site.parts.generics;
    if (!list) return [];
    const close = tokens.text(list.start) === "<" ? types.closingAngle(list.start) : list.end - 1;
    return tokens.split({ start: list.start + 1, end: close }, true).flatMap(({ start, end }) => {
      const at = ["const", "in", "out", "reified", "*", "**"].includes(tokens.text(start)) ? start + 1 : start;
      if (tokens.text(at) === "'") return [];
      const row = table.addNamed(Op.typeParameter, at, 0, tokens.text(at));
      reading.taken[at] = 1;
      reading.scopes.bind(tokens.text(at), site, { op: Op.local, target: row, meaning: "type", from: -1 });
      const bound =
        at + 1 < end ? at + (["=", "<:"].includes(tokens.text(at + 1)) ? 2 : 1) : this.#whereBound(site, at);
      if (bound >= 0) reading.afterScopes.push(() => table.setFirst(row, types.read(bound)));
      return [row];
    });
  }

  /** Where the bound of a type parameter starts in `where T: Bound`, or -1. */
  #whereBound(site: Site, name: number): Token {
    const { tokens } = this.reading;
    const end = site.parts.body?.start ?? site.end;
    const clause = tokens.find("where", { start: site.parts.generics!.start, end });
    for (let at = clause + 1; clause >= 0 && at < end; at = tokens.after(at))
      if (tokens.text(at) === tokens.text(name) && tokens.text(at + 1) === ":")
        // `where T : class, Bound`
        return tokens.is(at + 2, Kind.keyword) && tokens.text(at + 3) === "," ? at + 4 : at + 2;
    return -1;
  }
}
