import type { Unit } from "@fovea/graph/linking";
import { type Framework, FRAMEWORKS, type RouteRule } from "@fovea/rules";

export interface Entry {
  readonly framework: Framework;
  readonly rule: RouteRule;
}

/** The built-in rules of one language family, by the name that is called. */
export class RuleBook {
  readonly frameworks: readonly Framework[];
  readonly #byName = new Map<string, Entry[]>();
  readonly #chained: ReadonlySet<string>;

  constructor(family: string) {
    this.frameworks = FRAMEWORKS.filter((framework) => framework.family === family);
    for (const framework of this.frameworks)
      for (const rule of framework.rules)
        for (const name of rule.names.split(" ")) this.#byName.set(name, [...this.named(name), { framework, rule }]);
    this.#chained = new Set(this.frameworks.flatMap(({ chained }) => chained?.split(" ") ?? []));
  }

  named(name: string): readonly Entry[] {
    return this.#byName.get(name) ?? [];
  }

  /** Whether a router's method or field of this name gives the router again. */
  handsOn(name: string): boolean {
    return this.#chained.has(name) || this.named(name).some(({ rule }) => rule.does !== "request");
  }

  /** The framework whose routers or clients have this library path. */
  owning(library: string): Framework | undefined {
    return library === ""
      ? undefined
      : this.frameworks.find((framework) => framework.library?.test(`${library}.method`));
  }
}

/** Whether a rule is meant for a callee with this library path, in this file. */
export function applies({ framework, rule }: Entry, unit: Unit, library: string): boolean {
  const { files, imports } = framework;
  return (
    (rule.library ?? framework.library)?.test(library) ||
    files?.test(unit.path) ||
    (imports !== undefined && unit.facts.imports.some(({ specifier }) => imports.test(specifier)))
  );
}

export const serves = ({ rules }: Framework): boolean => rules.some(({ does }) => does !== "request");
