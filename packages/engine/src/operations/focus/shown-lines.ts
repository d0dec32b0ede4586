import { hashText } from "@fovea/model";
import type { EarlierLines, FittedSheet, SourceFile } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import type { Session, Slot } from "../../sessions.ts";
import { FOCUS } from "../warmth.ts";

/** Past this, the files that were shown longest ago are forgotten. */
const MAX_FILES = 200;

/** For each file, the fingerprints of the lines that a session has been sent as source. */
export type ShownLines = readonly (readonly [path: string, fingerprints: readonly number[]])[];
export const SHOWN_LINES: Slot<ShownLines> = { name: "shown-lines" };

/** Call it before a focus whose answer may be thrown away. What it gives makes the session forget that answer. */
export const focusUndo = Effect.fnUntraced(function* (session: Session): Effect.fn.Return<Effect.Effect<void>> {
  const [state, shown] = [yield* session.get(FOCUS), yield* session.get(SHOWN_LINES)];
  return Effect.andThen(session.set(FOCUS, state), session.set(SHOWN_LINES, shown));
});

/** Remembers lines by their text and not by their numbers, so that an edit above them does not make them new. */
export class LineMemory implements EarlierLines {
  readonly hint: string;
  readonly #known: Map<string, ReadonlySet<number>>;
  readonly #fingerprints = new Map<string, number[]>();

  constructor(shown: ShownLines, hint: string) {
    this.hint = hint;
    this.#known = new Map(shown.map(([path, fingerprints]) => [path, new Set(fingerprints)]));
  }

  has(file: SourceFile, line: number): boolean {
    return this.#known.get(file.path)?.has(this.#fingerprintsOf(file)[line - 1]!) ?? false;
  }

  /** All that has been sent, with an answer's source. */
  with(source: FittedSheet["source"]): ShownLines {
    const all = new Map(this.#known);
    for (const { file, lines } of source.values()) {
      const kept = this.#fingerprintsOf(file).filter((_, at) => lines.has(at + 1) || this.has(file, at + 1));
      all.delete(file.path);
      all.set(file.path, new Set(kept));
    }
    return [...all].slice(-MAX_FILES).map(([path, fingerprints]) => [path, [...fingerprints]]);
  }

  /** A line is known by its neighbours too, and by how many like it come before: one `}` is not another. */
  #fingerprintsOf({ path, lines }: SourceFile): number[] {
    if (!this.#fingerprints.has(path)) {
      const met = new Map<string, number>();
      const fingerprints = lines.map((text, at) => {
        const context = `${lines[at - 1]}\n${text}\n${lines[at + 1]}`;
        met.set(context, (met.get(context) ?? 0) + 1);
        return hashText(`${met.get(context)}\n${context}`);
      });
      this.#fingerprints.set(path, fingerprints);
    }
    return this.#fingerprints.get(path)!;
  }
}
