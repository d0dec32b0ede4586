/** Finds the line of an offset in a text. */
export class Lines {
  readonly count: number;
  readonly #starts = [0];

  constructor(text: string) {
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
    this.count = this.#starts.length - (this.#starts.at(-1) === text.length ? 1 : 0);
  }

  at(offset: number): number {
    let low = 0;
    for (let high = this.count; high - low > 1;) {
      const middle = (low + high) >>> 1;
      if (this.#starts[middle]! <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  /** The offset of a line's first character; the line after the last starts past every offset. */
  start(line: number): number {
    return this.#starts[line - 1] ?? Infinity;
  }
}
