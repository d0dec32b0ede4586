export interface Range {
  readonly start: number;
  readonly end: number;
}

interface Tag {
  readonly name: string;
  /** By lower-case name. A value in braces keeps them. */
  readonly attributes: ReadonlyMap<string, { readonly value: string; readonly offset: number }>;
  /** The raw text of a script, style or text area. */
  readonly body?: Range;
  /** The comment that has the lines right above the tag to itself. */
  readonly comment: string | undefined;
}

const RAW_TEXT = /^(?:script|style|textarea)$/i;

/** The opening tags of HTML, Vue, Svelte or Astro, outside comments and raw text. HTML parsers misread `a={b > c}`. */
export function* tagsOf(text: string, from: number): Generator<Tag> {
  const opening = /<!--[^]*?(?:-->|$)|<([A-Za-z][\w:.-]*)(?=[\s/>])/g;
  const attribute = /[\s/]*(?:([^\s/<>={"']+)(\s*=\s*)?)?/y;
  opening.lastIndex = from;
  let last: RegExpExecArray | undefined;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const name = found[1];
    const comment = last && isRightAbove(text, last, found.index) ? last[0] : undefined;
    last = name === undefined ? found : undefined;
    if (name === undefined) continue;
    const attributes = new Map<string, { value: string; offset: number }>();
    let at = opening.lastIndex;
    while (at < text.length && text[at] !== ">" && text[at] !== "<") {
      attribute.lastIndex = at;
      const [written, key, equals] = attribute.exec(text)!;
      at += written.length;
      if (equals === undefined && written !== "") continue;
      const end = valueEnd(text, at);
      const isQuoted = text[at] === '"' || text[at] === "'";
      const value = isQuoted ? text.slice(at + 1, end - 1) : text.slice(at, end);
      if (key !== undefined) attributes.set(key.toLowerCase(), { value, offset: at });
      at = end;
    }
    if (text[at] === ">" && text[at - 1] !== "/" && RAW_TEXT.test(name)) {
      const closing = new RegExp(`</${name}[\\s>]|$`, "gi");
      closing.lastIndex = at;
      const body = { start: at + 1, end: closing.exec(text)!.index };
      yield { name, attributes, body, comment };
      at = body.end;
    } else {
      yield { name, attributes, comment };
    }
    opening.lastIndex = at;
  }
}

/** A comment after other markup belongs to that markup. */
function isRightAbove(text: string, { 0: comment, index }: RegExpExecArray, tagStart: number): boolean {
  if (!/^[ \t]*\r?\n[ \t]*$/.test(text.slice(index + comment.length, tagStart))) return false;
  return text.slice(text.lastIndexOf("\n", index) + 1, index).trim() === "";
}

function valueEnd(text: string, start: number): number {
  const first = text[start];
  if (first === '"' || first === "'") return text.indexOf(first, start + 1) + 1 || text.length;
  let at = start;
  for (let depth = 0; at < text.length; at++) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}") depth--;
    else if (depth <= 0 && (/[\s>]/.test(text[at]!) || text.startsWith("/>", at))) break;
  }
  return at;
}

/** The code between the `---` lines that open an Astro file. */
export function frontMatter(text: string): Range | undefined {
  const start = /^\s*---[ \t]*(?=\r?\n)/.exec(text)?.[0].length;
  if (start === undefined) return undefined;
  const length = text.slice(start).search(/^---[ \t]*$/m);
  return length < 0 ? undefined : { start, end: start + length };
}
