import { type Expr, Op } from "@fovea/model";
import type { Place } from "./mounts.ts";
import type { Call, Reader } from "./reader.ts";
import { type At, itemsOf, opOf } from "./terms.ts";

/** The places that routes have by where they are written: in a list, in a block, or in a file. */
export class Scopes {
  readonly #reader: Reader;
  #lists: Map<Expr, Expr> | undefined;
  /** The functions that are arguments, with the call that takes each. */
  #blocks: { readonly block: Expr; readonly call: Expr; readonly line: number; readonly endLine: number }[] | undefined;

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
    if (!this.#blocks) {
      this.#blocks = [];
      for (let block = 1; block < x.count; block++) {
        const callable = x.op(block) === Op.function ? x.callable(block) : undefined;
        if (callable?.passedTo)
          this.#blocks.push({ block, call: callable.passedTo, line: x.line(block), endLine: callable.endLine });
      }
      this.#blocks.sort((a, b) => a.call - b.call);
    }
    const at = x.line(call.expr);
    // A call's row comes after those of all that is in its arguments.
    return this.#blocks.flatMap(({ call: outer, line, endLine }) =>
      outer > call.expr && line <= at && at <= endLine ? [{ unit, expr: outer }] : [],
    );
  }
}
