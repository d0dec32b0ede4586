/** What a stretch of a source file is. `text` is a string, markup, and whatever else was not read as code. */
export const ZONES = ["text", "code", "comment"] as const;
export type Zone = (typeof ZONES)[number];

/** The zones of a file that is all `text`. */
export const NO_ZONES: Uint8Array = new Uint8Array();

const DIGIT = 128;

/** Writes where each zone starts, in about two bytes: the lines since the last start with the zone, and the column. */
export class ZoneWriter {
  readonly #bytes: number[] = [];
  #line = 0;

  /** Starts come in the order of the text. */
  start(zone: Zone, line: number, column: number): void {
    this.#write((line - this.#line) * ZONES.length + ZONES.indexOf(zone));
    this.#write(column);
    this.#line = line;
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }

  #write(value: number): void {
    for (; value >= DIGIT; value = Math.floor(value / DIGIT)) this.#bytes.push(DIGIT + (value % DIGIT));
    this.#bytes.push(value);
  }
}

/** Reads what a `ZoneWriter` wrote. Places must be asked for in the order of the text. */
export class ZoneReader {
  readonly #bytes: Uint8Array;
  #at = 0;
  #zone: Zone = "text";
  #next = { zone: "text" as Zone, line: 0, column: 0 };

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  zoneAt(line: number, column: number): Zone {
    const next = this.#next;
    while (next.line < line || (next.line === line && next.column <= column)) {
      this.#zone = next.zone;
      if (this.#at === this.#bytes.length) next.line = Infinity;
      else {
        const head = this.#read();
        next.zone = ZONES[head % ZONES.length]!;
        next.line += Math.floor(head / ZONES.length);
        next.column = this.#read();
      }
    }
    return this.#zone;
  }

  #read(): number {
    let value = 0;
    for (let unit = 1; ; unit *= DIGIT) {
      const byte = this.#bytes[this.#at++]!;
      value += (byte % DIGIT) * unit;
      if (byte < DIGIT) return value;
    }
  }
}
