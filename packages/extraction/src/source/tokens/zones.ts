import { type Zone, ZoneWriter } from "@fovea/model";
import type { Lexicon } from "@fovea/rules";
import { Kind, QUOTE, type Tokens } from "./tokens.ts";

/** Where a file's code, comments and strings are, so that a search can tell what a match is without reading it again. */
export function zonesOf(tokens: Tokens, { docstrings }: Lexicon): Uint8Array {
  const { source, comments, kinds, starts } = tokens;
  const writer = new ZoneWriter();
  let current: Zone = "text";
  let line = 1;
  let lineStart = 0;
  let lineEnd = source.indexOf("\n");
  const enter = (zone: Zone, offset: number): void => {
    if (zone === current) return;
    for (; lineEnd >= 0 && lineEnd < offset; lineEnd = source.indexOf("\n", lineStart)) {
      line++;
      lineStart = lineEnd + 1;
    }
    writer.start(zone, line, Math.max(0, offset - lineStart));
    current = zone;
  };

  let end = 0;
  for (let at = 0, comment = 0; at <= tokens.count; at++) {
    for (; comment < comments.length && comments[comment]!.before <= at; comment++) {
      enter("comment", comments[comment]!.start);
      end = comments[comment]!.end;
    }
    if (at === tokens.count) break;
    const kind = kinds[at];
    // What the lexer passes over, such as the text of a template or the markup around a script, lies between tokens.
    if (starts[at]! > end + 1 && current !== "text" && !isSpacing(source, end, starts[at]!)) enter("text", end);
    if (kind === Kind.name || kind === Kind.keyword) enter("code", starts[at]!);
    else if (kind === Kind.text) enter("text", starts[at]!);
    else if (kind === Kind.string) enter(docstrings && standsAlone(tokens, at) ? "comment" : "text", starts[at]!);
    else if (tokens.ends[at]! - starts[at]! > 1 && tokens.texts[at] === QUOTE) enter("text", starts[at]!);
    end = tokens.ends[at]!;
  }
  enter("text", end);
  return writer.finish();
}

const SPACE = 32;

function isSpacing(source: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (source.charCodeAt(at) > SPACE) return false;
  return true;
}

const standsAlone = (tokens: Tokens, at: number): boolean =>
  tokens.enclosing[at]! < 0 && tokens.startsLine(at) && tokens.startsLine(at + 1);
