import { findSymbols } from "@fovea/graph";
import { line, quoted, type Sheet } from "@fovea/rendering";
import { escapePattern, namesListedBy } from "@fovea/search";
import * as Effect from "effect/Effect";
import { asAbout } from "./about.ts";
import { asAnchor } from "./anchors.ts";
import { asPlace } from "./files.ts";
import type { Finding, FocusRequest, Interpreter } from "./finding.ts";
import { miss } from "./miss.ts";
import { asSymbol } from "./names.ts";
import { asPath } from "./path.ts";
import { asQuestion } from "./question.ts";
import { asSchema } from "./schemas/index.ts";
import { asSetting } from "./settings.ts";
import { asLastText, asLiteral, asText, patternFinding } from "./text.ts";

/** The ways to read a query, from the most exact. */
const INTERPRETERS: readonly Interpreter[] = [
  asAbout,
  asPath,
  asAnchor,
  asPlace(false),
  asSetting,
  asSchema,
  asSymbol,
  asPlace(true),
  asText,
  asQuestion,
  asLastText,
];
/** An item of `A|B|C` is a name, even one that is a plain word. */
const OF_LISTS: readonly Interpreter[] = [asSchema, asSymbol, asLiteral];

/** All that an early graph can answer. */
const OF_EARLY: readonly Interpreter[] = [asPlace(false), asSchema, asSymbol];

export interface Answered {
  readonly query: string;
  readonly finding: Finding;
}

export interface Matching {
  readonly regex?: boolean | undefined;
  readonly ignoreCase?: boolean | undefined;
}

/** What each query means. They share one budget. */
export const findAll = Effect.fnUntraced(function* (
  shared: Omit<FocusRequest, "query">,
  queries: readonly string[],
  { regex = false, ignoreCase = false }: Matching,
) {
  const isDefined = (name: string): boolean =>
    findSymbols(shared.snapshot.graph, name, shared.filters)?.how === "exact";
  const asked = queries.map((query) => {
    const names = ignoreCase ? undefined : namesListedBy(query);
    return { query, names: names && (!regex || names.some(isDefined)) ? names : undefined };
  });
  const budget = shared.budget / asked.reduce((sum, { names }) => sum + (names?.length ?? 1), 0);

  const answered: Answered[] = [];
  let { snapshot } = shared;
  const requestFor = (query: string): FocusRequest => ({ ...shared, snapshot, budget, query });
  const add = (query: string, finding: Finding): void => {
    snapshot = finding.snapshot ?? snapshot;
    const same = answered.find((other) => isSameSymbol(other.finding, finding));
    answered.push({
      query,
      finding: same ? { ...finding, sheet: [line(`The same as ${quoted(same.query, 80)}.`)] } : finding,
    });
  };
  for (const { query, names } of asked) {
    for (const name of names ?? []) add(name, yield* interpret(requestFor(name), OF_LISTS));
    if (regex || ignoreCase) {
      const finding = yield* patternFinding(requestFor(regex ? query : escapePattern(query)), ignoreCase, names);
      if (!names || finding.as !== "miss") add(query, finding);
    } else if (!names) add(query, yield* interpret(requestFor(query), INTERPRETERS));
  }
  return { answered, snapshot };
});

const interpret = Effect.fnUntraced(function* (request: FocusRequest, interpreters: readonly Interpreter[]) {
  let finding: Finding | undefined;
  for (const read of request.snapshot.earlyFor ? OF_EARLY : interpreters) finding ??= yield* read(request);
  return { snapshot: request.snapshot, ...(finding ?? miss(request)) };
});

const isSameSymbol = (a: Finding, b: Finding): boolean =>
  a.as === "symbol" && b.as === "symbol" && a.snapshot === b.snapshot && a.matches.join() === b.matches.join();

/** One sheet for all the answers, each under its query. */
export const joinSheets = (answered: readonly Answered[]): Sheet =>
  answered.length === 1
    ? answered[0]!.finding.sheet
    : answered.flatMap(({ query, finding }) => [line(`## ${quoted(query, 80)}`), ...finding.sheet]);
