// The parser gives the line on which a node ends, and that line may hold more than the node.
import type { SyntaxRule } from "@fovea/rules";
import { Kind, type Token, type Tokens } from "./tokens/tokens.ts";

/** The token after a node whose last characters are known; or -1 if no token ends as they do. */
export function endByTail(tokens: Tokens, parsed: string, start: Token, tail: string, endLine: number): Token {
  const text = tail.trimEnd();
  const lastLine = endLine - (tail.slice(text.length).split("\n").length - 1);
  const ending = text.slice(text.lastIndexOf("\n") + 1).trimStart();
  for (let at = start; at < tokens.count && tokens.lines[at]! <= lastLine && !tokens.is(at, Kind.close);) {
    at = tokens.after(at);
    if (tokens.lines[at - 1] === lastLine && parsed.endsWith(ending, tokens.ends[at - 1])) return at;
  }
  return -1;
}

/** The token after a node, judged by what stands on its last line. */
export function endByLine(
  tokens: Tokens,
  start: Token,
  endLine: number,
  { fact }: SyntaxRule,
  blockEnd?: string,
): Token {
  let at = tokens.after(start);
  if (fact === "function" && tokens.text(start) === "{") return at;
  while (at < tokens.count && tokens.lines[at]! <= endLine && tokens.kinds[at] !== Kind.close) {
    if (fact === "decorator" && tokens.is(at - 1, Kind.close) && tokens.lines[at - 1] === endLine) break;
    if (tokens.lines[at] === endLine && tokens.is(at, Kind.keyword)) {
      if (fact === "function" && tokens.texts[at] === blockEnd && tokens.startsLine(at)) return at + 1;
      // A block after arguments is no part of them.
      if (fact === "arguments" && tokens.texts[at] === "do" && tokens.text(at + 1) !== ":") break;
    }
    if (tokens.lines[at] === endLine && tokens.texts[at] === ";" && tokens.lines[at + 1] === endLine) return at + 1;
    at = tokens.after(at);
  }
  return Math.min(at, tokens.count);
}
