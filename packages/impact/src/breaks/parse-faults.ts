import type { Graph, NodeId } from "@fovea/graph";
import { termCount, termsOf } from "@fovea/model";
import { type BreakDoubt, generalDoubt, isSameContent, rulesAt, type Sides } from "./break.ts";

/**
 * What casts doubt on any use in `file` of a definition that the change took from the old graph. Macros make the parser stumble
 * in many sound files, so there an old fault counts for nothing if the file is as it was, or if the name has really left its text.
 */
export function doubtAboutFiles(sides: Sides, file: number, lost: NodeId): BreakDoubt | undefined {
  const { before, after, fileBefore } = sides;
  const home = sides.fileNow[before.fileOf(lost)]!;
  const doubt = generalDoubt(after, file, home) ?? generalDoubt(after, file, file);
  if (doubt !== "syntax-error" || !rulesAt(after, file)?.suppliers?.macros) return doubt;
  const term = termsOf(before.name(lost)).at(-1)?.term ?? 0;
  const mentions = (graph: Graph, one: number): number => {
    const words = sides.facts(graph, one)?.words;
    return words ? termCount(words, term, 0, words.length) : NaN;
  };
  const hasLeft = (one: number): boolean => one === home && mentions(after, one) < mentions(before, fileBefore[one]!);
  const isHarmless = (one: number): boolean =>
    !after.data.files.faults[one] ||
    (!!before.data.files.faults[fileBefore[one]!] && (isSameContent(sides, one) || hasLeft(one)));
  const isBuilt = ["production", "test"].includes(after.role(file));
  return isBuilt && isHarmless(file) && isHarmless(home) ? undefined : doubt;
}
