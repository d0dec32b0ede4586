import { ALWAYS, both, type Condition, not } from "@fovea/model";
import type { Platforms } from "@fovea/rules";

type Test = (set: ReadonlySet<string>) => boolean;

/** With more free tags than this, a condition is taken to hold in some build. */
const MAX_FREE_TAGS = 8;

/** Compares the conditions of one language. Whatever it cannot decide overlaps, and implies nothing. */
export class Builds {
  /** For each table, the tags of each of its targets. */
  readonly #tables: readonly (readonly string[])[][];
  readonly #bound: ReadonlySet<string>;
  readonly #possible = new Map<Condition, boolean>();

  constructor({ targets, neverSet = [] }: Platforms) {
    this.#tables = targets.map((table) => [
      ...Object.entries(table).map(([target, tags]) => [target, ...tags.split(" ").filter(Boolean)]),
      [],
    ]);
    this.#bound = new Set([...this.#tables.flat(2), ...neverSet]);
  }

  /** Whether some build meets the condition. */
  isPossible(condition: Condition): boolean {
    if (condition === ALWAYS) return true;
    let answer = this.#possible.get(condition);
    if (answer === undefined) this.#possible.set(condition, (answer = this.#search(condition)));
    return answer;
  }

  overlap(a: Condition, b: Condition): boolean {
    return this.isPossible(both(a, b));
  }

  /** Whether every build that meets `a` meets `b`. */
  implies(a: Condition, b: Condition): boolean {
    return b === ALWAYS || a === b || !this.overlap(a, not(b));
  }

  isNarrower(a: Condition, b: Condition): boolean {
    return this.implies(a, b) && !this.implies(b, a);
  }

  #search(condition: Condition): boolean {
    const tags = new Set<string>();
    const test = compile(condition, tags);
    const free = [...tags].filter((tag) => !this.#bound.has(tag));
    if (free.length > MAX_FREE_TAGS) return true;
    // Targets that agree on every tag of the condition need only one try.
    const choices = this.#tables.map((table) => [
      ...new Map(table.map((all) => all.filter((tag) => tags.has(tag))).map((set) => [set.join(), set])).values(),
    ]);
    choices.push(...free.map((tag) => [[], [tag]]));
    const holds = (depth: number, set: readonly string[]): boolean =>
      choices[depth]?.some((choice) => holds(depth + 1, [...set, ...choice])) ?? test(new Set(set));
    return holds(0, []);
  }
}

/** Whatever is no negation, conjunction or disjunction is one tag, such as `VERSION > 2`. Notes each in `tags`. */
function compile(written: Condition, tags: Set<string>): Test {
  const text = written.trim();
  for (const [operator, method] of [
    ["||", "some"],
    ["&&", "every"],
  ] as const) {
    const parts = splitAt(text, operator);
    if (parts.length < 2) continue;
    const tests = parts.map((part) => compile(part, tags));
    return (set) => tests[method]((test) => test(set));
  }
  if (text.startsWith("!")) {
    const inner = compile(text.slice(1), tags);
    return (set) => !inner(set);
  }
  if (text.startsWith("(") && splitAt(`${text} `, " ").length === 2) return compile(text.slice(1, -1), tags);
  tags.add(text);
  return (set) => set.has(text);
}

/** The pieces between an operator, outside brackets. */
function splitAt(text: string, operator: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    depth += Number(text[at] === "(") - Number(text[at] === ")");
    if (depth !== 0 || at < start || !text.startsWith(operator, at)) continue;
    parts.push(text.slice(start, at));
    start = at + operator.length;
  }
  return [...parts, text.slice(start)];
}
