import { resolvePathArgument } from "@fovea/discovery";
import { coChangePartners, type Expectation, expectedButUnchanged } from "@fovea/history";
import { assess, type ComparedChange, totalsOf, unresolved } from "@fovea/impact";
import {
  asMarkdown,
  describeMissing,
  describeReview,
  impactSheet,
  line,
  plural,
  quietAnswer,
  testCommands,
} from "@fovea/rendering";
import { Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { answerOf, asSourceLines, deliver, nodeDetails, readLines, snapshotOf } from "../answering.ts";
import { gapsOf, unreadCodeNote } from "../gaps.ts";
import { BadRequest, BUDGET, type Call, DEFAULT_BUDGET, type Operation } from "../operation.ts";
import { historyOf } from "../past.ts";
import { comparisonDetails, type ImpactDetails } from "./details.ts";
import { namedSeeds } from "./named.ts";
import { enterCascade } from "./session-ledger.ts";
import { compareChange } from "./sides.ts";

/** A comment on a pull request is for people, and nobody can ask it for more. */
const MARKDOWN_BUDGET = 4000;
/** A file to review is named for each so many tokens of budget. For a supposed change they are the answer, so ten at least. */
const REVIEWS = { tokensEach: 100, leastSupposed: 10, inMarkdown: 10 };
/** A command with more test files than this is no longer a quick check. Each larger budget of this size allows as many again. */
const TESTS = { most: 6, perTokens: 1000 };
/** The lists in `details` that could be as long as the repository stop here. */
const MAX_LISTED = 50;
const MAX_CHAINS = 24;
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
    const halfLifeDays = (yield* Limits).cochangeHalfLifeDays;
    const others = new Set(snapshot.discovery.others);
    const exists = (path: string): boolean => graph.fileAt(path) >= 0 || others.has(path);
    const past = {
      units: history.units,
      partnersOf: (sources: readonly string[]) => coChangePartners(history, sources, { halfLifeDays, minSupport: 1 }),
      expectedWith: (sources: readonly string[]) => expectedButUnchanged(history, sources, { halfLifeDays }),
    };
    const assessment = assess({ graph, exists, change, named, past, withoutHeat });
    const { seeds, sources, review } = assessment;
    const missing = change ? describeMissing(change.comparison, assessment) : [];
    const nearest = assessment.tests.slice(0, TESTS.most * Math.ceil(budget / TESTS.perTokens));
    const commands = testCommands(
      graph,
      nearest.map(({ file }) => file),
      exists,
    );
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
        ? [line(quietAnswer(change!, base, call.wording))]
        : [
            ...impactSheet({
              assessment,
              change,
              base,
              named,
              missing,
              commands,
              reviews,
              related: related.length,
              owed,
              source,
            }),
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
      supposed: [...new Set(named.nodes.map((node) => graph.pathOf(node)))],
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
      expectedButUnchanged: assessment.expected as readonly Expectation[],
      tests: assessment.tests.map(({ file, distance, chain }, at) => ({
        file: graph.paths[file]!,
        distance,
        ...(at < MAX_CHAINS && { chain: chain.map((node) => nodeDetails(graph, node)) }),
      })),
      commands,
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
