import { type Expr, hashText, nameKey, Op, Use } from "@fovea/model";
import { emptyRows, type GrowingRows } from "../store/tables.ts";
import {
  type DoubtReason,
  DOUBTS,
  EDGE_KINDS,
  type EdgeKind,
  EVIDENCE,
  type Evidence,
  NOT_A_CALL,
  UNCOUNTED,
} from "../store/vocabulary.ts";
import { followName } from "./conventions/index.ts";
import { doubtAbout } from "./doubts.ts";
import { argumentCount, type CallSite, constructorOf, constructorsCalled } from "./inference/calls.ts";
import { find, valueOf, valueOfSymbol } from "./inference/evaluate.ts";
import { expectedAt } from "./inference/expected.ts";
import { fixturesOf } from "./inference/fixtures.ts";
import { basesOf, memberOf } from "./inference/members.ts";
import { bindingsOf, typeOf } from "./inference/types.ts";
import {
  areVariants,
  bestCandidates,
  calleesOf,
  chooseOverloads,
  hasKnownArguments,
  overrides,
  refsOf,
} from "./overloads.ts";
import type { Program } from "./program.ts";
import { namesInInput, namesInQuery, type QueryName } from "./query-keys.ts";
import type { Unit } from "./unit.ts";
import { UnlinkedNames } from "./unlinked-names.ts";
import { type Found, type Ref, type TypeValue, typeValue, type Value } from "./values.ts";

export interface FileLinks {
  readonly edges: GrowingRows<"edges">;
  readonly doubts: GrowingRows<"doubts">;
  readonly unlinked: GrowingRows<"unlinked">;
}

/** The parts of a file that are to be linked. */
export interface Selection {
  hasLine(line: number): boolean;
  hasSymbol(index: number): boolean;
  hasRow(row: Expr): boolean;
}

/** All edges written in one file, or `only` in part of it, and the uses there that lead nowhere. */
export function linkFile(program: Program, unit: Unit, only?: Selection): FileLinks {
  program.start(unit);
  const linker = new FileLinker(program, unit);
  linker.linkImports(only);
  linker.linkDeclarations(only);
  linker.linkNames(only);
  linker.linkExpressions(only);
  return linker;
}

const isFunction = ({ unit, symbol }: Ref): boolean => ["function", "method"].includes(unit.symbols[symbol]!.kind);

class FileLinker implements FileLinks {
  readonly edges = emptyRows("edges");
  readonly doubts = emptyRows("doubts");
  readonly #program: Program;
  readonly #unit: Unit;
  readonly #unlinked: UnlinkedNames;
  readonly #fileNode: number;
  /** For each target, the last edge to it, to drop repeats on one line. */
  readonly #last = new Map<number, number>();
  /** Names of bases, which have edges of their own kind. */
  readonly #bases = new Set<Expr>();
  /** Names in code that a framework's convention has explained. */
  readonly #explained = new Set<Expr>();

  constructor(program: Program, unit: Unit) {
    this.#program = program;
    this.#unit = unit;
    this.#fileNode = program.graph.fileNode(unit.file);
    this.#unlinked = new UnlinkedNames(unit);
  }

  get unlinked(): GrowingRows<"unlinked"> {
    return this.#unlinked.rows;
  }

  linkImports(only: Selection | undefined): void {
    const program = this.#program;
    const unit = this.#unit;
    const seen = new Set<string>();
    for (const { specifier, within, line } of unit.facts.imports) {
      if (seen.has(specifier)) continue;
      seen.add(specifier);
      if (only && !only.hasLine(line)) continue;
      this.#linkModule(program.names.module(unit, specifier, within), specifier, line);
    }
  }

