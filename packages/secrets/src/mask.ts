import { ContextReader } from "./context.ts";
import { holdsMessages, kindOf, type Purpose } from "./file-kind.ts";
import type { MaskPlaces } from "./places.ts";

/** Formats in which a value needs no quotes, so that a bare word is data and not an identifier. */
const BARE_VALUES =
  /^(?:env|yaml|properties|markdown|dockerfile|bash|make|just|text|key|value|logins|netrc|pgpass|htpasswd)$/;

/** One text, and the ranges of it that are to be overwritten. */
export class Mask {
  /** With "\n" for each carriage return that ends a line alone, and a space for a byte order mark. */
  readonly text: string;
  readonly format: string;
  readonly purpose: Purpose;
  readonly hasBareValues: boolean;
  readonly contexts: ContextReader;
  readonly #ranges: { start: number; end: number; quoted: boolean }[] = [];
  #holdsMessages: boolean | undefined;

  constructor(text: string, language: string | undefined, path: string) {
    this.text = (text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text).replace(/^\uFEFF/, " ");
    ({ format: this.format, purpose: this.purpose } = kindOf(language, path));
    this.hasBareValues = BARE_VALUES.test(this.format);
    this.contexts = new ContextReader(this.text, this.format);
  }

  get holdsMessages(): boolean {
    return (this.#holdsMessages ??= this.purpose === "messages" || holdsMessages(this.text));
  }

  /** Whether a place holds a name or an operator of a program, which no mask may touch. */
  isCode(place: number): boolean {
    return !this.hasBareValues && this.contexts.at(place) === "code";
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

  /** Where the line after the one at `from` starts, or the text's end. */
  nextLine(from: number): number {
    return this.text.indexOf("\n", from) + 1 || this.text.length;
  }

  /** What was hidden, in order and without overlap. */
  places(): MaskPlaces {
    const places = [this.text.length];
    let done = 0;
    for (const { start, end, quoted } of this.#ranges.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (end <= done) continue;
      places.push(Math.max(start, done), end, Number(quoted && start >= done));
      done = end;
    }
    return places;
  }
}
