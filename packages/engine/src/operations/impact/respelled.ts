import { type Comparison, type Leftover, type OldName, respelledLeftover } from "@fovea/impact";
import type { Respelling } from "@fovea/rules";
import type { TextLine } from "@fovea/search";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { isInSchemaFile } from "../focus/schemas/signs.ts";
import { respelledLines } from "../respellings.ts";

/** Each takes a search of its own. */
const MAX_NAMES = 100;

/** The lines that still write old definitions as their frameworks allow, without their names. */
export const respelledLeftovers = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  comparison: Comparison,
  isWritten: (line: TextLine) => boolean,
) {
  const olds: OldName[] = comparison.oldNames.filter(({ respellings }) => respellings?.length);
  const isLost = ({ word, mayBeColumn }: Respelling): boolean => !mayBeColumn || !isInSchemaFile(snapshot.graph, word);
  const found: Leftover[] = [];
  let isPartial = olds.length > MAX_NAMES;
  for (const old of olds.slice(0, MAX_NAMES)) {
    const { lines, passedOver } = yield* respelledLines(snapshot, old.family!, old.respellings!.filter(isLost));
    isPartial ||= passedOver > 0;
    found.push(respelledLeftover(comparison, old, lines, isWritten));
  }
  return { found, isPartial };
});