  #linkModule(module: Value, specifier: string, line: number): void {
    const { graph, twins } = this.#program;
    if (module.is === "unknown") this.#doubt(this.#fileNode, specifier, "import-unresolved", line, NOT_A_CALL);
    else if (module.is === "module" && module.unit)
      for (const { file } of twins.filesAt(this.#unit, line, module.unit))
        this.#add(this.#fileNode, graph.fileNode(file), "imports", "import", line);
  }

  linkDeclarations(only: Selection | undefined): void {
    const program = this.#program;
    const unit = this.#unit;
    for (const { type, base, line } of unit.facts.conformances) {
      if (only && !only.hasRow(type) && !only.hasRow(base)) continue;
      const ref = find(program, unit, type).refs[0];
      if (ref) this.#linkBase(ref, base, line);
    }
    for (let symbol = 0; symbol < unit.symbols.length; symbol++) {
      if (only && !only.hasSymbol(symbol)) continue;
      const { bases, owner, ownerName, contract, kind, name, parent, line, assigned } = unit.symbols[symbol]!;
      const ref = { unit, symbol };
      if (kind === "decl")
        this.#linkQuery(namesInInput(program, unit, unit.symbols[symbol]!.type ?? 0, unit.symbols[symbol]!.value ?? 0));
      if (bases && kind !== "method") for (const base of bases) this.#linkBase(ref, base, line);
      for (const fixture of fixturesOf(program, ref))
        if (fixture) this.#add(this.#node(ref), this.#node(fixture), "uses", "declaration", line);
      const owners = owner && ownerName !== undefined ? find(program, unit, owner).refs : [];
      const [type] = owners;
      for (const twin of program.twins.areAllUsed(unit, line, owners) ? owners : owners.slice(0, 1))
        this.#add(this.#node(twin), this.#node(ref), "contains", "declaration", line);
      if ((kind !== "method" && kind !== "field") || assigned || unit.semantics.constructors?.includes(name)) continue;
      let contracts: Value[] = [];
      if (contract) contracts = [typeOf(program, unit, contract)];
      // A method that is declared in its class and defined outside it.
      else if (type && unit.semantics.overloads && !unit.semantics.extensions)
        contracts = [typeValue(name === ownerName ? "type" : "instance", type.unit, type.symbol)];
      else if (unit.symbolAt(parent)?.bases && !unit.isStatic(symbol))
        contracts = basesOf(program, typeValue("instance", unit, parent));
      const meaning = kind === "method" && unit.semantics.overloads ? "call" : "value";
      for (const base of unit.semantics.structuralInterfaces ? [] : contracts)
        for (const target of this.#overridden(ref, memberOf(program, unit, base, name, meaning)))
          this.#add(this.#node(ref), this.#node(target), "implements", "declaration", line);
    }
  }

  #overridden(method: Ref, { refs }: Found): readonly Ref[] {
    const isMethod = ({ unit, symbol }: Ref): boolean => unit.symbols[symbol]!.kind === "method";
    const { overloads, separateCallables } = method.unit.semantics;
    for (const ref of refs) this.#program.consult(ref);
    if (separateCallables && !isMethod(method)) return [];
    return overloads ? refs.filter((ref) => isMethod(ref) === isMethod(method) && overrides(method, ref)) : refs;
  }

  #linkBase(type: Ref, base: Expr, line: number): void {
    const x = this.#unit.expressions;
    this.#bases.add(x.op(base) === Op.generic ? x.first(base) : base);
    for (const target of find(this.#program, this.#unit, base).refs.slice(0, 1)) {
      const kind = type.unit.symbols[type.symbol]!.kind;
      const baseKind = target.unit.symbols[target.symbol]!.kind;
      this.#add(
        this.#node(type),
        this.#node(target),
        baseKind === "interface" && kind !== "interface" ? "implements" : "inherits",
        "declaration",
        line,
      );
    }
  }

