import { resolvePathArgument } from "@fovea/discovery";
import { countTokens, describeReview, fitSheet, impactMarkdown, line, plural, type Sheet } from "@fovea/rendering";
import { Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { answerOf, asSourceLines, deliver, type Delivery, nodeDetails, readLines, snapshotOf } from "../answering.ts";
import { gapsOf, unreadCodeNote } from "../gaps.ts";
import { BadRequest, BUDGET, type Call, DEFAULT_BUDGET, type Operation } from "../operation.ts";
import { historyOf } from "../past.ts";
import { assess } from "./assess.ts";
import { comparisonDetails, type ImpactDetails } from "./details.ts";
import { namedSeeds } from "./named.ts";
import { totalsOf, unresolved } from "./obligations.ts";
import { enterCascade } from "./session-ledger.ts";
import { impactSheet, sideName } from "./sheet.ts";
import { compareChange, type ComparedChange } from "./sides.ts";

/** A comment on a pull request is for people, and nobody can ask it for more. */
const MARKDOWN_BUDGET = 4000;
/** A file to review is named for each so many tokens of budget. For a supposed change they are the answer, so ten at least. */
const REVIEWS = { tokensEach: 100, leastSupposed: 10, inMarkdown: 10 };
/** The lists in `details` that could be as long as the repository stop here. */
const MAX_LISTED = 50;
/** Source text is for the first few breaks. */
const MAX_SOURCE_FILES = 40;

export interface ImpactInput {
  readonly files?: readonly string[];
  readonly symbols?: readonly string[];
  readonly base?: string;
  readonly uncommitted?: boolean;
  readonly check?: boolean;
  readonly format?: "text" | "markdown";
  readonly withoutHeat?: boolean;
  readonly budget?: number;
}

export const impact: Operation<ImpactInput, ImpactDetails> = {
  summary: "Say what a change broke, what it forgot, and which tests to run",
  tool: "Call after editing: what the uncommitted work broke (callers, implementations, route clients, each at its line), what it probably forgot, and the test commands to run. Before editing, give files or symbols to see what a change to them would touch.",
  parameters: {
    files: { type: "strings", description: "Suppose that these files change" },
    symbols: { type: "strings", description: "Suppose that these symbols change" },
    base: { type: "string", description: "Compare base...HEAD instead" },
    uncommitted: { type: "boolean", description: "Add uncommitted work to base, files or symbols" },
    check: { type: "boolean", advanced: true, description: "Exit 1 when something is broken" },
    format: {
      type: "string",
      choices: ["text", "markdown"],
      advanced: true,
      description: "Markdown suits a pull-request comment",
    },
    withoutHeat: {
      type: "boolean",
      advanced: true,
      description: "Rank by direct links and history alone, for comparison",
    },
    budget: BUDGET,
  },
  run: Effect.fnUntraced(function* (input, call) {
    const { files = [], symbols = [], base, uncommitted, format, withoutHeat = false } = input;
    const budget = input.budget ?? (format === "markdown" ? MARKDOWN_BUDGET : DEFAULT_BUDGET);
    const isReal = base !== undefined || uncommitted === true || files.length + symbols.length === 0;
    if (input.check && !isReal)
      return yield* new BadRequest({
        message: `${call.wording.option("check")} needs a real change, and named files or symbols are a supposed one`,
      });

    const paths = yield* Effect.forEach(files, (path) => resolvePathArgument(call.root.path, path, call.cwd));
    const [snapshot, history] = yield* Effect.all([snapshotOf(call, ["search"], paths), historyOf(call.root)], {
      concurrency: 2,
    });
    const change = isReal
      ? yield* Effect.catchTag(compareChange(snapshot, base, uncommitted), "NotInGit", (error) => needsGit(error, call))
      : undefined;
    const graph = change?.comparison.after ?? snapshot.graph;
    const named = yield* namedSeeds({ ...snapshot, graph }, paths, symbols);
    const assessment = assess(snapshot, {
      change,
      named,
      history,
      halfLifeDays: (yield* Limits).cochangeHalfLifeDays,
      withoutHeat,
      budget,
    });
    const { seeds, sources, missing, review } = assessment;
    const compared = comparisonDetails(change?.comparison);
    const breaks = [...compared.broken, ...compared.maybeBroken];

    const spoken = new Set([...breaks.map(({ file }) => file), ...missing.map(({ path }) => path)]);
    const count =
      format === "markdown"
        ? REVIEWS.inMarkdown
        : Math.max(change ? 0 : REVIEWS.leastSupposed, Math.floor(budget / REVIEWS.tokensEach));
    const related = review.ranked.filter(({ path }) => !spoken.has(path));
    const reviews = related.slice(0, count).map(({ path }) => review.explain(path));
    const reasons = reviews.map((item) => ({
      path: item.path,
      reason: describeReview(graph, item, review.namesSource),
    }));

    const inDiff = new Set(change?.changes.files.map(({ path }) => path));
    const faults = [...missing, ...breaks.map(({ file, message }) => ({ path: file, reason: message }))];
    const { ledger, owed } = yield* enterCascade(call, assessment, { inDiff, faults, reviews: reasons });

    const status = statusOf(change, sources);
    const sites = [...(change?.comparison.breaks ?? []), ...assessment.retyped.flatMap(({ uses }) => uses)];
    const quotable = [...new Set(sites.map(({ file }) => file))].filter(
      (file) => !change!.dirty.has(graph.paths[file]!),
    );
    const source = asSourceLines(yield* readLines({ ...snapshot, graph }, quotable.slice(0, MAX_SOURCE_FILES)));
    const sheet =
      status === "unchanged" || status === "cosmetic"
        ? [line(quietAnswer(change!, base, call))]
        : [
            ...impactSheet({ assessment, change, base, named, reviews, related: related.length, owed, source }),
            ...unreadCodeNote(snapshot),
          ];
    const verdict =
      compared.broken.length > 0
        ? `${plural(compared.broken.length, "line")} broken`
        : change
          ? sites.length > 0
            ? "no certain break"
            : "no break found"
          : "a supposed change";
    const delivery = format === "markdown" ? asMarkdown(verdict, sheet, budget) : yield* deliver(sheet, budget);
    const details = {
      status,
      files: [...inDiff],
      ...compared,
      seeds: [...seeds]
        .sort((a, b) => b[1] - a[1])
        .slice(0, MAX_LISTED)
        .map(([node, mass]) => ({ ...nodeDetails(graph, node), mass })),
      unchecked: assessment.retyped.map(({ node, uses }) => ({
        ...nodeDetails(graph, node),
        uses: uses.map((use) => ({ file: graph.paths[use.file]!, line: use.line })),
      })),
      missing: missing.map(({ path, reason }) => ({ path, reason })),
      expectedButUnchanged: assessment.expected,
      tests: assessment.tests.map(({ file, distance }) => ({ file: graph.paths[file]!, distance })),
      commands: assessment.commands,
      untested: assessment.untested.map((node) => nodeDetails(graph, node)),
      review: reasons,
      conservedMass: review.ranked
        .filter(({ mass }) => mass > 0)
        .sort((a, b) => b.mass - a.mass)
        .slice(0, MAX_LISTED)
        .map(({ path, mass }) => ({ path, mass })),
      obligations: unresolved(ledger).slice(0, MAX_LISTED),
      epoch: totalsOf(ledger),
      gaps: gapsOf(snapshot).map((gap) => ({ ...gap, examples: gap.examples.slice(0, 3) })),
    };
    return answerOf(delivery, details, !input.check || compared.broken.length === 0);
  }),
};

const needsGit = ({ message }: { message: string }, { wording }: Call): Effect.Effect<never, BadRequest> =>
  Effect.fail(
    new BadRequest({
      message: `${message}, so there is no change to compare; name one with ${wording.option("files")} or ${wording.option("symbols")}`,
    }),
  );

function statusOf(change: ComparedChange | undefined, sources: readonly string[]): ImpactDetails["status"] {
  if (!change) return "supposed";
  if (sources.length > 0 || change.changes.submodules.length > 0) return "changed";
  return change.changes.files.length > 0 ? "cosmetic" : "unchanged";
}

function quietAnswer(change: ComparedChange, base: string | undefined, { wording }: Call): string {
  const [side, { files }] = [sideName(change, base), change.changes];
  const left =
    change.dirty.size > 0
      ? ` ${plural(change.dirty.size, "uncommitted file")} left out; add ${wording.option("uncommitted")}.`
      : "";
  if (files.length > 0)
    return `${side}: only comments or formatting changed, in ${plural(files.length, "file")}. No impact.${left}`;
  const hint =
    base === undefined
      ? ` For committed work give ${wording.option("base")}; for a planned change, ${wording.option("files")} or ${wording.option("symbols")}.`
      : left;
  return `${side}: nothing changed.${hint}`;
}

/** The markup counts against the budget too. A file of the whole list would be out of a reader's reach. */
function asMarkdown(verdict: string, sheet: Sheet, budget: number): Delivery {
  for (let room = budget; ;) {
    const fitted = fitSheet(sheet, room, "… cut to fit; a larger budget shows the rest");
    const text = impactMarkdown(verdict, fitted.text);
    const tokens = countTokens(text);
    if (tokens <= budget) return { ...fitted, text, tokens };
    room = Math.min(room, fitted.tokens) - (tokens - budget);
  }
}
