import { familyOf, type Graph, type NodeId } from "@fovea/graph";
import { type Respelling, respellingsOf } from "@fovea/rules";
import { type TextLine, wordsOfName } from "@fovea/search";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../indexing/root-index.ts";
import { candidatesFor, searchLines } from "./occurrences.ts";

const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!\[))/;

/** How a framework lets code write a member without its name, as `popular` for `scopePopular`. */
export const respellingsOfNode = (graph: Graph, node: NodeId): Respelling[] =>
  respellingsOf(familyOf(graph, graph.fileOf(node)), {
    name: graph.name(node),
    kind: graph.kind(node),
    signature: graph.signature(node),
  });

/** The lines of one family's code and templates that are written in such a way. */
export const respelledLines = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  family: string,
  respellings: readonly Respelling[],
) {
  const { graph } = snapshot;
  const lines: TextLine[] = [];
  const texts = new Map<string, readonly string[]>();
  let passedOver = 0;
  for (const { word, pattern, files } of respellings) {
    const found = yield* searchLines(snapshot, {
      mayHold: (text) => text.includes(word),
      matches: (line) => line.includes(word) && pattern.test(line) && !COMMENT.test(line),
      // The index has the parts of a longer name, and not their runs. An early one lacks most files' words.
      candidates: snapshot.earlyFor ? undefined : candidatesFor(snapshot, wordsOfName(word).join(" ")),
      wanted: (path, file) => files?.test(path) ?? (file >= 0 && familyOf(graph, file) === family),
    });
    lines.push(...found.lines);
    for (const [path, all] of found.texts) texts.set(path, all);
    passedOver += found.passedOver;
  }
  return { lines, texts, passedOver };
});
