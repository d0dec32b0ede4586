import { Flow, isTestFile, type PathResult, sitesById, type Step } from "@fovea/anchors";
import type { Graph, NodeId } from "@fovea/graph";
import { DOUBT_WORDS, nameOf, sourceOf, spaced } from "../answers/phrases.ts";
import type { Sources } from "../answers/sites.ts";
import type { Excerpt } from "../budget/excerpt.ts";
import { line, type Row, type Sheet } from "../budget/sheet.ts";
import { definitionExcerpt, isContainer, lineRangeOf, nameLineOf } from "../source/definitions.ts";
import { around } from "../source/ranges.ts";
import { plural } from "../text/count.ts";
import { definitionOf, doubted, handlerOf, idOf, placeOf } from "./phrases.ts";

/** The lines on each side of the call that a hop makes. */
const MARGIN = 3;
/** In tokens, for the body at which a path ends. */
const END_ROOM = 400;

const labelOf = (graph: Graph, node: NodeId): string =>
  graph.kind(node) === "anchor" ? idOf(graph.name(node)) : nameOf(graph, node);

/** A line for each hop. An interface's method is followed by all its implementations. */
export function pathSheet(graph: Graph, steps: readonly Step[], source: Sources): Sheet {
  const [from, to] = [steps[0]!.from, steps.at(-1)!.to];
  const guesses = steps.filter(({ doubt }) => doubt).length;
  return [line(pathTitle(graph, from, labelOf(graph, to), guesses)), { rows: hopRows(graph, steps, to, source) }];
}

export const pathTitle = (graph: Graph, from: NodeId, to: string, guesses: number): string =>
  `${labelOf(graph, from)} → ${to}: best path${guesses > 0 ? `, with ${plural(guesses, "guess", "guesses")}` : ""}`;

export function hopRows(graph: Graph, steps: readonly Step[], last: NodeId, source: Sources, firstNumber = 1): Row[] {
  const nodes = [...steps.map(({ from }) => from), last];
  const isStub = (node: NodeId, at: number): boolean =>
    at > 0 && at < steps.length && graph.kind(node) !== "anchor" && graph.role(graph.fileOf(node)) === "generated";
  let number = firstNumber;
  return nodes.flatMap((node, at): Row[] => {
    const step = steps[at];
    const isListed = !step && steps[at - 1]?.how === "dispatches" && graph.kind(nodes[at - 1]!) === "method";
    if (isStub(node, at) || isListed) return [];
    const isWritten = step !== undefined && ["calls", "passes", "requests"].includes(step.how);
    const head = graph.kind(node) === "anchor" ? anchorHop(graph, node, step) : definitionOf(graph, node);
    const skipped = steps[at + 1] && isStub(nodes[at + 1]!, at + 1) ? steps[at + 1] : undefined;
    const implementations =
      graph.kind(node) === "method" && (step?.how === "dispatches" || (!step && graph.has(node, "abstract")))
        ? implementationsOf(graph, node)
        : [];
    const note = spaced(
      step?.how === "passes" && "(passed, not called here)",
      skipped && `(via generated ${nameOf(graph, skipped.from)})`,
      implementations.length > 0 && `${plural(implementations.length, "implementation")}:`,
    );
    const code = isWritten ? source(graph.paths[step.file]!)?.lines[step.line - 1] : undefined;
    const ending = step ? undefined : endExcerpt(graph, node, source);
    const label = number++;
    const withUse = (use: string | false): string =>
      `${label} ${doubted(spaced(head, use, note), step?.doubt ?? skipped?.doubt)}`;
    return [
      {
        text: withUse(isWritten && `:${step.line}`),
        detail: code && withUse(`:${step!.line} ${sourceOf(code)}`),
        quote: isWritten
          ? { path: graph.paths[step.file]!, line: step.line, instead: withUse(`:${step.line}`) }
          : undefined,
        source: isWritten ? callExcerpt(graph, step, source, at) : ending,
        rank: 1 + at / 100,
        nodes: [node],
      },
      ...implementations.map((other, position) => ({
        text: `    ${definitionOf(graph, other)}`,
        source: other === last ? endExcerpt(graph, other, source) : undefined,
        rank: other === step?.to ? 1 + at / 100 : 2 + position,
        nodes: [other],
      })),
    ];
  });
}

