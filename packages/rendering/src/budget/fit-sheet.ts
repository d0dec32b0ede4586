import { Draft, type Step } from "./draft.ts";
import { type EarlierLines, type ExcerptPrinter, type Stage, STAGES } from "./excerpt.ts";
import { fitToBudget } from "./fit.ts";
import { type Row, rowsOf, type Sheet } from "./sheet.ts";

export interface FittedSheet {
  readonly text: string;
  readonly tokens: number;
  /** Some finding was left out. */
  readonly cut: boolean;
  /** Every row was shown in its longest form, with all its source. */
  readonly whole: boolean;
  readonly disclosed: readonly number[];
  /** The rows that it has, in its order. */
  readonly rows: readonly Row[];
  /** The lines that it has as source. */
  readonly source: ExcerptPrinter["printed"];
}

/** Fits a sheet to a budget. `cutNote` is the last line when findings are left out. */
export function fitSheet(sheet: Sheet, budget: number, cutNote: string, earlier?: EarlierLines): FittedSheet {
  const { always, findings, optional } = stepsOf(sheet);
  // Each step costs a token at least, unless its lines are there already.
  const steps = [...findings, ...optional.slice(0, budget)];
  const draftAt = (level: number): Draft => new Draft(sheet, [...always, ...steps.slice(0, level)], earlier);
  const render = (level: number): string =>
    [...draftAt(level).lines, ...(level < findings.length ? [cutNote] : [])].join("\n");
  // The note costs more than the last finding or two, so try the whole list before cutting it.
  const complete = fitToBudget({
    budget,
    maxLevel: steps.length - findings.length,
    render: (level) => render(findings.length + level),
    mayClip: (level) => typeof steps[findings.length + level - 1]!.adds !== "object",
  });
  const isComplete = complete.level > 0 || !complete.clipped;
  const fitted = isComplete
    ? complete
    : fitToBudget({
        budget,
        maxLevel: Math.max(findings.length - 1, 0),
        render,
        cutNote,
        mayClip: (level) => typeof steps[level - 1]!.adds !== "object",
      });
  const { rows, printer } = draftAt(fitted.level + (isComplete ? findings.length : 0));
  return {
    text: fitted.text,
    tokens: fitted.tokens,
    cut: !isComplete,
    whole: isComplete && !complete.cut,
    disclosed: rows.toSorted(byRank).flatMap(({ nodes }) => nodes ?? []),
    rows,
    source: printer.printed,
  };
}

/** Every row in its longest form, with the source that was asked for. */
export function wholeSheet(sheet: Sheet): string {
  const { always, findings, optional } = stepsOf(sheet);
  const steps = [...always, ...findings, ...optional.filter(({ adds }) => typeof adds !== "object")];
  return `${new Draft(sheet, steps).lines.join("\n")}\n`;
}

const byRank = (a: { readonly rank: number }, b: { readonly rank: number }): number => a.rank - b.rank;

/** Locations come first, then source, then related code. */
function stepsOf(sheet: Sheet): Record<"always" | "findings" | "optional", Step[]> {
  const rows = sheet.flatMap(rowsOf).sort(byRank);
  const adding = (adds: "text" | "detail", wanted: (row: Row) => boolean): Step[] =>
    rows.filter(wanted).map((row) => ({ row, adds }));
  const pieces = rows
    .flatMap((row) => row.source?.pieces.map((piece) => ({ row, adds: piece })) ?? [])
    .sort((a, b) => byRank(a.adds, b.adds));
  const atStage = (stage: Stage): Step[] => [
    ...adding("detail", ({ detail, extra, detailStage = "quote" }) => !!detail && !extra && detailStage === stage),
    ...pieces.filter(({ adds }) => adds.stage === stage),
  ];
  const [asked, ...later] = STAGES;
  return {
    always: adding("text", ({ rank }) => rank === 0),
    findings: [...atStage(asked), ...adding("text", ({ rank, extra }) => rank > 0 && !extra)],
    optional: [...later.flatMap(atStage), ...adding("text", ({ extra }) => !!extra)],
  };
}
