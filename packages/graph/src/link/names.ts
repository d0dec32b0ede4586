import { type Expr, hasModifier, Op } from "@fovea/model";
import { importedModel } from "./models.ts";
import { joinNames, pathOf } from "./namespaces.ts";
import type { Program } from "./program.ts";
import { Key } from "./trace.ts";
import type { Unit } from "./unit.ts";
import {
  deferredTo,
  external,
  fileModule,
  type Found,
  just,
  leadsTo,
  type Meaning,
  missing,
  type Module,
  packageModule,
  type Ref,
  typeValue,
  UNRESOLVED,
  type Value,
  withEvidence,
  withValue,
} from "./values.ts";

/** A chain of re-exports longer than this is given up as unresolved. */
const MAX_HOPS = 100;

/** Follows names across files: imports, exports, barrels and packages. It needs no types. */
export class Names {
  readonly #program: Program;
  readonly #modules: (key: string, compute: () => Value) => Value;
  readonly #lookups: (key: string, compute: () => Found | undefined) => Found | undefined;
  #hops = 0;

  constructor(program: Program) {
    this.#program = program;
    this.#modules = program.trace.memo(UNRESOLVED);
    this.#lookups = program.trace.memo<Found | undefined>(undefined);
  }

  /** What a specifier, written in this file, stands for. */
  module(unit: Unit, specifier: string, within = -1): Value {
    const resolver = this.#program.resolver(unit.family);
    const place = resolver.placeOf?.(unit) ?? `${unit.file} ${within}`;
    return this.#modules(`${unit.family} ${place} ${specifier}`, () => resolver.resolve(unit, specifier, within));
  }

  /** What one of a file's imports binds. */
  imported(unit: Unit, index: number, meaning: Meaning): Found {
    const { specifier, name, within } = unit.facts.imports[index]!;
    const module = this.module(unit, specifier, within);
    if (name === "" || name === "*") return this.whole(module, meaning);
    const found = this.member(module, name, meaning);
    return importedModel(this.#program, unit, found.value) ?? found;
  }

  /** A module as a value, which `module.exports = …` may have replaced. */
  whole(module: Value, meaning: Meaning): Found {
    const replaced = module.is === "module" && module.unit && module.within < 0 && this.#lookup(module, "=", meaning);
    if (!replaced) return just(module);
    // With `module.exports.extra = …` besides, it is called as the one and searched as the other.
    return module.unit!.symbols.some(({ exported }) => exported === true) ? withValue(replaced, module) : replaced;
  }

  /** A name in a module, or a member written inside a type. */
  member(outer: Value, name: string, meaning: Meaning): Found {
    if (outer.is === "external") return just(name === "default" ? outer : external(`${outer.name}.${name}`));
    if (outer.is === "unknown") return just(outer);
    const module = outer.is === "type" ? fileModule(outer.unit, outer.symbol) : outer;
    if (module.is !== "module") return missing("import-unresolved");
    const found = this.#lookup(module, name, meaning) ?? this.#program.resolver(module.family).hoisted?.(module, name);
    if (found) return found;
    const path = this.#namespaceOf(module);
    // A library, or generated code, may add to a namespace.
    if (path !== undefined)
      return withEvidence(just(external(joinNames(path, name))), module.unit ? "declaration" : "import");
    return name === "default" ? this.whole(module, meaning) : missing("not-exported");
  }

  /** A name that nothing in the file binds: from a wildcard import, the file's package, or the language. */
  free(unit: Unit, name: string, meaning: Meaning, owner = -1): Found | undefined {
    const { namespaces } = this.#program;
    const resolver = this.#program.resolver(unit.family);
    const near =
      resolver.namespacesAround && namespaces.find(unit, resolver.namespacesAround(unit, owner), name, meaning);
    if (near) return near;
    const key = resolver.packageOf?.(unit.file);
    const sibling = key === undefined ? undefined : this.#lookup(packageModule(unit.family, key), name, meaning);
    if (sibling && (sibling.refs.length > 0 || sibling.value?.is !== "module")) return withEvidence(sibling, "package");
    if (unit.semantics.visibility !== "exports")
      for (const { name: taken, specifier, within } of unit.facts.imports) {
        const found = taken === "*" ? this.member(this.module(unit, specifier, within), name, meaning) : undefined;
        const visible = found && resolver.namespacesAround ? namespaces.visible(unit, found) : found;
        if (visible && (visible.refs.length > 0 || visible.value?.is === "module")) return visible;
      }
    return resolver.ambient?.(unit, name, meaning, owner) ?? sibling;
  }

  /** A module, a type or a library's value that a name leads to, for a path that goes on from it. */
  static asScope({ refs: [ref], value }: Found): Value {
    if (!ref) return value ?? UNRESOLVED;
    return ref.unit.symbols[ref.symbol]!.kind === "module"
      ? fileModule(ref.unit, ref.symbol)
      : typeValue("type", ref.unit, ref.symbol);
  }

  /** The dotted path of a module that is a namespace which spans files. */
  #namespaceOf({ family, unit, within, key }: Module): string | undefined {
    if (!this.#program.namespaces.spanFiles(family)) return undefined;
    return key ?? (unit && within >= 0 ? pathOf(unit, within) : undefined);
  }

  #lookup(module: Module, name: string, meaning: Meaning): Found | undefined {
    if (this.#hops >= MAX_HOPS) return undefined;
    return this.#lookups(
      `${module.family} ${module.unit?.file} ${module.within} ${module.key} ${meaning} ${name}`,
      () => {
        this.#hops++;
        const found = this.#search(module, name, meaning);
        this.#hops--;
        return found;
      },
    );
  }

