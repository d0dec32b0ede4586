/** Deep enough for any chain that people write, and far from the limit of the stack. */
const MAX_DEPTH = 150;
const MAX_STEPS = 20_000;

/** Bounds the inference that one expression may cost. Pathological code gets "unknown", not a hang. */
export class Effort {
  #depth = 0;
  #stepsLeft = 0;

  /** Whether one more step may start. If so, its result must pass through `leave`. */
  enter(): boolean {
    if (this.#depth === 0) this.#stepsLeft = MAX_STEPS;
    if (this.#depth >= MAX_DEPTH || --this.#stepsLeft < 0) return false;
    this.#depth++;
    return true;
  }

  leave<Result>(result: Result): Result {
    this.#depth--;
    return result;
  }
}
