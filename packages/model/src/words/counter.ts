/** A hash table of counts, whose slots start with a key and a count. The high bits of a key pick its slot. */
export class Counter {
  /** Kept from one text to the next, and in use up to `length`. */
  slots = new Int32Array(0);
  length = 0;
  size = 0;
  readonly #width: number;
  #shift = 0;

  constructor(width: number) {
    this.#width = width;
  }

  cleared(expected: number): this {
    this.size = 0;
    this.#empty(Math.clz32(Math.max(expected, 8) * 2));
    return this;
  }

  /** Adds to a key's count, and gives the offset of its slot. */
  add(key: number, count: number): number {
    let at = this.#find(key);
    if (this.slots[at + 1] === 0) {
      if (++this.size * this.#width * 3 > this.length * 2) {
        this.#grow();
        at = this.#find(key);
      }
      this.slots[at] = key;
    }
    this.slots[at + 1]! += count;
    return at;
  }

  #find(key: number): number {
    const { slots } = this;
    let at = (key >>> this.#shift) * this.#width;
    while (slots[at] !== key && slots[at + 1] !== 0) at = (at + this.#width) & (this.length - 1);
    return at;
  }

  #empty(shift: number): void {
    this.#shift = shift;
    this.length = this.#width << (32 - shift);
    if (this.length > this.slots.length) this.slots = new Int32Array(this.length);
    else this.slots.fill(0, 0, this.length);
  }

  #grow(): void {
    const old = this.slots.slice(0, this.length);
    this.#empty(this.#shift - 1);
    for (let from = 0; from < old.length; from += this.#width) {
      if (old[from + 1] === 0) continue;
      const to = this.#find(old[from]!);
      for (let field = 0; field < this.#width; field++) this.slots[to + field] = old[from + field]!;
    }
  }
}
