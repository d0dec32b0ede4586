import type { Break } from "@fovea/impact";
import { fitSheet, unfinishedSheet } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { type AgentCall, type CodeMap, sessionOf } from "../sources.ts";
import type { PendingCheck } from "./check.ts";
import { openBreaks, REPORTED } from "./reported-breaks.ts";
import { TOKENS_PER_ROW } from "./update.ts";

/** Adds to a check what is said only when the agent is about to stop: the breaks of its own that it has left. */
export const beforeFinishing = Effect.fnUntraced(function* (
  call: AgentCall,
  map: CodeMap,
  pending: PendingCheck,
  budget: number,
) {
  const session = yield* sessionOf(call);
  const markRecalled = Effect.flatMap(session.get(REPORTED), (all) =>
    all?.some(({ isDue }) => isDue)
      ? session.set(
          REPORTED,
          all.map((change) => ({ ...change, isDue: false })),
        )
      : Effect.void,
  );
  const settled: PendingCheck = { ...pending, settle: Effect.andThen(pending.settle, markRecalled) };
  // An update already ends with what is still broken, and another branch's files are not the agent's work.
  if (pending.details.status === "steer" || pending.details.status === "switched") return settled;

  const due = ((yield* session.get(REPORTED)) ?? []).filter(({ isDue }) => isDue);
  const { open, proofs } = yield* openBreaks(map, due);
  if (open.length === 0) return settled;
  // A line that two changes broke is listed under the later one.
  const lineOf = ({ file, line }: Break): string => `${file} ${line}`;
  const latest = new Map(proofs.flatMap(({ breaks }, at) => breaks.map((one) => [lineOf(one), at] as const)));
  const distinct = proofs.map(({ comparison, breaks }, at) => ({
    comparison,
    breaks: breaks.filter((one) => latest.get(lineOf(one)) === at),
  }));
  const source = yield* map.readLines([...new Set(open.map(({ file }) => file))].slice(0, budget / TOKENS_PER_ROW));
  const more = `… cut to fit; for more, ${call.wording.call("impact")}`;
  const { text, tokens } = fitSheet(unfinishedSheet(distinct, source), budget, more);
  const details = { ...pending.details, status: "steer" as const, broken: latest.size };
  return { ...settled, text, tokens, details } satisfies PendingCheck;
});
