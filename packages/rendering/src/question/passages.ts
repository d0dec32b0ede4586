import type { Graph } from "@fovea/graph";
import type { Passage, ReadHit, Spot } from "@fovea/search";
import type { LineRange, Piece } from "../budget/excerpt.ts";

/** Passages are shown until they hold this share of all the odds, so a sure answer is a short one. */
const ENOUGH = { forChange: 0.99, forQuestion: 0.8 };
/** More than a budget can hold, since the fitter counts exactly. */
const CHARACTERS_PER_TOKEN = 4;
/** The best definition is shown whole up to this many lines. */
const WHOLE_LINES = 40;
/** So few lines between two passages of a definition are shown with the later one to be chosen. */
const BRIDGED_LINES = 2;

/** The passages worth showing, ranked across all files, by the spot that they are in. */
export function choosePassages(
  graph: Graph,
  hits: readonly ReadHit[],
  budget: number,
  isQuestion: boolean,
): Map<Spot, Piece[]> {
  const all = hits
    .flatMap(({ spots }) => spots.flatMap((spot) => spot.passages.map((passage) => ({ spot, passage }))))
    .sort((a, b) => b.passage.score - a.passage.score);
  const oddsOf = ({ score, characters }: Passage): number => characters * Math.exp(score - all[0]!.passage.score);

  const chosen = new Map<Spot, Piece[]>();
  const taken = new Set<Passage>();
  let odds =
    (isQuestion ? ENOUGH.forQuestion : ENOUGH.forChange) * all.reduce((sum, { passage }) => sum + oddsOf(passage), 0);
  let room = CHARACTERS_PER_TOKEN * budget;
  const take = (spot: Spot, passage: Passage): void => {
    if (taken.has(passage)) return;
    const pieces = chosen.get(spot) ?? chosen.set(spot, []).get(spot)!;
    pieces.push({ stage: "use", rank: taken.size, ranges: [bridged(passage, pieces)] });
    taken.add(passage);
    odds -= oddsOf(passage);
    room -= passage.characters;
  };

  // Every frame of a trace is wanted, however sure the innermost is.
  for (const { spot, passage } of all)
    if (spot.clue?.kind === "frame" && passage === spot.passages[0]) take(spot, passage);
  const best = hits[0]?.spots[0];
  if (best) {
    const isShort = graph.endLine(best.node) - graph.line(best.node) < WHOLE_LINES;
    for (const passage of best.passages.slice(0, isShort ? undefined : 1)) take(best, passage);
  }
  for (const { spot, passage } of all) {
    if (odds <= 0 || room <= 0) break;
    take(spot, passage);
  }
  return chosen;
}

/** A passage's lines, with the empty or closing ones that part it from those chosen before. */
function bridged({ start, end }: Passage, before: readonly Piece[]): LineRange {
  const others = before.flatMap(({ ranges }) => ranges);
  const isNear = (last: number, first: number): boolean => last < first && first - last - 1 <= BRIDGED_LINES;
  const above = others.find(([, last]) => isNear(last, start));
  const below = others.find(([first]) => isNear(end, first));
  return [above ? above[1] + 1 : start, below ? below[0] - 1 : end];
}