/** The header of a hop's function, and the lines around the call that leads on. */
function callExcerpt(
  graph: Graph,
  { from, file, line: at }: Step,
  sources: Sources,
  rank: number,
): Excerpt | undefined {
  const text = sources(graph.paths[file]!);
  if (!text) return undefined;
  const isInside = graph.fileOf(from) === file && graph.kind(from) !== "file";
  const header = isInside ? nameLineOf(graph, from, text) : at;
  const near = around(text, at, MARGIN, isInside ? lineRangeOf(graph, from) : [1, text.lines.length]);
  return { file: text, pieces: [{ stage: "use", rank, ranges: [[header, header], near] }] };
}

function endExcerpt(graph: Graph, node: NodeId, sources: Sources): Excerpt | undefined {
  const text = graph.kind(node) === "file" || isContainer(graph, node) ? undefined : sources(graph.pathOf(node));
  return text && definitionExcerpt(graph, node, text, END_ROOM, "context");
}

const implementationsOf = (graph: Graph, node: NodeId): NodeId[] =>
  Flow.of(graph)
    .after(node)
    .filter(({ how }) => how === "dispatches")
    .sort((a, b) => Number(isTestFile(graph, a.file)) - Number(isTestFile(graph, b.file)))
    .map(({ to }) => to);

/** A route is placed where it is served, and anything else at its contract, if it has one. */
function anchorHop(graph: Graph, node: NodeId, step: Step | undefined): string {
  const sites = sitesById(graph).get(graph.name(node))!;
  const contract = sites.find(({ role, file }) => role === "declares" && graph.role(file) !== "generated");
  const server = sites.find(({ role, file }) => role === "serves" && (!step || file === step.file));
  const isInline = server?.inline !== undefined && step?.how !== "handled-by";
  return spaced(
    isInline
      ? handlerOf(graph, server)
      : placeOf(graph, (sites[0]!.kind === "route" ? server : contract) ?? contract ?? server ?? sites[0]!),
    labelOf(graph, node),
  );
}

/** Says how far a start gets, and why it gets no further. */
export function brokenPathSheet(
  graph: Graph,
  ends: readonly [NodeId, NodeId],
  result: Exclude<PathResult, { steps: unknown }>,
  source: Sources,
): Sheet {
  const [from, to] = ends.map((node) => labelOf(graph, node));
  const { gap, unserved, isCut, reached } = result;
  if (gap) {
    const before = hopRows(graph, gap.steps, gap.steps.at(-1)?.to ?? ends[0], source);
    const reason = DOUBT_WORDS[gap.reason as keyof typeof DOUBT_WORDS];
    const code = source(graph.paths[gap.file]!)?.lines[gap.line - 1];
    return [
      line(`No resolved path from ${from} to ${to}. It breaks at one call:`),
      { rows: before },
      line(
        doubted(spaced(placeOf(graph, gap), code && sourceOf(code), `may mean ${nameOf(graph, gap.meant)}`), reason),
        1,
      ),
      {
        rows: hopRows(
          graph,
          gap.onward,
          gap.onward.at(-1)?.to ?? gap.meant,
          source,
          1 + before.filter(({ text }) => !text.startsWith(" ")).length,
        ),
      },
    ];
  }
  return [
    line(
      `No resolved path from ${from} to ${to}: ${
        reached === 0
          ? `no call in ${from} is known to lead to this repository's code`
          : `it is not among the ${plural(reached, "definition")} that ${from} leads to${isCut ? " first; the search stopped there" : ""}`
      }.`,
    ),
    {
      rows: ends.map((node) => ({
        text: graph.kind(node) === "anchor" ? anchorHop(graph, node, undefined) : definitionOf(graph, node),
        rank: 1,
        nodes: [node],
      })),
    },
    {
      heading: "it ends at these, for which no handler was found:",
      rows: unserved.map((node, at) => ({ text: anchorHop(graph, node, undefined), rank: 2 + at, nodes: [node] })),
    },
  ];
}