  /** Looks in the module, and then breadth first in those whose names it passes on. */
  #search(start: Module, name: string, meaning: Meaning): Found | undefined {
    const queue = [start];
    const seen = new Set([`${start.unit?.file} ${start.within} ${start.key}`]);
    let fallback: Found | undefined;
    for (const module of queue) {
      const found = this.own(module, name, meaning);
      if (found) return found;
      if (name === "default" || name === "=") break;
      for (const passed of this.#passedOn(module)) {
        const next = passed.is === "type" ? fileModule(passed.unit, passed.symbol) : passed;
        const key = next.is === "module" ? `${next.unit?.file} ${next.within} ${next.key}` : "";
        if (next.is !== "module") fallback ??= this.member(next, name, meaning);
        else if (!seen.has(key)) {
          seen.add(key);
          queue.push(next);
        }
      }
    }
    return fallback;
  }

  /** A name that the module itself defines, imports or exports. */
  own(module: Module, name: string, meaning: Meaning): Found | undefined {
    const program = this.#program;
    const { unit, within, key, family } = module;
    const resolver = program.resolver(family);
    program.trace.add(Key.name(name));
    const path = this.#namespaceOf(module);
    if (path !== undefined) {
      const refs = program.namespaces.members(family, path, name, meaning);
      return refs.length > 0 ? leadsTo(refs, "import") : undefined;
    }
    const found = unit ? this.#inFile(unit, within, name, meaning) : undefined;
    if (found) return found;
    if (key !== undefined && resolver.packageOf) {
      const files = program
        .declaring(name, family, { folder: resolver.folderOfPackage?.(key) })
        .filter((file) => resolver.packageOf!(file) === key);
      const refs = files.flatMap((file) => topLevel(program.unit(file), name, meaning));
      const production = refs.filter((ref) => program.graph.role(ref.unit.file) !== "test");
      if (refs.length > 0) return leadsTo(production.length > 0 ? production : refs, "import");
    }
    const child = resolver.child?.(module, name);
    return child && just(child);
  }

  #inFile(unit: Unit, within: number, name: string, meaning: Meaning): Found | undefined {
    const { exports, imports } = unit.facts;
    const byExports = unit.semantics.visibility === "exports" && within < 0;
    if (within >= 0) this.#program.trace.add(Key.symbol(unit.pathHash, name));
    const exported = byExports ? exports.find((entry) => entry.name === name) : undefined;
    if (exported) return this.#follow(unit, exported.value, meaning);
    const symbols = unit
      .children(within, name)
      .filter((index) => (byExports ? unit.symbols[index]!.exported === true : canMean(unit, index, meaning)));
    const whole = byExports && name !== "default" ? exports.find((entry) => entry.name === "=") : undefined;
    if (symbols.length > 0) return leadsTo(preferring(unit, symbols, meaning), "import");
    if (whole) return deferredTo(unit, whole.value, name);
    if (byExports || this.#program.resolver(unit.family).privateImports) return undefined;
    const indexes = imports.flatMap((entry, index) => (entry.alias === name && entry.within === within ? index : []));
    const all = indexes
      .slice(0, unit.semantics.separateModules ? 2 : 1)
      .map((index) => this.imported(unit, index, meaning));
    // A module and a function may share the name.
    const found = all.find(({ value }) => (value?.is === "module") === (meaning === "type")) ?? all[0];
    // `from . import tax` in a package's own file asks for the submodule.
    return found?.value?.is === "unknown" && found.value.reason === "not-exported" ? undefined : found;
  }

  #follow(unit: Unit, expr: Expr, meaning: Meaning): Found {
    const x = unit.expressions;
    if (x.op(expr) === Op.import) return this.imported(unit, x.first(expr), meaning);
    if (x.op(expr) !== Op.symbol) return deferredTo(unit, expr);
    // A type and a value may share the name.
    const namesakes = unit.children(unit.symbols[x.first(expr)]!.parent, x.text(expr));
    this.#program.consult({ unit, symbol: x.first(expr) });
    return leadsTo(preferring(unit, namesakes.length > 0 ? namesakes : [x.first(expr)], meaning), "import");
  }

  #passedOn({ unit, within }: Module): Value[] {
    if (!unit) return [];
    if (unit.semantics.visibility === "exports" && within >= 0) return [];
    const { imports, exports } = unit.facts;
    const isPrivate = this.#program.resolver(unit.family).privateImports;
    if (isPrivate) this.#program.trace.add(Key.symbol(unit.pathHash, "*"));
    const passed = isPrivate
      ? exports.flatMap(({ name, value }) => (name === "*" ? imports[unit.expressions.first(value)]! : []))
      : imports;
    return passed.flatMap((entry) =>
      entry.name === "*" && entry.within === within ? [this.module(unit, entry.specifier, within)] : [],
    );
  }
}

