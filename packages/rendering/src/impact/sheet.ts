import type { Graph, NodeId } from "@fovea/graph";
import type { Assessment, Break, ComparedChange, Obligation, ReviewItem, Verdict } from "@fovea/impact";
import { generatorAround, generatorsOf } from "../answers/commands.ts";
import { type CallWording, counted, nameOf, rangeOf, type SourceLines } from "../answers/phrases.ts";
import { line, type Row, type Section, type Sheet } from "../budget/sheet.ts";
import { formatCount, listSome, plural } from "../text/count.ts";
import { showPath } from "../text/escape.ts";
import { breakRows } from "./breaks.ts";
import { changedSymbolsSection, changePhrases } from "./changes.ts";
import { leftoverSection, notComparedSection, totalled, unlikelySection, VERDICT_WORDS } from "./doubts.ts";
import { type Missing, missingRow } from "./lacks.ts";
import { describeReview, reviewPlace } from "./review.ts";
import { sideName, sideNotes } from "./sides.ts";
import { describeTestCommand, type TestCommand } from "./test-commands.ts";
import { uncheckedSections } from "./unchecked.ts";

/**
 * The order in which a tight budget is spent. Later rows of a kind rank up to 1 lower, so that the first omission and
 * the first test command come before the tenth file with one and the same break.
 */
const RANK = {
  broken: 1,
  summary: 2.5,
  notCompared: 1.6,
  leftover: 1.7,
  doubtful: 1.8,
  missing: 1.85,
  tests: 1.89,
  retyped: 1.9,
  symbols: 2.6,
  unlikely: 2.7,
  untested: 3,
  review: 4,
};
/** Past these, the files to review are context that a budget may leave out without a word. */
const FIRM_REVIEWS = 3;
const NAMES_PER_CHAIN = 3;
const NAMES_PER_PHRASE = 3;

export interface ImpactContents {
  readonly assessment: Assessment;
  readonly change: ComparedChange | undefined;
  readonly verdict: Verdict | undefined;
  readonly base: string | undefined;
  readonly wording: CallWording;
  readonly named: { readonly nodes: readonly NodeId[]; readonly unindexed: readonly string[] };
  readonly missing: readonly Missing[];
  /** For the nearest tests. */
  readonly commands: readonly TestCommand[];
  /** The first of so many `related` files. */
  readonly reviews: readonly ReviewItem[];
  readonly related: number;
  /** Files that an earlier answer named, and that nobody has looked at since. */
  readonly owed: readonly Obligation[];
  readonly source: SourceLines;
}

const falling = (rank: number, position: number): number => rank + position / (position + 2);

/** A real change leads with what must be mended. A supposed one has broken nothing, and leads with what it would touch. */
export function impactSheet(contents: ImpactContents): Sheet {
  const { assessment, change, named, missing, owed, source } = contents;
  const { graph } = assessment;
  const subjects = [
    ...named.nodes.map((node) =>
      graph.kind(node) === "file" ? rangeOf(graph, node) : `${nameOf(graph, node)} (${rangeOf(graph, node)})`,
    ),
    ...named.unindexed.map((path) => `${showPath(path)} (not indexed)`),
  ];
  const supposed =
    subjects.length > 0 ? [line(`${change ? "and if" : "If"} you change ${listSome(subjects, NAMES_PER_PHRASE)}`)] : [];
  const earlier: Section = {
    heading: counted("not looked at since an earlier change"),
    inline: ", ",
    rows: owed
      .map(({ path }) => ({ text: showPath(path), rank: RANK.review + 2, extra: true }))
      .slice(0, NAMES_PER_PHRASE * 2),
  };
  if (!change) {
    const [review, tests] = [reviewSection(contents), testSections(contents)];
    // Where only tests are tied to it, their command is the answer.
    const isOnlyTested =
      contents.reviews.length > 0 && contents.reviews.every(({ path }) => graph.role(graph.fileAt(path)) === "test");
    return [...supposed, ...(isOnlyTested ? [...tests, review] : [review, ...tests]), earlier];
  }

  const { comparison, leftovers } = change;
  const [certain, doubtful] = [false, true].map((hasDoubt) =>
    comparison.breaks.filter(({ doubt }) => (doubt !== undefined) === hasDoubt),
  );
  return [
    headline(contents, change),
    ...sideNotes(change, contents.wording),
    ...supposed,
    { heading: totalled("BROKEN"), rows: breakRows(comparison, certain!, RANK.broken, source) },
    ...regeneration(assessment, comparison.breaks),
    leftoverSection(leftovers.found, RANK.leftover),
    {
      heading: totalled("PROBABLY MISSING"),
      rows: [
        ...breakRows(comparison, doubtful!, RANK.doubtful, source),
        ...missing.map((one, at) => missingRow(one, falling(RANK.missing, at))),
      ],
    },
    ...uncheckedSections(graph, assessment.retyped, RANK.retyped, source),
    notComparedSection(change.notCompared, RANK.notCompared),
    unlikelySection(leftovers.found, RANK.unlikely),
    ...(leftovers.isPartial ? [line("not all text was searched for the old names: there is too much of it")] : []),
    ...testSections(contents),
    ...(contents.base === undefined ? [] : [changedSymbolsSection(comparison, RANK.symbols)]),
    reviewSection(contents),
    earlier,
  ];
}

