import { sep } from "node:path";
import { type Graph, groupBy, type NodeId } from "@fovea/graph";
import * as Effect from "effect/Effect";
import { Sessions } from "../../sessions.ts";
import { nodeDetails, snapshotOf } from "../answering.ts";
import { answerFocus } from "../focus/index.ts";
import type { Call } from "../operation.ts";
import { FOCUS } from "../warmth.ts";
import { listNames, type Remark, type Scene } from "./scene.ts";

export const focusScene = Effect.fnUntraced(function* (written: string, budget: number, call: Call) {
  let { graph } = yield* snapshotOf(call);
  let matches: readonly NodeId[] = [];
  const query = withoutRoot(written, call.root.path, graph);
  const onMatches: Call["onMatches"] = (...found) => ([graph, matches] = found);
  // The page is passed around, so it holds no whole bodies.
  const { text, details, ok } = yield* answerFocus(
    { query, budget },
    { ...call, onMatches, early: undefined },
    "lines",
  );
  const state = yield* (yield* Sessions).of(call.root, call.session).get(FOCUS);
  const matched = groupBy(
    matches.map((node) => nodeDetails(graph, node)),
    ({ file }) => file,
  );
  const remarks: Remark[] = [
    ...[...matched].map(([path, nodes]) => ({
      path,
      isSource: true,
      note: `The query matches ${listNames(nodes) || "this file"}.`,
    })),
    ...details.files.filter((path) => !matched.has(path)).map((path) => ({ path, note: "The answer names it." })),
  ];
  const seeds = state?.generation === graph.generation ? state.seeds : matches.map((node) => [node, 1] as const);
  return { graph, operation: "focus", subject: query, answer: text, seeds, remarks, ok } satisfies Scene as Scene;
});

/** The page repeats the query, so its absolute paths become relative. A route may start like a root such as `/app`. */
function withoutRoot(query: string, root: string, graph: Graph): string {
  const tops = [...new Set(graph.paths.map((path) => path.split("/", 1)[0]!))];
  const [start, ...rest] = query.split(root + sep);
  if (query.trim() === root || query.trim() === root + sep) return "./";
  return start + rest.map((after) => (tops.some((top) => after.startsWith(top)) ? "" : root + sep) + after).join("");
}
