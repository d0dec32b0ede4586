import { Lines, type Zone, ZoneReader, ZoneWriter } from "@fovea/model";
import type { Translator } from "@fovea/rules";

const WORD_OR_LINE_BREAK = /[@$#]*[\p{L}\p{N}_$]+|\n/gu;

/** A template's zones: each copied word has the one that it has in the code, and all else is text or a comment. */
export function templateZones({ text, copies, comments }: Translator, ofCode: Uint8Array): Uint8Array {
  const reader = new ZoneReader(ofCode);
  const changes = comments.flatMap(({ start, end }): { at: number; zone: Zone }[] => [
    { at: start, zone: "comment" },
    { at: end, zone: "text" },
  ]);
  for (const copy of copies) {
    let [line, lineStart] = [copy.line, -copy.column];
    let current: Zone = "text";
    for (const { 0: word, index } of text.slice(copy.start, copy.end).matchAll(WORD_OR_LINE_BREAK)) {
      if (word === "\n") [line, lineStart] = [line + 1, index + 1];
      const zone: Zone = word === "\n" ? current : reader.zoneAt(line, index - lineStart);
      if (zone !== current) changes.push({ at: copy.start + index, zone });
      current = zone;
    }
    if (current !== "text") changes.push({ at: copy.end, zone: "text" });
  }
  // Where one piece ends and another starts, the start holds.
  changes.sort((a, b) => a.at - b.at || Number(a.zone !== "text") - Number(b.zone !== "text"));
  const [writer, lines] = [new ZoneWriter(), new Lines(text)];
  for (const { at, zone } of changes) writer.start(zone, lines.at(at), at - lines.start(lines.at(at)));
  return writer.finish();
}
