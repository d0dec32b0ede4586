import { type Graph, groupBy } from "@fovea/graph";
import * as Effect from "effect/Effect";
import { snapshotOf } from "../answering.ts";
import type { ImpactDetails } from "../impact/details.ts";
import { impact, type ImpactInput } from "../impact/index.ts";
import type { Call } from "../operation.ts";
import { sketch } from "../sketch.ts";
import { listNames, nodeOf, type Remark, type Scene } from "./scene.ts";

export type ChangeInput = Omit<ImpactInput, "format">;

/** A change, with impact's own answer. With no change, the map is cold and a sketch follows what impact says. */
export const changeScene = Effect.fnUntraced(function* ({ budget, ...options }: ChangeInput, call: Call) {
  const canCompare = call.root.repository || Object.values(options).some(Boolean);
  const change = canCompare ? yield* impact.run({ ...options, budget }, call) : undefined;
  const { graph } = yield* snapshotOf(call);
  const subject = change ? subjectOf(options) : "Not in git, so there is no change to show";
  const about = { graph, subject, ok: change?.ok ?? true, inconclusive: change?.inconclusive };
  if (!change || change.details.status === "unchanged") {
    const answer = [change?.text, (yield* sketch.run({ budget }, call)).text].filter(Boolean).join("\n\n");
    return { ...about, operation: "sketch", answer, seeds: [], remarks: [] } satisfies Scene as Scene;
  }
  const seeds = change.details.seeds.flatMap((seed) => {
    const node = nodeOf(graph, seed);
    return node === undefined ? [] : [[node, seed.mass] as const];
  });
  const remarks = remarksOn(graph, change.details);
  return { ...about, operation: "impact", answer: change.text, seeds, remarks } satisfies Scene as Scene;
});

function subjectOf({ base, uncommitted, staged, files = [], symbols = [] }: ChangeInput): string {
  const parts = [
    base !== undefined && `The commits ${base}...HEAD`,
    files.length + symbols.length > 0 && "A supposed change",
    staged && "Staged work",
  ].filter(Boolean);
  return [...parts, ...(uncommitted || parts.length === 0 ? ["Uncommitted work"] : [])].join(" + ");
}

function remarksOn(graph: Graph, details: ImpactDetails): Remark[] {
  const { files, supposed, symbols, broken, maybeBroken, stillInText, notCompared, missing, review, tests } = details;
  const changed = groupBy(symbols, ({ file }) => file);
  return [
    ...files.map((path) => {
      const names = listNames(changed.get(path));
      return { path, isSource: true, note: names ? `Changed: ${names}.` : "Changed." };
    }),
    ...supposed.map((path) => ({ path, isSource: true, note: "Supposed to change." })),
    ...byCause(broken).map(({ path, lines, message }) => ({ path, brokenLines: lines, note: `Broken: ${message}` })),
    ...byCause(maybeBroken).map(({ path, message }) => ({ path, note: `Possibly broken: ${message}` })),
    ...stillInText.flatMap(({ name, likely }) =>
      likely.map(({ file, line }) => ({ path: file, note: `The old name ${name} is still at ${file}:${line}` })),
    ),
    ...notCompared.map(({ path }) => ({ path, note: "Not fully checked; the answer says why." })),
    ...missing.map(({ path, reason }) => ({ path, note: `Probably missing from the change: ${reason}` })),
    ...review.map(({ path, reason }) => ({ path, note: `To review: ${reason}` })),
    ...tests.flatMap(({ file: path, distance, chain }): Remark[] => {
      if (!chain || distance === 0) return [];
      if (chain.length === 0) return [{ path, note: "Named after a changed file; no call to the change was found." }];
      const nodes = chain.flatMap((step) => nodeOf(graph, step) ?? []);
      return [{ path, note: "Its tests reach the change, by this chain:", chain: nodes.toReversed() }];
    }),
  ];
}

/** The breaks of one file whose messages differ only in the line that they end with, each group as one. */
function byCause(breaks: ImpactDetails["broken"]): { path: string; lines: number[]; message: string }[] {
  return [...groupBy(breaks, ({ message }) => message.replace(/\d+$/, ""))].map(([start, same]) => {
    const lines = [...new Set(same.map(({ line }) => line))].sort((a, b) => a - b);
    return { path: same[0]!.file, lines, message: start + lines.join(", ") };
  });
}
