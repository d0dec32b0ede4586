import { spellingKey } from "@fovea/model";

/** A longer line is minified code or data. */
const LONGEST_LINE = 400;
const NAME = /[\p{L}_][\p{L}\p{N}_]*(?:-[\p{L}\p{N}_]+)*/gu;
/** A dotted key or a path, as a whole string or as the key of a line. */
const JOINED = /(?<=["'`])\/?[\w-]+(?:[./][\w:{}<>-]+)+\/?(?=["'`])|(?<=^\s*)[\w-]+(?:\.[\w-]+)+(?=[=:])/g;
const ACCESSOR = /^[gs]et(?=\p{Lu})/u;
/** A tag in a doc comment may declare something, and so is read. */
const COMMENT = /^\s*(?:\/[/*]|\*(?:\/|\s(?!@prop))|\*$|#[\s#]|--\s|<!--|\{#|<%#)/;

/** A name where it is written. */
export interface Written {
  readonly text: string;
  /** The same for all its spellings, and for its getter and setter. */
  readonly key: string;
  readonly column: number;
}

export const keyOf = (name: string): string => spellingKey(name.replace(ACCESSOR, ""));

/** The names on a line of any kind of file. A joined name comes before its parts. */
export function namesIn(line: string): Written[] {
  if (line.length > LONGEST_LINE || COMMENT.test(line)) return [];
  return [...line.matchAll(JOINED), ...line.matchAll(NAME)].flatMap(({ 0: text, index: column }) =>
    text.length > 1 ? [{ text, key: keyOf(text), column }] : [],
  );
}

/** What stands on the two sides of a name. The members of one list have the same slot. */
export function slotOf(line: string, { text, column }: Written): string {
  const [head, tail] = [line.slice(0, column), line.slice(column + text.length)];
  const before = head
    .replace(/\w\s+$/, "w")
    .trimEnd()
    .slice(-1)
    .replace(/[>\]?]$/, head.endsWith(" ") ? "w" : "$&");
  const after = tail.trimStart().charAt(0).replace(/\w/, "w").replace(/[?!]/, ":");
  return `${before.replace(/[,([{|]/, "")} ${after.replace(/[,;=)\]}|]/, "")}`;
}

export const indentOf = (line: string): number => line.length - line.trimStart().length;
