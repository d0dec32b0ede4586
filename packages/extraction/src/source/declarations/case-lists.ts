import type { CaseList } from "@fovea/model";
import type { Reading } from "../reading.ts";
import type { Site } from "../sites.ts";
import { Kind, type Token } from "../tokens/tokens.ts";

type Case = CaseList["cases"][number];

/** Records a `match` whose every arm names its cases. One with a wildcard, a guard or another kind of test is left out. */
export function noteCaseList(reading: Reading, site: Site): void {
  const { tokens } = reading;
  const close = site.end - 1;
  const open = tokens.partners[close]!;
  const cases: Case[] = [];
  for (let at = open + 1; at < close; at = tokens.after(at)) {
    const heads = tokens.text(at) === reading.syntax.arms?.arrow ? casesBefore(reading, at) : [];
    if (!heads) return;
    cases.push(...heads);
  }
  const isOneName = tokens.text(open - 3) === "(" && tokens.is(open - 2, Kind.name);
  reading.lastOfAll.push(() =>
    reading.caseLists.push({
      line: tokens.lines[site.start]!,
      subject: isOneName ? reading.exprAt[open - 2]! : 0,
      cases,
    }),
  );
}

/** Reads an arm's pattern from its end, since nothing marks its start. */
function casesBefore(reading: Reading, arrow: Token): Case[] | undefined {
  const { tokens, syntax } = reading;
  const { or, typeTest } = syntax.arms!;
  const cases: Case[] = [];
  for (let at = arrow - 1; ; at--) {
    if (tokens.is(at, Kind.close)) at = tokens.partners[at]! - 1;
    if (!tokens.is(at, Kind.name) || !/^[A-Z]/.test(tokens.text(at))) return undefined;
    const qualifier = reading.isMemberOperator(at - 1) ? tokens.text(at - 2) : "";
    cases.push({ name: tokens.text(at), qualifier, line: tokens.lines[at]! });
    while (reading.isMemberOperator(at - 1)) at -= 2;
    if (tokens.text(at - 1) === typeTest) at--;
    const before = tokens.text(--at);
    if (before === or) continue;
    const isContinued = tokens.is(at, Kind.operator) || tokens.is(at, Kind.keyword) || before === "]";
    const startsArm = ["{", "}", ",", ";"].includes(before) || (tokens.startsLine(at + 1) && !isContinued);
    return startsArm ? cases : undefined;
  }
}
