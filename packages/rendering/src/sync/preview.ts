import type { Graph, NodeId } from "@fovea/graph";
import type { Account, Site } from "@fovea/search";
import { counted, type SourceLines } from "../answers/phrases.ts";
import { quoting, siteRows, textRows } from "../answers/sites.ts";
import { definitionLine } from "../answers/symbol.ts";
import type { Row, Section } from "../budget/sheet.ts";
import { formatCount, plural } from "../text/count.ts";

/** A changed symbol, and every line that holds its name. */
export interface Preview {
  readonly node: NodeId;
  readonly account: Account;
  /** Not all files were searched. */
  readonly isPartial: boolean;
}

interface Showing {
  /** The uses that the update has not listed already. */
  readonly uses: readonly Site[];
  readonly source: SourceLines;
  readonly rank: number;
  /** Past these, rows are context that a budget may leave out. */
  readonly firmRows: number;
}

export const previewedUses = ({ node, account }: Preview): Site[] => [
  ...account.resolved.get(node)!.uses,
  ...account.possible,
];

/** The uses and the lines of text. The heading counts all other lines, so that the list never looks whole when it is not. */
export function previewSection(graph: Graph, preview: Preview, { uses, source, rank, firmRows }: Showing): Section {
  const { node, account } = preview;
  const rankAt = (position: number): number => rank + position / (position + 1);
  const quoteOf = (path: string, line: number): string | undefined =>
    account.text.find((one) => one.path === path && one.line === line)?.text;
  const firmFirst = (rows: readonly Row[]): Row[] => rows.map((row, at) => ({ ...row, extra: at >= firmRows }));
  const label = uses.length < previewedUses(preview).length ? "its other uses" : "used at";
  return {
    heading: (shown, total) => `${definitionLine(graph, node)}\n${unlisted(preview)}${counted(label)(shown, total)}`,
    rows: firmFirst(siteRows(graph, uses, quoting(graph, source), (_, at) => rankAt(at))),
    groups: [
      {
        heading: "in text:",
        rows: firmFirst(
          textRows(graph, account.text, { sources: () => undefined, quoteOf }, (_, at) => rankAt(at + 1)),
        ),
      },
    ],
  };
}

function unlisted({ node, account: { weak, others, comments }, isPartial }: Preview): string {
  const weakCount = weak.possible.length + weak.text.length;
  const otherCount = [...others].reduce((sum, [owner, lines]) => sum + (owner === node ? 0 : lines.length), 0);
  const counts = [
    weakCount > 0 && plural(weakCount, "weak match", "weak matches"),
    otherCount > 0 && `${formatCount(otherCount)} meaning something else`,
    comments.length > 0 && `${formatCount(comments.length)} in comments or prose`,
    isPartial && "any in files that were not searched",
  ].filter(Boolean);
  return counts.length > 0 ? `lines with its name that are not listed: ${counts.join(", ")}\n` : "";
}
