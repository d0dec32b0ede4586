import { Lines } from "@fovea/model";
import type { LanguagePack } from "@fovea/rules";
import { isOpaque } from "../../parser/compile-rules.ts";
import type { Match } from "../../parser/matches.ts";

/** Characters within one line that the parser says hold no code. */
export interface OpaqueRange {
  readonly start: number;
  readonly end: number;
  readonly markup: boolean;
}

/** Finds the regexes, heredocs and markup text that would otherwise mislead the lexer. Sorted by position. */
export function opaqueRanges(source: string, pack: LanguagePack, matches: readonly Match[]): OpaqueRange[] {
  const ranges: OpaqueRange[] = [];
  const cursors = new Map<number, number>();
  let lines: Lines | undefined;
  const opaque = matches.filter(({ rule }) => rule >= 0 && rule < pack.rules.length && isOpaque(pack.rules[rule]!));
  for (const { rule: index, line, captures } of opaque) {
    const rule = pack.rules[index]!;
    lines ??= new Lines(source);
    const markup = rule.fact === "markup-text";
    for (const [offset, piece] of captures[0]!.split("\n", rule.opaqueLength ? 1 : undefined).entries()) {
      const text = piece.trim();
      const lineStart = lines.start(line + offset);
      const lineEnd = lines.start(line + offset + 1);
      if (text === "") continue;
      let start = source.indexOf(text, Math.max(lineStart, cursors.get(index) ?? 0));
      while (markup && start >= 0 && start < lineEnd && !standsBetweenTags(source, start, start + text.length))
        start = source.indexOf(text, start + 1);
      if (start < 0 || start >= lineEnd) continue;
      ranges.push({ start, end: start + (rule.opaqueLength ?? text.length), markup });
      cursors.set(index, start + text.length);
    }
  }
  return ranges.sort((a, b) => a.start - b.start);
}

/** Tells the text of `<b>b</b>` from its tag. `;` and `&` are the ends of a character reference. */
function standsBetweenTags(source: string, start: number, end: number): boolean {
  while (source[start - 1] === " " || source[start - 1] === "\t") start--;
  while (source[end] === " " || source[end] === "\t") end++;
  return ">};\n".includes(source[start - 1] ?? "\n") && "<{&\n".includes(source[end] ?? "\n");
}
