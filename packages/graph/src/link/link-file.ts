import { type Expr, nameKey, Op, Use } from "@fovea/model";
import type { GrowingRows } from "../store/tables.ts";
import { NOT_A_CALL, UNCOUNTED } from "../store/vocabulary.ts";
import { followName } from "./conventions/index.ts";
import { basesOf } from "./inference/bases.ts";
import { find } from "./inference/evaluate.ts";
import { fixturesOf } from "./inference/fixtures.ts";
import { memberOf } from "./inference/members.ts";
import { typeOf } from "./inference/types.ts";
import { CallLinker } from "./link-calls.ts";
import { LinkWriter } from "./link-writer.ts";
import { overrides } from "./overloads.ts";
import type { Program } from "./program.ts";
import { namesInInput, namesInQuery, type QueryName } from "./query-keys.ts";
import { storedFunctions } from "./stored-functions.ts";
import type { Unit } from "./unit.ts";
import { type Found, type Ref, typeValue, type Value } from "./values.ts";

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
  const out = new LinkWriter(program, unit);
  const linker = new FileLinker(program, unit, out);
  linker.linkImports(only);
  linker.linkDeclarations(only);
  linker.linkNames(only);
  linker.linkExpressions(only);
  return { edges: out.edges, doubts: out.doubts, unlinked: out.names.rows };
}

const isFunction = ({ unit, symbol }: Ref): boolean => ["function", "method"].includes(unit.symbols[symbol]!.kind);

class FileLinker {
  readonly #program: Program;
  readonly #unit: Unit;
  readonly #out: LinkWriter;
  readonly #calls: CallLinker;
  /** Names of bases, which have edges of their own kind. */
  readonly #bases = new Set<Expr>();

  constructor(program: Program, unit: Unit, out: LinkWriter) {
    this.#program = program;
    this.#unit = unit;
    this.#out = out;
    this.#calls = new CallLinker(program, unit, out);
  }

  linkImports(only: Selection | undefined): void {
    const program = this.#program;
    const unit = this.#unit;
    const seen = new Set<string>();
    for (const { specifier, within, line } of unit.facts.imports) {
      if (seen.has(specifier)) continue;
      seen.add(specifier);
      if (only && !only.hasLine(line)) continue;
      this.#out.module(program.names.module(unit, specifier, within), specifier, line);
    }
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
        if (fixture) this.#out.add(this.#out.node(ref), this.#out.node(fixture), "uses", "declaration", line);
      const owners = owner && ownerName !== undefined ? find(program, unit, owner).refs : [];
      const [type] = owners;
      for (const twin of program.twins.areAllUsed(unit, line, owners) ? owners : owners.slice(0, 1))
        this.#out.add(this.#out.node(twin), this.#out.node(ref), "contains", "declaration", line);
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
          this.#out.add(this.#out.node(ref), this.#out.node(target), "implements", "declaration", line);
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
      this.#out.add(
        this.#out.node(type),
        this.#out.node(target),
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
      const from = this.#out.fileNode + 1 + symbol;
      if ("miss" in followed) {
        this.#out.doubt(from, nameKey(space, name), followed.miss, line, NOT_A_CALL);
        continue;
      }
      this.#out.explained.add(subject);
      const count = followed.kind === "calls" ? UNCOUNTED : NOT_A_CALL;
      for (const ref of followed.targets)
        this.#out.add(
          from,
          ref.symbol < 0 ? program.node(ref) : this.#out.node(ref),
          followed.kind,
          "convention",
          line,
          count,
        );
    }
  }

  linkExpressions(only: Selection | undefined): void {
    const program = this.#program;
    const unit = this.#unit;
    const x = unit.expressions;
    for (let row = 1; row < x.count; row++) {
      const op = x.op(row);
      const use = x.use(row);
      this.#out.names.noteBinding(row, op);
      if (only && !only.hasRow(row)) continue;
      if (op === Op.call) this.#linkQuery(namesInQuery(program, unit, row));
      else if (op === Op.typed) this.#linkQuery(namesInInput(program, unit, x.first(row), x.second(row)));
      if (unit.semantics.pointers && (op === Op.stored || op === Op.object || op === Op.list))
        for (const { field, stored, line } of storedFunctions(program, unit, row))
          this.#out.add(this.#out.node(field), this.#out.node(stored), "may-hold", "guess", line);
      if (op === Op.call || op === Op.construct) this.#calls.linkCall(row);
      else if (op === Op.module) this.#out.module(program.names.module(unit, x.text(row)), x.text(row), x.line(row));
      else if (op === Op.object) this.#calls.linkEntries(row);
      else if (use !== Use.none && use !== Use.call) {
        const found = find(program, unit, row);
        if (found.refs.length === 0)
          this.#out.miss(row, found, use === Use.value && unit.semantics.callsByName ? UNCOUNTED : NOT_A_CALL);
        else if (use === Use.value && unit.semantics.callsByName && found.refs.every(isFunction))
          this.#calls.linkCallByName(row, found);
        else if (!this.#bases.has(row))
          for (const ref of found.refs)
            this.#out.add(
              this.#out.from(row),
              this.#out.node(ref),
              use === Use.import ? "imports" : "uses",
              found.evidence,
              x.line(row),
            );
      }
    }
  }

  #linkQuery(names: readonly QueryName[]): void {
    for (const { row, name, is, target, writes } of names) {
      const [from, line] = [this.#out.from(row), this.#unit.expressions.line(row)];
      if (target) this.#out.add(from, this.#out.node(target), "uses", writes ? "mutation" : "query", line);
      else this.#out.doubt(from, name, is === "model" ? "unbound" : "no-such-member", line, NOT_A_CALL);
    }
  }
}
