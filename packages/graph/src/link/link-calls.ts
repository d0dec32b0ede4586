import { type Expr, Op, Use } from "@fovea/model";
import { UNCOUNTED } from "../store/vocabulary.ts";
import { argumentCount, type CallSite, constructorOf, constructorsCalled } from "./inference/calls.ts";
import { find, valueOf, valueOfSymbol } from "./inference/evaluate.ts";
import { expectedAt } from "./inference/expected.ts";
import { memberOf } from "./inference/members.ts";
import { isForGenericTrait } from "./inference/traits.ts";
import { bindingsOf, typeOf } from "./inference/types.ts";
import type { LinkWriter } from "./link-writer.ts";
import { areVariants, bestCandidates, calleesOf, chooseOverloads, hasKnownArguments, refsOf } from "./overloads.ts";
import type { Program } from "./program.ts";
import type { Unit } from "./unit.ts";
import type { Found, Ref, TypeValue, Value } from "./values.ts";

/** Links calls, constructions, and the keys of literals. */
export class CallLinker {
  readonly #program: Program;
  readonly #unit: Unit;
  readonly #out: LinkWriter;

  constructor(program: Program, unit: Unit, out: LinkWriter) {
    this.#program = program;
    this.#unit = unit;
    this.#out = out;
  }

  linkCall(row: Expr): void {
    const program = this.#program;
    const unit = this.#unit;
    const x = unit.expressions;
    let callee = x.first(row);
    while (x.op(callee) === Op.generic || (x.op(callee) === Op.index && x.use(x.first(callee)) === Use.call))
      callee = x.first(callee);
    const site = { unit, expr: row };
    const from = this.#out.from(row);
    const count = argumentCount(site);
    // A variable's row, and that of the type which `self` stands for, are where they were declared.
    const isShared = x.op(callee) === Op.local || (x.op(callee) === Op.symbol && x.use(callee) === Use.none);
    const line = x.line(isShared ? row : callee);
    const found = find(program, unit, callee);

    if (x.op(row) === Op.construct && x.use(callee) !== Use.call && unit.semantics.fieldLiterals) {
      // A struct literal runs no code, and its type's name has been counted as a use.
      return this.linkEntries(row);
    }
    if (unit.semantics.typing && unit.semantics.callOperator) this.#linkCallOperator(site, callee, line);
    if (found.refs.length === 0) {
      const isConstruction =
        found.value?.is === "type" ||
        x.op(callee) === Op.super ||
        (x.op(callee) === Op.self && !!unit.semantics.overloads);
      if (isConstruction && (found.value?.is === "type" || found.value?.is === "instance"))
        this.#linkConstructor(row, found.value, line, count);
      return this.#out.miss(callee, found, count);
    }
    const chosen = calleesOf(program, found, site);
    const isAmbiguous =
      chosen.length > 1 && this.#areAlternatives(chosen, found) && !program.twins.areAllUsed(unit, line, chosen);
    const evidence = isAmbiguous ? "overload" : x.op(callee) === Op.local ? "alias" : found.evidence;
    for (const ref of chosen) {
      this.#out.add(from, this.#out.node(ref), isAmbiguous ? "may-call" : "calls", evidence, line, count);
      const { kind, value = 0 } = ref.unit.symbols[ref.symbol]!;
      if (kind === "class") this.#linkConstructor(row, valueOfSymbol(program, ref), line, count);
      // `export const sum = computeTotal`.
      const isAlias =
        kind === "decl" &&
        [Op.symbol, Op.import, Op.member, Op.free, Op.call].includes(ref.unit.expressions.op(value) as never);
      if (isAlias)
        for (const target of find(program, ref.unit, value).refs)
          this.#out.add(from, this.#out.node(target), "calls", "alias", line, count);
    }
  }

  linkCallByName(row: Expr, { refs, evidence }: Found): void {
    const nodes = refs.map((ref) => this.#out.node(ref));
    const fitting = nodes.filter((node) => this.#program.graph.accepts(node, 0));
    const chosen = fitting.length > 0 ? fitting : nodes;
    const [kind, reason] = chosen.length > 1 ? (["may-call", "overload"] as const) : (["calls", evidence] as const);
    for (const node of chosen)
      this.#out.add(this.#out.from(row), node, kind, reason, this.#unit.expressions.line(row), UNCOUNTED);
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
      this.#out.add(this.#out.from(site.expr), this.#out.node(ref), kind, evidence, line, argumentCount(site));
  }

  /** Several are also found for a value that may be of several types, and then all are called. */
  #areAlternatives(chosen: readonly Ref[], found: Found): boolean {
    const { namespaces, graph } = this.#program;
    if (this.#unit.semantics.overloads || namespaces.spanFiles(this.#unit.family))
      return !found.value && !areVariants(chosen);
    if (!found.value && chosen.every(isForGenericTrait)) return true;
    const nameOf = (ref: Ref): string => graph.qualifiedName(this.#out.node(ref));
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
      !chosen.some((ref) => this.#program.graph.accepts(this.#out.node(ref), count));
    for (const ref of isUnnamed ? [] : chosen)
      this.#out.add(
        this.#out.from(row),
        this.#out.node(ref),
        isGuess ? "may-call" : isDelegation ? "calls" : "constructs",
        isGuess ? "overload" : "declaration",
        line,
        count,
      );
    this.linkEntries(row, type);
  }

  /** The keys of an object or struct literal, and keyword arguments to a class, are uses of the type's fields. */
  linkEntries(row: Expr, type?: Value): void {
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
        x.op(value) === Op.symbol && x.use(value) === Use.none ? this.#out.fileNode + 1 + x.first(value) : undefined;
      for (const ref of memberOf(program, unit, type, x.text(entry)).refs)
        this.#out.add(
          method ?? this.#out.from(entry),
          this.#out.node(ref),
          method === undefined ? "uses" : "implements",
          "expected-type",
          x.line(entry),
        );
    }
  }
}