  linkNames(only: Selection | undefined): void {
    const [program, unit] = [this.#program, this.#unit];
    for (const reference of unit.facts.names ?? []) {
      const { does, space, name, line, symbol, subject = 0 } = reference;
      const followed = does === "refers" && (!only || only.hasLine(line)) && followName({ program, unit, reference });
      if (!followed) continue;
      const from = this.#fileNode + 1 + symbol;
      if ("miss" in followed) {
        this.#doubt(from, nameKey(space, name), followed.miss, line, NOT_A_CALL);
        continue;
      }
      this.#explained.add(subject);
      const count = followed.kind === "calls" ? UNCOUNTED : NOT_A_CALL;
      for (const ref of followed.targets)
        this.#add(from, ref.symbol < 0 ? program.node(ref) : this.#node(ref), followed.kind, "convention", line, count);
    }
  }

  linkExpressions(only: Selection | undefined): void {
    const program = this.#program;
    const unit = this.#unit;
    const x = unit.expressions;
    for (let row = 1; row < x.count; row++) {
      const op = x.op(row);
      const use = x.use(row);
      this.#unlinked.noteBinding(row, op);
      if (only && !only.hasRow(row)) continue;
      if (op === Op.call) this.#linkQuery(namesInQuery(program, unit, row));
      else if (op === Op.typed) this.#linkQuery(namesInInput(program, unit, x.first(row), x.second(row)));
      if (op === Op.call || op === Op.construct) this.#linkCall(row);
      else if (op === Op.module) this.#linkModule(program.names.module(unit, x.text(row)), x.text(row), x.line(row));
      else if (op === Op.object) this.#linkEntries(row);
      else if (use !== Use.none && use !== Use.call) {
        const found = find(program, unit, row);
        if (found.refs.length === 0)
          this.#linkMiss(row, found, use === Use.value && unit.semantics.callsByName ? UNCOUNTED : NOT_A_CALL);
        else if (use === Use.value && unit.semantics.callsByName && found.refs.every(isFunction))
          this.#linkCallByName(row, found);
        else if (!this.#bases.has(row))
          for (const ref of found.refs)
            this.#add(
              this.#from(row),
              this.#node(ref),
              use === Use.import ? "imports" : "uses",
              found.evidence,
              x.line(row),
            );
      }
    }
  }

  #linkQuery(names: readonly QueryName[]): void {
    for (const { row, name, is, target, writes } of names) {
      const [from, line] = [this.#from(row), this.#unit.expressions.line(row)];
      if (target) this.#add(from, this.#node(target), "uses", writes ? "mutation" : "query", line);
      else this.#doubt(from, name, is === "model" ? "unbound" : "no-such-member", line, NOT_A_CALL);
    }
  }

  #linkCallByName(row: Expr, { refs, evidence }: Found): void {
    const nodes = refs.map((ref) => this.#node(ref));
    const fitting = nodes.filter((node) => this.#program.graph.accepts(node, 0));
    const chosen = fitting.length > 0 ? fitting : nodes;
    const [kind, reason] = chosen.length > 1 ? (["may-call", "overload"] as const) : (["calls", evidence] as const);
    for (const node of chosen)
      this.#add(this.#from(row), node, kind, reason, this.#unit.expressions.line(row), UNCOUNTED);
  }

  #linkCall(row: Expr): void {
    const program = this.#program;
    const unit = this.#unit;
    const x = unit.expressions;
    let callee = x.first(row);
    while (x.op(callee) === Op.generic || (x.op(callee) === Op.index && x.use(x.first(callee)) === Use.call))
      callee = x.first(callee);
    const site = { unit, expr: row };
    const from = this.#from(row);
    const count = argumentCount(site);
    const line = x.line(x.op(callee) === Op.local ? row : callee);
    const found = find(program, unit, callee);

    if (x.op(row) === Op.construct && x.use(callee) !== Use.call && unit.semantics.fieldLiterals) {
      // A struct literal runs no code, and its type's name has been counted as a use.
      return this.#linkEntries(row);
    }
    if (unit.semantics.typing && unit.semantics.callOperator) this.#linkCallOperator(site, callee, line);
    if (found.refs.length === 0) {
      const isConstruction =
        found.value?.is === "type" ||
        x.op(callee) === Op.super ||
        (x.op(callee) === Op.self && !!unit.semantics.overloads);
      if (isConstruction && (found.value?.is === "type" || found.value?.is === "instance"))
        this.#linkConstructor(row, found.value, line, count);
      return this.#linkMiss(callee, found, count);
    }
    const chosen = calleesOf(program, found, site);
    const isAmbiguous =
      chosen.length > 1 && this.#areAlternatives(chosen, found) && !program.twins.areAllUsed(unit, line, chosen);
    const evidence = isAmbiguous ? "overload" : x.op(callee) === Op.local ? "alias" : found.evidence;
    for (const ref of chosen) {
      this.#add(from, this.#node(ref), isAmbiguous ? "may-call" : "calls", evidence, line, count);
      const { kind, value = 0 } = ref.unit.symbols[ref.symbol]!;
      if (kind === "class") this.#linkConstructor(row, valueOfSymbol(program, ref), line, count);
      // `export const sum = computeTotal`.
      const isAlias =
        kind === "decl" &&
        [Op.symbol, Op.import, Op.member, Op.free, Op.call].includes(ref.unit.expressions.op(value) as never);
      if (isAlias)
        for (const target of find(program, ref.unit, value).refs)
          this.#add(from, this.#node(target), "calls", "alias", line, count);
    }
  }

  /** Calling a value runs a method of its type. */
  #linkCallOperator(site: CallSite, callee: Expr, line: number): void {
    const [program, unit] = [this.#program, this.#unit];
    const op = unit.expressions.op(callee);
    const value = op === Op.self || op === Op.super ? undefined : valueOf(program, unit, callee);
    if (value?.is !== "instance" && value?.is !== "type") return;
    const mayConstruct = (type: TypeValue): boolean =>
      argumentCount(site) === 0 || constructorsCalled(program, type, site).length > 0;
    if (value.is === "type" && mayConstruct(value)) return;
    const { refs, bindings } = memberOf(program, unit, value, unit.semantics.callOperator!, "call");
    const chosen =
      value.is === "type"
        ? refsOf(bestCandidates(program, refs, site, { bindings }))
        : chooseOverloads(program, refs, site, { bindings });
    const [kind, evidence] =
      chosen.length > 1 ? (["may-call", "overload"] as const) : (["calls", "receiver-type"] as const);
    for (const ref of chosen)
      this.#add(this.#from(site.expr), this.#node(ref), kind, evidence, line, argumentCount(site));
  }

  /** Several are also found for a value that may be of several types, and then all are called. */
  #areAlternatives(chosen: readonly Ref[], found: Found): boolean {
    const { namespaces, graph } = this.#program;
    if (this.#unit.semantics.overloads || namespaces.spanFiles(this.#unit.family))
      return !found.value && !areVariants(chosen);
    const nameOf = (ref: Ref): string => graph.qualifiedName(this.#node(ref));
    return chosen.every((ref) => ref.unit === chosen[0]!.unit && nameOf(ref) === nameOf(chosen[0]!));
  }

  #linkConstructor(row: Expr, type: Value, line: number, count: number): void {
    if (type.is !== "type" && type.is !== "instance") return;
    const refs = constructorOf(this.#program, type)?.refs ?? [];
    const site = { unit: this.#unit, expr: row };
    const isTyped = this.#unit.semantics.typing && refs.length > 0 && hasKnownArguments(site);
    const best = isTyped
      ? bestCandidates(this.#program, [type], site, { bindings: bindingsOf(this.#program, type) })
      : [];
    const chosen =
      best.length > 0
        ? best.flatMap(({ signature }) => signature?.method ?? [])
        : chooseOverloads(this.#program, refs, site);
    const isGuess = Math.max(best.length, chosen.length) > 1;
    const isDelegation = [Op.super, Op.self].includes(
      this.#unit.expressions.op(this.#unit.expressions.first(row)) as never,
    );
    // A constructor in a class's header, or one that the language supplies, has no symbol.
    const isUnnamed =
      this.#unit.semantics.implicitConstructors &&
      count !== UNCOUNTED &&
      !chosen.some((ref) => this.#program.graph.accepts(this.#node(ref), count));
    for (const ref of isUnnamed ? [] : chosen)
      this.#add(
        this.#from(row),
        this.#node(ref),
        isGuess ? "may-call" : isDelegation ? "calls" : "constructs",
        isGuess ? "overload" : "declaration",
        line,
        count,
      );
    this.#linkEntries(row, type);
  }

  /** The keys of an object or struct literal, and keyword arguments to a class, are uses of the type's fields. */
  #linkEntries(row: Expr, type?: Value): void {
    const program = this.#program;
    const unit = this.#unit;
    const x = unit.expressions;
    for (let position = 0; position < x.itemCount(row); position++) {
      const entry = x.item(row, position);
      if (x.op(entry) !== Op.named) continue;
      type ??= x.op(row) === Op.object ? expectedAt(program, unit, row) : typeOf(program, unit, x.first(row));
      if (type.is !== "instance" && type.is !== "type" && type.is !== "either") return;
      const value = x.first(entry);
      const method =
        x.op(value) === Op.symbol && x.use(value) === Use.none ? this.#fileNode + 1 + x.first(value) : undefined;
      for (const ref of memberOf(program, unit, type, x.text(entry)).refs)
        this.#add(
          method ?? this.#from(entry),
          this.#node(ref),
          method === undefined ? "uses" : "implements",
          "expected-type",
          x.line(entry),
        );
    }
  }

  #linkMiss(row: Expr, found: Found, count: number): void {
    const unit = this.#unit;
    const x = unit.expressions;
    const op = x.op(row);
    if (op !== Op.member && op !== Op.import && op !== Op.free && !(op === Op.symbol && unit.semantics.typing)) return;
    if (this.#explained.has(row)) return;
    const { value } = found;
    const name = op === Op.import ? unit.facts.imports[x.first(row)]!.name || x.text(row) : x.text(row);
    const reason = doubtAbout(this.#program, unit, row, name, found);
    // The bases are known, and what they lack is a library's or the language's own.
    if (
      op === Op.member &&
      x.op(x.first(row)) === Op.super &&
      (value?.is === "external" || (reason === "no-such-member" && unit.semantics.constructors?.includes(name)))
    )
      return this.#unlinked.noteInherited(row, name);
    // A template's name for a library's tag, or for its own component, is none that a definition could have.
    if (op === Op.free && name.startsWith("<")) return;
    if (reason) this.#doubt(this.#from(row), name, reason, x.line(row), count);
    else if (value?.is === "module" && x.use(row) === Use.import) this.#linkModule(value, name, x.line(row));
    else this.#unlinked.noteOutside(row, name, value);
  }

  #from(row: Expr): number {
    return this.#fileNode + 1 + this.#unit.expressions.owner(row);
  }

  #node(ref: Ref): number {
    this.#program.consult(ref);
    return this.#program.node(ref);
  }

  #add(
    from: number,
    to: number,
    kind: EdgeKind,
    evidence: Evidence = "scope",
    line: number,
    count: number = NOT_A_CALL,
  ): void {
    const { edges } = this;
    const kindCode = EDGE_KINDS.indexOf(kind);
    const last = this.#last.get(to);
    const isRepeat =
      last !== undefined &&
      edges.line[last] === line &&
      edges.from[last] === from &&
      edges.kind[last] === kindCode &&
      edges.argumentCount[last] === count;
    if (isRepeat || (from === to && kind !== "calls")) return;
    this.#last.set(to, edges.to.length);
    edges.from.push(from);
    edges.to.push(to);
    edges.kind.push(kindCode);
    edges.evidence.push(EVIDENCE.indexOf(evidence));
    edges.line.push(line);
    edges.argumentCount.push(count);
  }

  #doubt(from: number, name: string, reason: DoubtReason, line: number, count: number): void {
    const { doubts } = this;
    doubts.from.push(from);
    doubts.name.push(hashText(name));
    doubts.reason.push(DOUBTS.indexOf(reason));
    doubts.line.push(line);
    doubts.argumentCount.push(count);
  }
}
