import { languageOf } from "@fovea/extraction";
import { counted, line, oneLine } from "@fovea/rendering";
import { packOf } from "@fovea/rules";
import { Files, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { learnFiles } from "../../indexing/learn.ts";
import type { Finding, FocusRequest } from "./finding.ts";

/** What a source file defines that git ignores and the query names, such as generated code. It does not join the map. */
export const ignoredFinding = Effect.fnUntraced(function* ({ snapshot }: FocusRequest, path: string, why: string) {
  const { root, index } = snapshot;
  const language = languageOf(path);
  const [stat] = yield* (yield* Files).stat(root.path, [path]);
  if (!language || !packOf(language) || stat?.kind !== "file" || stat.size > (yield* Limits).maxFileBytes)
    return undefined;
  const source = (yield* learnFiles(root.path, index.facts, [{ path, language, size: stat.size }])).get(path);
  const facts = typeof source === "object" ? index.facts.get(source.key) : undefined;
  const symbols = facts?.symbols.filter(({ parent }) => parent < 0) ?? [];
  if (facts?.fault || symbols.length === 0) return undefined;
  const rows = symbols.map((symbol, at) => ({
    text: `:${symbol.line}-${symbol.endLine}  ${oneLine(symbol.signature || symbol.name)}`,
    rank: 1 + at,
  }));
  const sheet = [
    line(`${oneLine(why)}, so its uses are not known.`),
    { heading: counted("its top-level definitions"), rows },
  ];
  return { as: "file", sheet, matches: [], snapshot, namesGaps: true } satisfies Finding as Finding;
});
