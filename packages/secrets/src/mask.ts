import { ContextReader } from "./context.ts";

/** Languages in which a value needs no quotes, so that a bare word is data and not an identifier. */
const BARE_VALUES = /^(?:env|yaml|properties|markdown|dockerfile|bash|make|just|text|)$/;
const MANIFEST_FORMATS: ReadonlyMap<string, string> = new Map([
  ["package.json", "json"],
  ["tsconfig", "json"],
  ["pubspec.yaml", "yaml"],
  ["Cargo.toml", "toml"],
  ["pyproject.toml", "toml"],
]);

/** The ranges of one text that are to be overwritten. */
export class Mask {
  /** With "\n" for each carriage return that ends a line alone. */
  readonly text: string;
  readonly language: string;
  readonly hasBareValues: boolean;
  readonly #original: string;
  readonly #ranges: { start: number; end: number; quoted: boolean }[] = [];

  constructor(text: string, language: string) {
    this.#original = text;
    this.text = text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;
    this.language = MANIFEST_FORMATS.get(language) ?? language;
    this.hasBareValues = BARE_VALUES.test(this.language);
  }

  /** A reader for one pass over the text. */
  contexts(): ContextReader {
    return new ContextReader(this.text, this.language);
  }

  /** With `quoted`, the first and last characters become quotes. */
  hide(start: number, end: number, quoted = false): void {
    if (end > start) this.#ranges.push({ start, end, quoted });
  }

  /** Hides each line of a range, but not its indentation. */
  hideLines(start: number, end: number): void {
    for (const line of this.text.slice(start, end).matchAll(/\S.*/g)) {
      this.hide(start + line.index, start + line.index + line[0].length);
    }
  }

  lineEnd(from: number): number {
    const at = this.text.indexOf("\n", from);
    if (at < 0) return this.text.length;
    return at > from && this.text[at - 1] === "\r" ? at - 1 : at;
  }

  apply(): string {
    const text = this.#original;
    if (this.#ranges.length === 0) return text;
    const pieces: string[] = [];
    let done = 0;
    for (const { start, end, quoted } of this.#ranges.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (end <= done) continue;
      const from = Math.max(start, done);
      const stars = text.slice(from, end).replace(/[^\r\n]+/g, (run) => "*".repeat(run.length));
      pieces.push(text.slice(done, from), quoted && from === start ? `"${stars.slice(2)}"` : stars);
      done = end;
    }
    pieces.push(text.slice(done));
    return pieces.join("");
  }
}
