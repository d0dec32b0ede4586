import { resolvePathArgument } from "@fovea/discovery";
import { coChangePartners, expectedButUnchanged, type History, NotFetched } from "@fovea/history";
import {
  assess,
  type ComparedChange,
  type Past,
  type ReviewItem,
  totalsOf,
  unresolved,
  verdictOf,
} from "@fovea/impact";
import {
  asMarkdown,
  describeMissing,
  describeOldName,
  describeReview,
  describeVerdict,
  impactSheet,
  NO_HISTORY_NOTE,
  quietSheet,
} from "@fovea/rendering";
import { Files, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { answerOf, asSourceLines, deliver, readLines, snapshotOf } from "../answering.ts";
import { gapsOf, unreadCodeNote } from "../gaps.ts";
import { BadRequest, BUDGET, type Call, DEFAULT_BUDGET, type Operation } from "../operation.ts";
import { historyOf } from "../past.ts";
import { commandsThatRun } from "../test-commands.ts";
import { literalBetween } from "../warmth.ts";
import { assessmentDetails, comparisonDetails, type ImpactDetails, leftoverDetails, MAX_LISTED } from "./details.ts";
import { diffEvidence } from "./diff-evidence.ts";
import { namedSeeds } from "./named.ts";
import { enterCascade } from "./session-ledger.ts";
import { compareChange } from "./sides.ts";

/** A comment on a pull request is for people, and nobody can ask it for more. */
const MARKDOWN_BUDGET = 4000;
/** A file to review is named for each so many tokens of budget. For a supposed change they are the answer, so ten at least. */
const REVIEWS = { tokensEach: 100, leastSupposed: 10, inMarkdown: 10 };
/** A command with more test files than this is no longer a quick check. Each larger budget of this size allows as many again. */
const TESTS = { most: 6, perTokens: 1000 };
/** Source text is for the first few breaks. */
const MAX_SOURCE_FILES = 40;

export interface ImpactInput {
  readonly files?: readonly string[];
  readonly symbols?: readonly string[];
  readonly base?: string;
  readonly uncommitted?: boolean;
  readonly staged?: boolean;
  readonly check?: boolean;
  readonly strict?: boolean;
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
    staged: { type: "boolean", description: "Check only what is staged" },
    check: { type: "boolean", advanced: true, description: "Exit 1 when something is broken" },
    strict: { type: "boolean", advanced: true, description: "As check, and exit 3 when not all was checked" },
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
    const { files = [], symbols = [], base, uncommitted, staged, format, withoutHeat = false } = input;
    const budget = input.budget ?? (format === "markdown" ? MARKDOWN_BUDGET : DEFAULT_BUDGET);
    const isReal = base !== undefined || uncommitted === true || staged === true || files.length + symbols.length === 0;
    const isCheck = input.check === true || input.strict === true;
    if (staged && uncommitted)
      return yield* new BadRequest({
        message: `give ${call.wording.option("staged")} or ${call.wording.option("uncommitted")}, not both`,
      });
    if (isCheck && !isReal)
      return yield* new BadRequest({
        message: `${call.wording.option("check")} needs a real change, and named files or symbols are a supposed one`,
      });

    const paths = yield* Effect.forEach(files, (path) => resolvePathArgument(call.root.path, path, call.cwd));
    const [snapshot, history] = yield* Effect.all([snapshotOf(call, ["search"], paths), historyOf(call.root)], {
      concurrency: 2,
    });
    const sides = isReal
      ? yield* Effect.catchTag(compareChange(snapshot, { base, uncommitted, staged }), "NotInGit", (error) =>
          needsGit(error, call),
        )
      : undefined;
    const [change, newSide] = [sides?.change, sides?.newSide ?? snapshot];
    const { graph } = newSide;
    const named = yield* namedSeeds(newSide, paths, symbols);
    const others = new Set(newSide.discovery.others);
    const exists = (path: string): boolean => graph.fileAt(path) >= 0 || others.has(path);
    const past = pastOf(history, (yield* Limits).cochangeHalfLifeDays);
    const onNewSide = Effect.provideService(Files, sides?.newFiles ?? (yield* Files));
    const evidence = sides && (yield* onNewSide(diffEvidence(newSide, sides.meaningful)));
    const assessment = assess({ graph, exists, change, evidence, named, past, withoutHeat });
    const { sources, review } = assessment;
    const missing = change ? describeMissing(change.comparison, assessment) : [];
    const nearest = assessment.tests.slice(0, TESTS.most * Math.ceil(budget / TESTS.perTokens));
    const commands = yield* commandsThatRun(
      newSide,
      nearest.map(({ file }) => file),
    );
    const compared = comparisonDetails(change?.comparison);
    const breaks = [...compared.broken, ...compared.maybeBroken];

    const spoken = new Set([...breaks.map(({ file }) => file), ...missing.map(({ path }) => path)]);
    const count =
      format === "markdown"
        ? REVIEWS.inMarkdown
        : Math.max(change ? 0 : REVIEWS.leastSupposed, Math.floor(budget / REVIEWS.tokensEach));
    const related = review.ranked.filter(({ path }) => !spoken.has(path));
    const reviews = related.slice(0, count).map(({ path }) => withLiterals(newSide, review.explain(path)));
    const reasons = reviews.map((item) => ({
      path: item.path,
      reason: describeReview(graph, item, review.namesSource),
    }));

    const inDiff = new Set(change?.changes.files.map(({ path }) => path));
    const faults = [
      ...missing,
      ...breaks.map(({ file, message }) => ({ path: file, reason: message })),
      ...(change?.leftovers.found ?? []).flatMap(({ old, likely }) =>
        likely.map(({ path }) => ({ path, reason: describeOldName(old) })),
      ),
    ];
    const { ledger, owed } = yield* enterCascade(call, assessment, { inDiff, faults, reviews: reasons });

    const status = statusOf(change, sources);
    const sites = [...(change?.comparison.breaks ?? []), ...assessment.retyped.flatMap(({ uses }) => uses)];
    const quoted = [...new Set(sites.map(({ file }) => file))].slice(0, MAX_SOURCE_FILES);
    const lines = yield* onNewSide(readLines(newSide, quoted));
    // Code that was not read can only be broken by a change to what other files see.
    const isOutward =
      !change ||
      change.comparison.oldNames.length > 0 ||
      compared.symbols.some(({ how }) => how !== "body" && how !== "added");
    const gapNote = isOutward ? unreadCodeNote(snapshot) : [];
    const hasUncheckedUses = assessment.retyped.length + gapNote.length > 0;
    const verdict = change && verdictOf(change.comparison, { ...change, hasUncheckedUses });
    if (isCheck && verdict === "incomplete" && change!.notCompared.some(({ why }) => why === "not-fetched"))
      return yield* new NotFetched({ from: change!.changes.from, to: change!.changes.to });

    const { wording } = call;
    const findings = { assessment, change, verdict, named, missing, commands, reviews, related: related.length, owed };
    const sheet =
      status === "unchanged" || status === "cosmetic"
        ? quietSheet(change!, base, wording)
        : [
            ...impactSheet({ ...findings, base, wording, source: asSourceLines(lines) }),
            ...gapNote,
            ...(history.unreadable === undefined ? [] : [NO_HISTORY_NOTE]),
          ];
    const delivery =
      format === "markdown"
        ? asMarkdown(describeVerdict(verdict, compared.broken.length), sheet, budget)
        : yield* deliver(sheet, budget);
    const details = {
      status,
      ...(verdict && { verdict }),
      files: [...inDiff],
      supposed: [...new Set(named.nodes.map((node) => graph.pathOf(node)))],
      notCompared: change?.notCompared ?? [],
      stillInText: leftoverDetails(change?.leftovers),
      unstaged: (change?.isStaged ? change.leftOut : change?.unstaged) ?? [],
      history: history.unreadable === undefined ? ("read" as const) : ("unreadable" as const),
      ...compared,
      ...assessmentDetails(assessment),
      missing: missing.map(({ path, reason, lacks }) => ({ path, reason, ...(lacks && { lacks }) })),
      commands,
      review: reasons,
      obligations: unresolved(ledger).slice(0, MAX_LISTED),
      epoch: totalsOf(ledger),
      gaps: gapsOf(snapshot).map((gap) => ({ ...gap, examples: gap.examples.slice(0, 3) })),
    };
    if (input.strict && verdict === "incomplete")
      return { ...answerOf(delivery, details, false), inconclusive: true as const };
    return answerOf(delivery, details, !isCheck || verdict !== "broken");
  }),
};

const withLiterals = (snapshot: Snapshot, item: ReviewItem): ReviewItem => ({
  ...item,
  steps: item.steps.map((step) =>
    step.from === undefined ? step : { ...step, literal: literalBetween(snapshot, step.from, step.to) },
  ),
});

const pastOf = (history: History, halfLifeDays: number): Past => ({
  units: history.units,
  partnersOf: (sources) => coChangePartners(history, sources, { halfLifeDays, minSupport: 1 }),
  expectedWith: (sources) => expectedButUnchanged(history, sources, { halfLifeDays }),
});

const needsGit = ({ message }: { message: string }, { wording }: Call): Effect.Effect<never, BadRequest> =>
  Effect.fail(
    new BadRequest({
      message: `${message}, so there is no change to compare; name one with ${wording.option("files")} or ${wording.option("symbols")}`,
    }),
  );

function statusOf(change: ComparedChange | undefined, sources: readonly string[]): ImpactDetails["status"] {
  if (!change) return "supposed";
  if (sources.length > 0 || change.notCompared.length > 0) return "changed";
  return change.changes.files.length > 0 ? "cosmetic" : "unchanged";
}
