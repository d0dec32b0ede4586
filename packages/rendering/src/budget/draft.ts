import { type EarlierLines, ExcerptPrinter, type Piece } from "./excerpt.ts";
import { type Row, rowsOf, type Section, type Sheet } from "./sheet.ts";

/** One thing that a budget may admit: a row, its detail, or a piece of its source. */
export interface Step {
  readonly row: Row;
  readonly adds: "text" | "detail" | Piece;
}

/** A sheet as it reads with some of its steps. */
export class Draft {
  readonly printer: ExcerptPrinter;
  /** In the order of the sheet. */
  readonly rows: readonly Row[];
  readonly #sheet: Sheet;
  readonly #admitted = new Map<Row, Step["adds"][]>();
  readonly #sources = new Map<Row, string[]>();

  constructor(sheet: Sheet, steps: readonly Step[], earlier?: EarlierLines) {
    this.#sheet = sheet;
    this.printer = new ExcerptPrinter(earlier);
    for (const { row, adds } of steps) if (!this.#admitted.get(row)?.push(adds)) this.#admitted.set(row, [adds]);
    this.rows = sheet.flatMap(rowsOf).filter((row) => this.#admitted.has(row));
    // All source is placed first, as a row drops its quote also for a line that comes further down.
    for (const row of this.rows) {
      const pieces = this.#admitted.get(row)!.filter((adds) => typeof adds === "object");
      if (pieces.length > 0) this.#sources.set(row, this.printer.print(row.source!, pieces));
    }
  }

  get lines(): string[] {
    return this.#sheet.flatMap((section) => this.#linesOf(section, ""));
  }

  #textOf(row: Row): string {
    const { quote, detail, text } = row;
    if (quote && this.printer.has(quote.path, quote.line)) return quote.instead;
    return detail !== undefined && this.#admitted.get(row)!.includes("detail") ? detail : text;
  }

  #linesOf(section: Section, indent: string): string[] {
    const { heading, rows, inline, keep, groups = [] } = section;
    const all = rowsOf(section);
    const shown = all.filter((row) => this.#admitted.has(row));
    if (shown.length === 0 && !keep) return [];
    const silent = shown.filter((row) => this.#textOf(row) === "");
    const title = typeof heading === "function" ? heading(total(shown), total(all), total(silent)) : heading;
    const own = rows.filter((row) => this.#admitted.has(row));
    if (inline !== undefined) {
      const texts = own.map((row) => this.#textOf(row)).filter(Boolean);
      return texts.length > 0 || keep ? [indent + [title, texts.join(inline)].filter(Boolean).join(" ")] : [];
    }
    const inner = title === undefined ? indent : `${indent}  `;
    const body = own.flatMap((row) => {
      const text = this.#textOf(row);
      return [...(text === "" ? [] : [inner + text]), ...(this.#sources.get(row) ?? [])];
    });
    const below = [...body, ...groups.flatMap((group) => this.#linesOf(group, inner))];
    return title !== undefined && (below.length > 0 || keep) ? [indent + title, ...below] : below;
  }
}

const total = (rows: readonly Row[]): number => rows.reduce((sum, { count = 1 }) => sum + count, 0);
