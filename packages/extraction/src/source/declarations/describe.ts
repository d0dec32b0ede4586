import { summarize } from "../../text/summary.ts";
import type { Reading } from "../reading.ts";
import { type Comment, Kind, type Span, type Token, type Tokens } from "../tokens/tokens.ts";

const MAX_SIGNATURE = 240;

/** The span's source on one line, without comments. */
export function signatureOf(tokens: Tokens, { start, end }: Span): string {
  if (end <= start) return "";
  if (tokens.lines[start] === tokens.lines[end - 1])
    return clip(tokens.source.slice(tokens.starts[start], tokens.ends[end - 1]));
  let text = "";
  for (let at = start; at < end && text.length <= MAX_SIGNATURE; at++) {
    if (tokens.text(at) === "," && tokens.is(at + 1, Kind.close)) continue;
    const hugs = ["(", "["].includes(tokens.text(at - 1)) || [")", "]"].includes(tokens.text(at));
    if (at > start && !tokens.isTight(at) && !hugs) text += " ";
    text += tokens.source.slice(tokens.starts[at], tokens.ends[at]);
  }
  return clip(text);
}

function clip(text: string): string {
  const line = text.slice(0, MAX_SIGNATURE).replace(/\s{2,}|[\n\t]/g, " ");
  return text.length > MAX_SIGNATURE ? `${line.replace(/[\ud800-\udbff]$/, "")}…` : line;
}

/** Finds the comments that authors attach to definitions and files. */
export class Docs {
  readonly #reading: Reading;
  /** The position of the last comment before each token that has any. */
  readonly #lastBefore = new Map<Token, number>();

  constructor(reading: Reading) {
    this.#reading = reading;
    for (const [index, comment] of reading.tokens.comments.entries()) this.#lastBefore.set(comment.before, index);
  }

  /** A docstring, else the comment right above, else one that ends a one-line definition. */
  of({ start, end }: Span, body: number | undefined): string {
    const { tokens, pack } = this.#reading;
    if (pack.lexicon.docstrings && body !== undefined && tokens.contents.has(body))
      return summarize(tokens.contents.get(body)!);
    const above: Comment[] = [];
    let line = tokens.lines[start]!;
    for (let index = this.#lastBefore.get(start) ?? -1; index >= 0; index--) {
      const comment = tokens.comments[index]!;
      if (comment.before !== start || comment.endLine < line - 1 || comment.line === tokens.lines[start - 1]) break;
      above.unshift(comment);
      line = comment.line;
    }
    if (above.length > 0) return this.#summary(above);
    const next = tokens.text(end) === ";" || tokens.text(end) === "," ? end + 1 : end;
    let index = this.#lastBefore.get(next) ?? -1;
    while (index > 0 && tokens.comments[index - 1]!.before === next) index--;
    const trailing = tokens.comments[index];
    return trailing && trailing.line === tokens.lines[start] ? this.#summary([trailing]) : "";
  }

  /** The first comment block at the top that says something, unless it belongs to the first definition. */
  ofFile(): string {
    const { tokens, pack, symbols } = this.#reading;
    if (pack.lexicon.docstrings && tokens.contents.has(0)) return summarize(tokens.contents.get(0)!);
    const blocks: Comment[][] = [];
    for (const comment of tokens.comments.slice(0, (this.#lastBefore.get(0) ?? -1) + 1)) {
      if (tokens.source.startsWith("#!", comment.start)) continue;
      const block = blocks.at(-1);
      if (block && block.at(-1)!.endLine + 1 === comment.line) block.push(comment);
      else blocks.push([comment]);
    }
    const summary = blocks.map((block) => this.#summary(block)).find((text) => text !== "") ?? "";
    return summary === symbols[0]?.doc ? "" : summary;
  }

  #summary(comments: readonly Comment[]): string {
    return summarize(this.#reading.tokens.source.slice(comments[0]!.start, comments.at(-1)!.end));
  }
}
