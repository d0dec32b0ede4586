import { fitSheet, type FittedSheet } from "../budget/fit-sheet.ts";
import { type Sheet } from "../budget/sheet.ts";
import { countTokens } from "../budget/tokens.ts";

/** The markup counts against the budget too. A file of the whole list would be out of a reader's reach. */
export function asMarkdown(verdict: string, sheet: Sheet, budget: number): FittedSheet {
  for (let room = budget; ;) {
    const fitted = fitSheet(sheet, room, "… cut to fit; a larger budget shows the rest");
    const text = impactMarkdown(verdict, fitted.text);
    const tokens = countTokens(text);
    if (tokens <= budget) return { ...fitted, text, tokens };
    room = Math.min(room, fitted.tokens) - (tokens - budget);
  }
}

/**
 * An answer's text as a pull-request comment. All that comes from the repository stays inside code blocks, where it
 * can be neither markup nor a mention. The headings are fovea's own words.
 */
function impactMarkdown(verdict: string, text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  const blocks: { heading?: string; lines: string[] }[] = [];
  const lines = text.split("\n");
  for (const [at, line] of lines.entries()) {
    const last = blocks.at(-1);
    if (line.startsWith("  ") && last) last.lines.push(line.slice(2));
    else if (/^[\w ,()]+:$/.test(line) && lines[at + 1]?.startsWith("  "))
      blocks.push({ heading: line.slice(0, -1), lines: [] });
    else if (last && last.heading === undefined) last.lines.push(line);
    else blocks.push({ lines: [line] });
  }
  const sections = blocks.map(({ heading, lines: body }) =>
    [
      ...(heading ? [`**${heading[0]!.toUpperCase()}${heading.slice(1).toLowerCase()}**`, ""] : []),
      `${fence}text`,
      ...body,
      fence,
    ].join("\n"),
  );
  return [`### Impact: ${verdict}`, ...sections].join("\n\n");
}
