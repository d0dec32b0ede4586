import { type Expr, Op } from "@fovea/model";
import type { Place } from "./mounts.ts";
import type { Call, Reader } from "./reader.ts";
import { type At, itemsOf, opOf } from "./terms.ts";

/** The places that routes have by where they are written: in a list, in a block, or in a file. */
export class Scopes {
  readonly #reader: Reader;
  #lists: Map<Expr, Expr> | undefined;
  /** For each line, the calls that take a function which spans it, in the order of their rows. */
  #takers: Map<number, Expr[]> | undefined;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** The list that holds a call. Unless something mounts the list, its routes are its file's. */
  inList(call: Call): Place {
    const reader = this.#reader;
    const { unit } = reader;
    if (!this.#lists) {
      this.#lists = new Map();
      for (let expr = 1; expr < unit.expressions.count; expr++)
        if (opOf({ unit, expr }) === Op.list)
          for (const item of itemsOf({ unit, expr })) this.#lists.set(item.expr, expr);
    }
    const key = reader.keyOf({ unit, expr: this.#lists.get(call.expr) ?? 0 });
    reader.link({ child: key, parent: reader.keyOf({ unit, expr: 0 }), prefix: "", fallback: true });
    return { key, prefix: "" };
  }

  /** The calls whose blocks hold a call, innermost first. */
  around(call: At): At[] {
    const { unit } = this.#reader;
    const x = unit.expressions;
    if (!this.#takers) {
      this.#takers = new Map();
      for (let block = 1; block < x.count; block++) {
        const callable = x.op(block) === Op.function ? x.callable(block) : undefined;
        if (!callable?.passedTo) continue;
        for (let line = x.line(block); line <= callable.endLine; line++)
          if (!this.#takers.get(line)?.push(callable.passedTo)) this.#takers.set(line, [callable.passedTo]);
      }
      for (const takers of this.#takers.values()) takers.sort((a, b) => a - b);
    }
    // A call's row comes after those of all that is in its arguments.
    return (this.#takers.get(x.line(call.expr)) ?? []).flatMap((expr) => (expr > call.expr ? [{ unit, expr }] : []));
  }
}
