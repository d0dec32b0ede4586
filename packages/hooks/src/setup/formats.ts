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
    return toml.patch(text, document, {
      inlineTableStart: INLINE_TABLE_DEPTH,
      ...(text === "" && { trailingNewline: 1 }),
    });
  },
  remove(text, at) {
    const document = toml.parse(text) as Table;
    delete (valueAt(document, at.slice(0, -1)) as Table)[at.at(-1)!];
    return toml.patch(text, document);
  },
  hasComment(text, at) {
    const marksIn = (some: string): number => some.split("#").length;
    return marksIn(at.length > 0 ? TOML.remove(text, at) : "") < marksIn(text);
  },
};

export const formatOf = (path: string): Format => (path.endsWith(".toml") ? TOML : JSONC);