/** Where modules and macros have names of their own, a function is neither. */
function canMean(unit: Unit, symbol: number, meaning: Meaning): boolean {
  const { symbols, semantics } = unit;
  const isMacro = hasModifier(symbols[symbol]!, "macro");
  if (meaning === "macro") return isMacro;
  // A module offers a macro as it does a function only where that is public, or passed on by an import.
  if (isMacro && unit.pack?.syntax.macroImport)
    return !!symbols[symbol]!.exported || unit.importsNamed(symbols[symbol]!.name).length > 0;
  return !(meaning === "type" && semantics.separateModules && symbols[symbol]!.kind === "function");
}

/** A file's top-level symbols of a name, counting those in the blocks of a namespace. */
function topLevel(unit: Unit, name: string, meaning: Meaning): Ref[] {
  const symbols = unit.named(name).filter((index) => {
    const { parent, local, owner } = unit.symbols[index]!;
    return (
      !local &&
      owner === undefined &&
      (parent < 0 || (unit.symbols[parent]!.kind === "module" && unit.facts.namespace !== ""))
    );
  });
  return symbols.length > 0 ? preferring(unit, symbols, meaning) : [];
}

/** Of namesakes, those that fit the meaning. Only where a language has overloads can there be several. */
export function preferring(unit: Unit, symbols: readonly number[], meaning: Meaning): Ref[] {
  const fitting = symbols.filter((index) => {
    const { kind, type } = unit.symbols[index]!;
    const isOnlyType = kind === "interface" || (kind === "type" && type !== undefined);
    if (meaning === "type") return isOnlyType || kind === "class" || kind === "type";
    if (meaning === "call") return kind === "function" || kind === "method" || kind === "class";
    return !isOnlyType && kind !== "module" && !(unit.semantics.separateCallables && kind === "method");
  });
  const chosen = fitting.length > 0 ? fitting : symbols;
  const areOverloads =
    unit.semantics.overloads &&
    chosen.some((index) => unit.expressions.op(unit.symbols[index]!.value ?? 0) === Op.function);
  return (areOverloads ? chosen : chosen.slice(0, 1)).map((symbol) => ({ unit, symbol }));
}
