import type { Op } from "@fovea/model";
import type { Span, Token } from "../tokens/tokens.ts";

/** `call` is for languages in which variables and functions do not hide each other. */
export type Meaning = "value" | "type" | "call" | "both";

export interface Binding {
  readonly op: typeof Op.local | typeof Op.symbol | typeof Op.import;
  /** The local's row, or the index of the symbol or import. */
  readonly target: number;
  readonly meaning: Meaning;
  /** The token from which it is in force; -1 for the whole scope. */
  readonly from: Token;
  /** It hides outer names even before that token. */
  readonly hoisted?: boolean;
}

/** One name in one span. */
interface Scope extends Span {
  readonly bindings: Binding[];
  /** The nearest scope of the same name around it. */
  outer: Scope | undefined;
}

/** Which declaration a name means at each token. All names are bound before the first is looked up. */
export class Scopes {
  readonly #byName = new Map<string, Scope[]>();
  #isNested = false;

  bind(name: string, { start, end }: Span, { op, target, meaning, from, hoisted = false }: Binding): void {
    const scope = { start, end, bindings: [{ op, target, meaning, from, hoisted }], outer: undefined };
    if (!this.#byName.get(name)?.push(scope)) this.#byName.set(name, [scope]);
  }

  find(name: string, token: Token, meaning: Exclude<Meaning, "both">): Binding | undefined {
    if (!this.#isNested) this.#nestAll();
    const scopes = this.#byName.get(name);
    let otherMeaning: Binding | undefined;
    for (let scope = scopes && lastFrom(scopes, token); scope; scope = scope.outer) {
      let best: Binding | undefined;
      for (let at = 0; token < scope.end && at < scope.bindings.length; at++) {
        const binding = scope.bindings[at]!;
        if (binding.meaning !== "both" && binding.meaning !== meaning) {
          // A top-level variable can hold a type, but a local never hides one.
          if (binding.from < 0 && (meaning === "type" || binding.meaning === "type")) otherMeaning ??= binding;
        } else if (binding.from > token) {
          if (binding.hoisted) best ??= binding;
          break;
        } else if (!best || binding.from > best.from) best = binding;
      }
      if (best) return best;
    }
    return otherMeaning;
  }

  #nestAll(): void {
    this.#isNested = true;
    for (const scopes of this.#byName.values()) if (scopes.length > 1) nest(scopes);
  }
}

/** Sorts one name's scopes, joins those of the same span, and ties each to the one around it. */
function nest(scopes: Scope[]): void {
  scopes.sort((a, b) => a.start - b.start || b.end - a.end);
  let count = 1;
  for (let at = 1; at < scopes.length; at++) {
    const scope = scopes[at]!;
    const last = scopes[count - 1]!;
    if (last.start === scope.start && last.end === scope.end) last.bindings.push(scope.bindings[0]!);
    else {
      scope.outer = last;
      while (scope.outer && scope.outer.end <= scope.start) scope.outer = scope.outer.outer;
      scopes[count++] = scope;
    }
  }
  scopes.length = count;
}

/** The last scope that starts at or before a token. */
function lastFrom(scopes: readonly Scope[], token: Token): Scope | undefined {
  let low = 0;
  for (let high = scopes.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (scopes[middle]!.start <= token) low = middle + 1;
    else high = middle;
  }
  return low === 0 ? undefined : scopes[low - 1];
}
