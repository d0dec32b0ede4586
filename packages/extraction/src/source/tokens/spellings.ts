import { hashText } from "@fovea/model";

const FIRST_CAPACITY = 4096;

/**
 * The distinct texts of a language's tokens. The lexer looks a name up by the hash that it made while reading it, so a
 * repeat allocates nothing, and equal texts are one string, which compares by address.
 */
export class Spellings {
  readonly texts: string[] = [];
  readonly hashes: number[] = [];
  readonly traits: number[] = [];
  /** Open addressing; a slot holds an entry's number plus one. */
  #slots = new Int32Array(FIRST_CAPACITY);

  /** The entry for `source[start, end)`, whose code units and `hashText` are given. */
  find(source: string, units: Uint16Array, start: number, end: number, hash: number): number {
    const mask = this.#slots.length - 1;
    let slot = (hash ^ (hash >>> 15)) & mask;
    for (let entry = this.#slots[slot]! - 1; entry >= 0; entry = this.#slots[(slot = (slot + 1) & mask)]! - 1) {
      const text = this.texts[entry]!;
      if (this.hashes[entry] !== hash >> 2 || text.length !== end - start) continue;
      let at = 0;
      while (at < text.length && text.charCodeAt(at) === units[start + at]) at++;
      if (at === text.length) return entry;
    }
    // Two bits less keep it a small integer.
    this.hashes.push(hash >> 2);
    this.traits.push(0);
    this.#slots[slot] = this.texts.push(canonical(source.slice(start, end)));
    if (this.texts.length * 2 > mask) this.#grow();
    return this.texts.length - 1;
  }

  add(text: string): number {
    const units = Uint16Array.from({ length: text.length }, (_, at) => text.charCodeAt(at));
    return this.find(text, units, 0, text.length, hashText(text));
  }

  textsOf(entries: Int32Array, count: number): string[] {
    // oxlint-disable-next-line unicorn/no-new-array -- `Array.from` is many times slower.
    const texts = new Array<string>(count);
    for (let at = 0; at < count; at++) texts[at] = this.texts[entries[at]!]!;
    return texts;
  }

  #grow(): void {
    const slots = (this.#slots = new Int32Array(this.#slots.length * 4));
    for (let entry = 0; entry < this.texts.length; entry++) {
      const hash = hashText(this.texts[entry]!);
      let slot = (hash ^ (hash >>> 15)) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = entry + 1;
    }
  }
}

/** The engine keeps one copy of each property name, which literals in code share, and which holds on to no source. */
function canonical(text: string): string {
  // A number is an index and no name; but a short string that is parsed is shared in the same way.
  if (/^\d+$/.test(text)) return JSON.parse(`"${text}"`) as string;
  const holder: Record<string, 0> = Object.create(null);
  holder[text] = 0;
  return Object.keys(holder)[0]!;
}
