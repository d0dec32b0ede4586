import { type Graph, groupBy, type NodeId } from "@fovea/graph";
import type { ReachedTest } from "@fovea/impact";
import { counted, DOUBT_WORDS, lineList, nameOf, pathOf } from "../answers/phrases.ts";
import type { Row, Sheet } from "../budget/sheet.ts";
import { describeTestCommand, type TestCommand } from "../impact/test-commands.ts";
import { formatCount, listSome } from "../text/count.ts";

/** Further tests than these are counted, and listed only if there is room. */
const FIRM_ROWS = 12;
const MOST_ROWS = 30;
const MOST_STEPS = 3;

export interface TestsAnswer {
  /** Names what was asked about. */
  readonly label: string;
  readonly nodes: readonly NodeId[];
  /** Those nodes with their parts. */
  readonly seeds: readonly NodeId[];
  /** Nearest first. */
  readonly tests: readonly ReachedTest[];
  /** For the nearest of them. */
  readonly commands: readonly TestCommand[];
}

/** The tests that reach something, why each does, and how to run them. */
export function testsSheet(graph: Graph, { label, nodes, seeds, tests, commands }: TestsAnswer): Sheet {
  const isInTest = ({ from }: { from: NodeId }): boolean => graph.roleOf(from) === "test";
  const edges = seeds.flatMap((seed) => graph.edgesTo(seed)).filter(({ kind }) => kind !== "imports");
  const uses = groupBy(edges.filter(isInTest), ({ file }) => file);
  const reached = tests.slice(0, MOST_ROWS).map((test, at): Row => {
    const lines = linesOfSites(uses.get(test.file) ?? []);
    return {
      text: `${pathOf(graph, test.file)}${lines && `:${lines}`}  ${wayOf(graph, test, lines !== "")}`,
      rank: 2 + at,
      extra: at >= FIRM_ROWS,
      nodes: [graph.fileNode(test.file)],
    };
  });

  const known = new Set(tests.filter(({ distance }) => distance <= 1).map(({ file }) => file));
  const names = new Set(nodes.filter((node) => graph.kind(node) !== "file").map((node) => graph.name(node)));
  const doubts = [...names].flatMap((name) => graph.doubtsAbout(name)).filter(isInTest);
  const possible = [...groupBy(doubts, ({ file }) => file)]
    .filter(([file]) => !known.has(file))
    .map(([file, sites], at): Row => ({
      text: `? ${pathOf(graph, file)}:${linesOfSites(sites)}  [${DOUBT_WORDS[sites[0]!.reason]}]`,
      rank: 2 + FIRM_ROWS + at,
      extra: at >= FIRM_ROWS,
      nodes: [graph.fileNode(file)],
    }));

  const lead =
    tests.length > 0
      ? `Tests of ${label}, by calls, routes and file names; none was run.`
      : `No test found for ${label}: none reaches it by resolved calls or routes, and none is named after its file.`;
  const run = commands.reduce((sum, { files }) => sum + files.length, 0);
  return [
    { rows: [{ text: lead, rank: 0, nodes }] },
    {
      heading: run < tests.length ? `run the nearest ${run}:` : "run:",
      rows: commands.map((command, at) => ({ text: describeTestCommand(command), rank: 1 + at })),
    },
    {
      heading: (shown) =>
        `test files, nearest first${shown < tests.length ? ` (${shown} of ${formatCount(tests.length)})` : ""}:`,
      rows: reached,
    },
    {
      heading: (shown) => counted("tests that may use it")(shown, possible.length),
      rows: possible.slice(0, MOST_ROWS),
    },
  ];
}

const linesOfSites = (sites: readonly { line: number }[]): string =>
  lineList([...new Set(sites.map(({ line }) => line))].sort((a, b) => a - b));

function wayOf(graph: Graph, { distance, named, chain }: ReachedTest, isDirect: boolean): string {
  if (distance === 0) return "is a test itself";
  if (isDirect) return "uses it";
  const steps = chain.slice(1, -1).map((node) => nameOf(graph, node));
  if (steps.length > 0) return `through ${listSome(steps, MOST_STEPS)}`;
  return named && chain.length === 0 ? "? named after its file" : "uses it";
}