function headline({ base, verdict }: ImpactContents, change: ComparedChange): Section {
  const { changes, comparison } = change;
  const size = `${sideName(change, base)}: ${plural(changes.files.length, "file")}`;
  const [short, long] = [1, NAMES_PER_PHRASE].map((limit) => changePhrases(comparison, limit).join(" · "));
  return {
    inline: " · ",
    rows: [
      { text: verdict === "sound" || verdict === "incomplete" ? `${size} · ${VERDICT_WORDS[verdict]}` : size, rank: 0 },
      ...(short ? [{ text: short, detail: long, rank: RANK.summary }] : []),
    ],
  };
}

/** A broken line of generated code is not mended by hand. */
function regeneration({ graph, exists }: Assessment, breaks: readonly Break[]): Sheet {
  const paths = new Set(breaks.flatMap(({ file }) => (graph.role(file) === "generated" ? [graph.paths[file]!] : [])));
  if (paths.size === 0) return [];
  const generator = generatorAround(generatorsOf(graph, exists), [...paths][0]!);
  const names = listSome([...paths].map(showPath), 2);
  return [line(`regenerate, do not edit: ${names}${generator ? ` · see \`${generator.command}\`` : ""}`, RANK.missing)];
}

function testSections({ assessment: { graph, tests, untested }, commands }: ImpactContents): Section[] {
  const rows = commands.map((command, at): Row => {
    const { chain } = tests.find(({ file }) => graph.paths[file] === command.files[0])!;
    const text = describeTestCommand(command);
    const way = chain.length === 2 || chain.length === 1 ? undefined : `${text}  # ${describeChain(graph, chain)}`;
    return { text, detail: way, rank: falling(RANK.tests, at), count: command.files.length };
  });
  const names = untested.map((node) => nameOf(graph, node));
  return [
    {
      heading: (shown) =>
        shown < tests.length ? `tests (nearest ${shown} of ${formatCount(tests.length)} files):` : "tests:",
      rows,
    },
    ...(names.length > 0 ? [line(`no test found for: ${listSome(names, NAMES_PER_PHRASE)}`, RANK.untested)] : []),
  ];
}

/** What lies between a test and the change. Of a long way, only the two ends are named. */
function describeChain(graph: Graph, chain: readonly NodeId[]): string {
  if (chain.length === 0) return "by its name only";
  const steps = chain.slice(1, -1).map((node) => nameOf(graph, node));
  return `through ${(steps.length > NAMES_PER_CHAIN ? [steps[0], "…", steps.at(-1)] : steps).join(" → ")}`;
}

function reviewSection({ assessment: { graph, review }, reviews, related: all, change }: ImpactContents): Section {
  if (all === 0 && !change) return line("No other file is tied to it by code, history or name.");
  return {
    heading: (shown) =>
      `review, likeliest first${shown < all ? ` (${shown} of ${formatCount(all)} related files)` : ""}:`,
    rows: reviews.map((item, at) => ({
      text: `${reviewPlace(graph, item)}  ${describeReview(graph, item, review.namesSource)}`,
      rank: falling(change ? RANK.review : RANK.broken, at),
      extra: at >= FIRM_REVIEWS,
    })),
  };
}
