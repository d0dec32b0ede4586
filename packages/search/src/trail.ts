import { isTestFile, type Step, stepsFrom } from "@fovea/anchors";
import type { Graph, NodeId } from "@fovea/graph";
import { spellingKey } from "@fovea/model";
import { type TermMatch, termSet } from "./matches.ts";
import type { Ranking } from "./rank.ts";
import type { ReadHit } from "./passages/read-hits.ts";

/**
 * What a hop gains, where a name that has the whole question and nothing else gains 1: for being a place that the
 * answer lists, for handing the work on under the same name, and for crossing a route or an rpc.
 */
const GAIN = { listed: 0.4, sameName: 0.05, network: 0.2 };
/** Each file further down the list counts for this share of the one before it. */
const LATER_FILE = 0.85;
/** What any other hop costs, and twice that to go on inside one implementation of an interface. */
const TOLL = 0.1;
/** A word is worth this much less each time that it recurs, or a path would run on through a whole subject. */
const FADING = 0.4;
/** A path that is shorter, gains less or has fewer of the words says no more than the list of files does. */
const LEAST = { steps: 2, gain: 0.5, words: 2 };
/** In "how does it work" and "how does it get there" these say nothing, though many names have them. */
const IDLE_WORDS = "work get go";
const MOST = { spotsInFile: 3, visits: 1500 };

interface Way {
  readonly steps: readonly Step[];
  readonly gain: number;
  /** The last name on it, and the words of the question that its names have had. */
  readonly name: string;
  readonly met: readonly TermMatch[];
}
const NO_WAY: Way = { steps: [], gain: 0, name: "", met: [] };

/**
 * The chain of resolved calls that keeps closest to a question's words, from one of the places that matched.
 * Each is the shortest way to its end, so that none gains by a detour.
 */
export function trailOf(graph: Graph, ranking: Ranking, hits: readonly ReadHit[]): readonly Step[] {
  const listed = new Map(
    hits
      .flatMap(({ spots }, at) =>
        spots
          .filter(({ terms, clue }) => terms.length > 0 || clue)
          .slice(0, MOST.spotsInFile)
          .map(({ node }) => [node, GAIN.listed * LATER_FILE ** at] as const),
      )
      .filter(([node]) => graph.kind(node) !== "file" && graph.roleOf(node) === "production"),
  );
  const idle = termSet(IDLE_WORDS);
  const found = ranking.found.filter(({ term }) => !idle.has(term));
  const whole = found.reduce((sum, { worth }) => sum + worth, 0);
  const isOpen = ({ doubt, file }: Step): boolean => !doubt && !isTestFile(graph, file);
  const isTelling = ({ steps, met }: Way): boolean =>
    steps.filter(({ how }) => how !== "holds").length >= LEAST.steps &&
    new Set(met).size >= Math.min(LEAST.words, found.length / 2);

  function extended(way: Way, node: NodeId, step: Step | undefined): Way {
    const steps = step ? [...way.steps, step] : [];
    if (graph.kind(node) === "anchor") return { ...way, steps, gain: way.gain + GAIN.network };
    if (graph.roleOf(node) === "generated") return { ...way, steps };
    const [name, words] = [spellingKey(graph.name(node)), termSet(graph.name(node))];
    const held = found.filter(({ term }) => words.has(term));
    if (step?.how === "handled-by" || name === way.name)
      return {
        steps,
        name,
        gain: way.gain + GAIN.sameName + (listed.get(node) ?? 0),
        met: held.filter((one) => !way.met.includes(one)).concat(way.met),
      };
    const toll = step?.how === "holds" ? 0 : TOLL * (way.steps.at(-1)?.how === "dispatches" ? 2 : 1);
    const worth = held.reduce((sum, one) => sum + one.worth * FADING ** way.met.filter((met) => met === one).length, 0);
    const gain = Math.max((worth / (whole || 1)) * Math.sqrt(held.length / (words.size || 1)), listed.get(node) ?? 0);
    return { steps, name, gain: way.gain + gain - toll, met: [...way.met, ...held] };
  }

  let best = { ...NO_WAY, gain: LEAST.gain };
  for (const start of listed.keys()) {
    const ways = new Map<NodeId, Way>();
    for (const [node, step] of stepsFrom(graph, start, MOST.visits, isOpen)) {
      const way = extended(step ? ways.get(step.from)! : NO_WAY, node, step);
      ways.set(node, way);
      if (way.gain > best.gain && isTelling(way)) best = way;
    }
  }
  return best.steps;
}
