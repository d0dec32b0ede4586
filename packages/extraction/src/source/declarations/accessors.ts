import { type Site, siteLike } from "../sites.ts";
import type { Tokens } from "../tokens/tokens.ts";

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
