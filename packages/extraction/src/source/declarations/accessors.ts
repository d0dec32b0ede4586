import { Op } from "@fovea/model";
import { type Site, siteLike } from "../sites.ts";
import { Kind, type Token, type Tokens } from "../tokens/tokens.ts";
import type { Walk } from "./walk.ts";

/** A grammar may put `get() = …` beside its property. This makes it a part of that, and its value where there is no other. */
export function joinAccessors(tokens: Tokens, sites: Site[]): Site[] {
  if (!sites.some(({ rule }) => rule.fact === "accessor")) return sites;
  /** For each bracket, the position of the last variable directly in it. */
  const latest = new Map<number, number>();
  for (const [index, site] of sites.entries()) {
    const bracket = tokens.enclosing[site.start]!;
    if (site.rule.fact === "variable") latest.set(bracket, index);
    const position = site.rule.fact === "accessor" ? latest.get(bracket) : undefined;
    if (position === undefined) continue;
    const { start, end, parts } = sites[position]!;
    const equals = tokens.after(site.start + 1);
    const isGetter = tokens.partners[site.start + 1] === site.start + 2 && tokens.text(equals) === "=";
    if (isGetter && tokens.text(equals + 1) !== "{") parts.value ??= { start: equals + 1, end: site.end };
    sites[position] = siteLike(sites[position]!, { start, end: Math.max(end, site.end) }, parts);
  }
  return sites;
}

/** A setter's parameter has the type of its property. */
export function bindSetterParameter({ reading }: Walk, site: Site, symbol: number, name: Token): void {
  const { tokens, table, syntax, scopes } = reading;
  if (!syntax.setter) return;
  const { words, parameter } = syntax.setter;
  const { start, end } =
    parameter && tokens.text(name + 1) === "{" ? tokens.inside(name + 1) : { start: name + 1, end: site.end };
  const word = Math.max(...words.map((text) => tokens.find(text, { start, end })));
  const isWritten = tokens.text(word + 1) === "(" && tokens.is(word + 2, Kind.name);
  if (word < 0 || reading.isMemberOperator(word - 1) || !(parameter ?? isWritten)) return;
  const text = parameter ?? tokens.text(word + 2);
  if (!parameter) reading.taken[word + 2] = 1;
  const target = table.addNamed(Op.local, word, table.add(Op.typed, word, 0, reading.symbolRow(symbol, word)), text);
  scopes.bind(text, { start: word, end }, { op: Op.local, target, meaning: "value", from: word });
}
