import * as toml from "@decimalturn/toml-patch";
import { JSONC } from "./jsonc.ts";
import { type Key, valueAt } from "./wiring.ts";

/** Edits to a settings file's text that keep its comments and layout. The text has no byte order mark. */
export interface Format {
  /** Throws what is wrong. */
  parse(text: string): unknown;
  /** Makes any holder that is missing. A list's length as the last key adds to it. */
  set(text: string, at: readonly Key[], value: unknown): string;
  remove(text: string, at: readonly Key[]): string;
  /** Whether taking away this empty holder would take a comment with it. */
  hasComment(text: string, at: readonly Key[]): boolean;
}

type Table = Record<Key, unknown>;

/** `[mcp_servers.fovea]`, and inline tables only below that. */
const INLINE_TABLE_DEPTH = 2;

const TOML: Format = {
  parse: (text) => toml.parse(text) as unknown,
  set(text, at, value) {
    const document = toml.parse(text) as Table;
    at.slice(0, -1).reduce((holder, key) => (holder[key] ??= {}) as Table, document)[at.at(-1)!] = value;
    return patch(text, document, {
      inlineTableStart: INLINE_TABLE_DEPTH,
      ...(text === "" && { trailingNewline: 1 }),
    });
  },
  remove(text, at) {
    const document = toml.parse(text) as Table;
    delete (valueAt(document, at.slice(0, -1)) as Table)[at.at(-1)!];
    return patch(text, document);
  },
  hasComment(text, at) {
    const marksIn = (some: string): number => some.split("#").length;
    return marksIn(at.length > 0 ? TOML.remove(text, at) : "") < marksIn(text);
  },
};

const isSameLine = (a: string, b: string): boolean =>
  a.trimEnd() === b.trimEnd() && a.endsWith("\n") === b.endsWith("\n");

/** The library gives all lines one kind of end, and trims them. Here those before and after the edit stay as they are. */
function patch(text: string, document: Table, format?: Parameters<typeof toml.patch>[2]): string {
  const linesOf = (some: string): string[] => some.split(/(?<=\n)/);
  const plain = text.replaceAll("\r\n", "\n");
  const [own, before, after] = [linesOf(text), linesOf(plain), linesOf(toml.patch(plain, document, format))];
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && isSameLine(before[head]!, after[head]!)) head++;
  while (head + tail < most && isSameLine(before.at(-1 - tail)!, after.at(-1 - tail)!)) tail++;
  const edited = after.slice(head, after.length - tail).join("");
  const middle = plain === text ? edited : edited.replaceAll("\n", "\r\n");
  return own.slice(0, head).join("") + middle + own.slice(own.length - tail).join("");
}

export const formatOf = (path: string): Format => (path.endsWith(".toml") ? TOML : JSONC);
