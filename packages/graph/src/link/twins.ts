import { ALWAYS, both, type Condition, conditionAt, Op } from "@fovea/model";
import { groupBy } from "../group.ts";
import { Builds } from "../platforms/builds.ts";
import type { Program } from "./program.ts";
import { Key } from "./trace.ts";
import type { Unit } from "./unit.ts";
import { fileModule, type Ref, sameRef } from "./values.ts";

/** Past this many namesakes in a file, comparing each with each would cost more than it tells. */
const MAX_TWINS = 64;

/**
 * Twins are definitions of one thing for different builds. A lookup finds one of them, or all. This turns that into those
 * which the code at hand can be built with: each of them for common code, and its own for a platform's code.
 */
export class Twins {
  readonly #program: Program;
  readonly #builds = new Map<string, Builds>();

  constructor(program: Program) {
    this.#program = program;
  }

  /** What a name on this line means, given what a lookup found. Empty if all that is out of the line's reach. */
  meantAt(from: Unit, line: number, refs: readonly Ref[]): readonly Ref[] {
    if (!from.pack?.platforms || refs.every((ref) => this.#conditionOf(ref) === ALWAYS)) return refs;
    const [builds, here] = [this.#buildsOf(from), this.#conditionAt(from, line)];
    if (!builds.isPossible(here)) return refs;
    const all = [...refs];
    for (const ref of refs.slice(0, MAX_TWINS)) {
      const isOwn = ref.unit === from && builds.implies(here, this.#conditionOf(ref));
      for (const twin of isOwn || all.length > MAX_TWINS ? [] : this.#twinsOf(ref, from))
        if (!all.some((other) => sameRef(other, twin))) all.push(twin);
    }
    const reached = all.filter((ref) => builds.overlap(here, this.#conditionOf(ref)));
    if (reached.length === 0) return from.pack.platforms.exact ? reached : refs;
    if (reached.length > MAX_TWINS) return reached;
    return [...groupBy(reached, (ref) => identityOf(from, ref)).values()].flatMap((group) =>
      this.#closest(from, here, group),
    );
  }

  /** Whether each of several definitions is the one that some build of this line uses, so that none is a guess. */
  areAllUsed(from: Unit, line: number, refs: readonly Ref[]): boolean {
    if (!from.pack?.platforms || refs.length < 2 || refs.length > MAX_TWINS) return false;
    if (!refs.every((ref, at) => refs.slice(0, at).every((other) => this.#areTwins(from, ref, other)))) return false;
    // Of two files for all of Unix, a script picks one for Linux, and nothing here says which.
    const [builds, here] = [this.#buildsOf(from), this.#conditionAt(from, line)];
    return refs.filter((ref) => builds.isNarrower(here, this.#conditionOf(ref))).length < 2;
  }

  /** The imports that bind an import's name on this line. A file may have one for each platform. */
  importsAt(unit: Unit, line: number, index: number): number[] {
    const { imports, conditions } = unit.facts;
    const { alias, within } = imports[index]!;
    const conditionOf = (at: number): Condition => conditionAt(conditions, imports[at]!.line);
    const namesakes = unit.importsNamed(alias);
    if (namesakes.length > MAX_TWINS || conditionOf(index) === ALWAYS) return [index];
    const builds = this.#buildsOf(unit);
    const isTwin = (at: number): boolean =>
      imports[at]!.within === within && !builds.overlap(conditionOf(at), conditionOf(index));
    const here = this.#conditionAt(unit, line);
    const bound = namesakes.filter((at) => (at === index || isTwin(at)) && builds.overlap(here, conditionOf(at)));
    return bound.length > 0 ? bound : [index];
  }

  /** The files that an import on this line brings in, given the one that its specifier leads to. */
  filesAt(from: Unit, line: number, unit: Unit): Unit[] {
    const twins = this.#program.resolver(from.family).twinsOf?.(unit, undefined, from) ?? [];
    if (twins.length === 0) return [unit];
    const here = this.#conditionAt(from, line);
    const reached = [unit, ...twins].filter((one) => this.#buildsOf(from).overlap(here, this.#ofFile(one)));
    return reached.some((one) => one !== from) ? reached : [unit];
  }

  /** A definition that is in every build of this line leaves no room for its twins, unless a script may prefer those. */
  #closest(from: Unit, here: Condition, twins: readonly Ref[]): readonly Ref[] {
    const builds = this.#buildsOf(from);
    const certain = twins.filter((ref) => builds.implies(here, this.#conditionOf(ref)));
    if (certain.length === 0) return twins;
    if (!from.pack!.platforms!.chosenByScript) return certain;
    const yields = (ref: Ref): boolean =>
      certain.some((other) => builds.isNarrower(this.#conditionOf(other), this.#conditionOf(ref)));
    return twins.filter((ref) => !yields(ref));
  }

  #twinsOf(ref: Ref, from: Unit): Ref[] {
    if (this.#conditionOf(ref) === ALWAYS) return [];
    const resolver = this.#program.resolver(from.family);
    return this.#namesakes(ref, from).filter(
      (other) =>
        this.#areTwins(from, ref, other) && (other.unit === ref.unit || (resolver.sees?.(from, other) ?? true)),
    );
  }

  /** The definitions that have the same place as this one, in its file and in those that stand in for its file. */
  #namesakes(ref: Ref, from: Unit): Ref[] {
    const program = this.#program;
    const { name, parent, ownerName, local, exported } = ref.unit.symbols[ref.symbol]!;
    const inside = (unit: Unit, holder: number): Ref[] => {
      program.trace.add(Key.symbol(unit.pathHash, name));
      const symbols = unit.named(name).filter((index) => unit.symbols[index]!.parent === holder);
      return symbols.length > MAX_TWINS ? [] : symbols.map((symbol) => ({ unit, symbol }));
    };
    if (parent >= 0) {
      const holder = { unit: ref.unit, symbol: parent };
      const holders = local ? [holder] : this.#namesakes(holder, from);
      return holders.flatMap(({ unit, symbol }) => inside(unit, symbol));
    }
    const key = ownerName === undefined ? name : `${ownerName}.${name}`;
    const files = program.resolver(from.family).twinsOf?.(ref.unit, key, from) ?? [];
    return [...new Set([ref.unit, ...files])].flatMap((unit) => {
      const found = inside(unit, -1);
      return found.length === 0 && exported === "listed" ? this.#exportedAlike(ref, unit) : found;
    });
  }

  /** What another file exports under the names that this definition is exported by, such as `default`. */
  #exportedAlike({ unit, symbol }: Ref, other: Unit): Ref[] {
    const x = unit.expressions;
    this.#program.trace.add(Key.content(unit.pathHash));
    this.#program.trace.add(Key.content(other.pathHash));
    return unit.facts.exports
      .filter(({ value }) => x.op(value) === Op.symbol && x.first(value) === symbol)
      .flatMap(({ name }) => this.#program.names.member(fileModule(other), name, "value").refs);
  }

  #areTwins(from: Unit, a: Ref, b: Ref): boolean {
    const [one, other] = [this.#conditionOf(a), this.#conditionOf(b)];
    if (sameRef(a, b) || one === ALWAYS || other === ALWAYS || identityOf(from, a) !== identityOf(from, b))
      return false;
    // No build can have both of one file's namesakes, whatever their conditions would allow.
    if (a.unit === b.unit) return one !== other;
    if (!this.#buildsOf(a.unit).overlap(one, other)) return true;
    const { graph } = this.#program;
    return (
      !!a.unit.pack?.platforms?.chosenByScript &&
      graph.role(a.unit.file) === graph.role(b.unit.file) &&
      [a, b].every(({ unit }) => this.#ofFile(unit) !== ALWAYS)
    );
  }

  #conditionOf(ref: Ref): Condition {
    const { unit, symbol } = ref;
    this.#program.consult(ref);
    return this.#conditionAt(unit, unit.symbols[symbol]!.line);
  }

  #conditionAt(unit: Unit, line: number): Condition {
    return both(this.#ofFile(unit), conditionAt(unit.facts.conditions, line));
  }

  #ofFile(unit: Unit): Condition {
    const program = this.#program;
    return (program.known(unit).condition ??= program.resolver(unit.family).conditionOf?.(unit) ?? unit.pathCondition);
  }

  #buildsOf({ family, pack }: Unit): Builds {
    let builds = this.#builds.get(family);
    if (!builds) this.#builds.set(family, (builds = new Builds(pack!.platforms!)));
    return builds;
  }
}

/** Equal for namesakes that could be twins, and not for overloads or the members of different types. */
function identityOf(from: Unit, { unit, symbol }: Ref): string {
  const { ownerName, parent, contract } = unit.symbols[symbol]!;
  const types = from.semantics.overloads || contract ? unit.parameterTypes(symbol).join() : "";
  return `${ownerName ?? unit.symbolAt(parent)?.name ?? ""} ${types}`;
}
