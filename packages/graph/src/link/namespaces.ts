import { Op } from "@fovea/model";
import { preferring } from "./names.ts";
import { ancestorsOf, baseOf, folderOf, isWithin, stemOf } from "./paths.ts";
import type { Program } from "./program.ts";
import { Key } from "./trace.ts";
import type { Unit } from "./unit.ts";
import { type Found, leadsTo, type Meaning, NO_REFS, type Ref, withRefs } from "./values.ts";

/** A dotted path longer than this is a chain of a library's members, not a namespace. */
const MAX_SEGMENTS = 16;

export const joinNames = (...names: string[]): string => names.filter(Boolean).join(".");

/** `a.b.c`, `a.b`, `a` and the root. */
export const prefixesOf = (path: string): string[] =>
  ancestorsOf(path.replaceAll(".", "/")).map((prefix) => prefix.replaceAll("/", "."));

/** The dotted path of a symbol, or of the file's namespace for -1. */
export function pathOf({ symbols, expressions: x, facts }: Unit, symbol: number): string {
  const names: string[] = [];
  for (let at = symbol; at >= 0; at = symbols[at]!.parent) {
    const { name, kind, value = 0 } = symbols[at]!;
    // The value of `class Admin::User` is its qualifier.
    names.unshift((kind === "class" || kind === "module") && x.op(value) === Op.string ? x.text(value) : "", name);
  }
  return joinNames(facts.namespace, ...names);
}

/**
 * Definitions by their full names, where namespaces span files. Nothing lists the namespaces: a path is taken for a
 * library's until some name is found in it.
 */
export class Namespaces {
  readonly #program: Program;
  readonly #members: (key: string, compute: () => readonly Ref[]) => readonly Ref[];

  constructor(program: Program) {
    this.#program = program;
    this.#members = program.trace.memo(NO_REFS);
  }

  spanFiles(family: string): boolean {
    return this.#program.resolver(family).namespacesAround !== undefined;
  }

  /** An import starts as the importer's own namespace does, so what it names should be in the repository. */
  looksOwn(unit: Unit, index: number): boolean {
    const { specifier, within } = unit.facts.imports[index]!;
    // Of a reversed domain name, the second part tells most.
    const rootOf = (path: string): string => /^(?:[a-z]{2,3}\.)?[^.]*/.exec(path)![0];
    return this.spanFiles(unit.family) && specifier !== "" && rootOf(specifier) === rootOf(pathOf(unit, within));
  }

  /** A name in the first of these namespaces where the file can see one. */
  find(from: Unit, paths: readonly string[], name: string, meaning: Meaning): Found | undefined {
    for (const path of paths) {
      const found = this.visible(from, leadsTo(this.members(from.family, path, name, meaning), "package"));
      if (found.refs.length > 0) return found;
    }
    return undefined;
  }

  /** Every definition of a name in the namespace, module or type at a path. */
  members(family: string, path: string, name: string, meaning: Meaning): readonly Ref[] {
    const program = this.#program;
    const segments = path.split(".");
    if (path.includes("(") || segments.length > MAX_SEGMENTS) return NO_REFS;
    return this.#members(`${family} ${path} ${meaning} ${name}`, () => {
      const full = joinNames(path, name);
      const files = new Set(
        [name, `${segments.at(-1)}.${name}`].flatMap((key) => program.declaring(key, family, { namespace: path })),
      );
      const holders =
        path === "" ? NO_REFS : this.members(family, segments.slice(0, -1).join("."), segments.at(-1)!, "type");
      for (const { unit } of holders) files.add(unit.file);
      return [...files]
        .sort((a, b) => a - b)
        .flatMap((file) => {
          const unit = program.unit(file);
          program.trace.add(Key.symbol(unit.pathHash, name));
          const symbols = unit.named(name).filter((index) => {
            const { local, ownerName, parent } = unit.symbols[index]!;
            for (let outer = parent; outer >= 0; outer = unit.symbols[outer]!.parent)
              program.consult({ unit, symbol: outer });
            if (local) return false;
            // A function written as `space::name` is in that namespace, but a type's is found through the type.
            if (ownerName === undefined || (parent >= 0 && unit.symbols[parent]!.kind !== "module"))
              return pathOf(unit, index) === full;
            return (
              holders.every((ref) => ref.unit.symbols[ref.symbol]!.kind === "module") &&
              joinNames(pathOf(unit, parent), ownerName, name) === full
            );
          });
          return symbols.length > 0 ? preferring(unit, symbols, meaning) : [];
        });
    });
  }

  /** All declarations of a type that several files add to. */
  parts({ unit, symbol }: Ref): readonly Ref[] {
    const path = pathOf(unit, symbol);
    return this.members(
      unit.family,
      path.slice(0, Math.max(0, path.lastIndexOf("."))),
      unit.symbols[symbol]!.name,
      "type",
    );
  }

  /** Drops what a file cannot name, and of definitions that stand in for each other keeps the likeliest. */
  visible(from: Unit, found: Found): Found {
    const resolver = this.#program.resolver(from.family);
    const refs = found.refs.filter(
      (ref) => ref.unit === from || (resolver.sees?.(from, ref) ?? ref.unit.symbols[ref.symbol]!.exported === true),
    );
    return this.likeliest(from, withRefs(found, refs));
  }

  /** One full name may be defined by several programs of a repository, or by several parts of one type. */
  likeliest(from: Unit, found: Found): Found {
    const { refs } = found;
    if (refs.every(({ unit }) => unit === refs[0]!.unit)) return found;
    const isFunction = ({ unit, symbol }: Ref): boolean => ["function", "method"].includes(unit.symbols[symbol]!.kind);
    // Functions that differ in their parameters are overloads, and all stay.
    const keyOf = (ref: Ref): string =>
      isFunction(ref) && from.semantics.overloads
        ? `${ref.unit.extendedType(ref.symbol)} ${ref.unit.parameterTypes(ref.symbol).join()}`
        : ref.unit.extendedType(ref.symbol);
    const included = new Set(from.facts.imports.map(({ specifier }) => stemOf(specifier)));
    const folders = ancestorsOf(folderOf(from.path)).reverse();
    const ranks = refs.map(({ unit, symbol }) => {
      const stem = stemOf(unit.path);
      const isNamedAfterIt =
        baseOf(unit.path)
          .replace(/_|\.\w+$/g, "")
          .toLowerCase() === unit.symbols[symbol]!.name.toLowerCase();
      const isProduction = this.#program.graph.role(unit.file) === "production";
      const shared = folders.findLastIndex((folder) => isWithin(folder, unit.path));
      const signs = [isNamedAfterIt, unit === from, included.has(stem)];
      return signs.reduce((rank, sign) => rank * 2 + Number(sign), 0) * 1024 + shared * 2 + Number(isProduction);
    });
    const keys = refs.map(keyOf);
    const best = new Map<string, number>();
    for (const [index, key] of keys.entries()) best.set(key, Math.max(best.get(key) ?? 0, ranks[index]!));
    const kept = refs.filter((_, index) => ranks[index] === best.get(keys[index]!));
    // Functions that tie all stay, so that the call is shown as a guess.
    return withRefs(found, kept.some((ref) => isFunction(ref) || keyOf(ref) !== "") ? kept : kept.slice(0, 1));
  }
}
