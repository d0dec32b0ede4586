import { QuoteType, Tokenizer } from "htmlparser2";
import { closingBracket, endOf, matchFrom, VOID_ELEMENTS } from "./scanning.ts";
import type { Range, Translator } from "./translator.ts";

export interface Attribute extends Range {
  readonly name: string;
  readonly value: Range | undefined;
}

/** The range is that of its name. */
export interface Tag extends Range {
  readonly is: "open";
  readonly name: string;
  readonly attributes: Attribute[];
  /** It has no closing tag. */
  isEmpty: boolean;
}

export type Token = Tag | (Range & ({ readonly is: "close"; readonly name: string } | { readonly is: "text" }));

/** The content of these is no markup for HTML, but it is for a component. */
const RAW_FOR_HTML = /(?<=<\/?)(?:Script|Style|[Tt]itle|[Tt]extarea|xmp)(?=[\s/>])/g;

/**
 * The tags and texts in a range, in order. `code` holds the ranges that an HTML parser must not look into, as the
 * expression in `a={b > c}`. Comments are noted, and left out.
 */
export function tokensOf(out: Translator, { start: from, end: to }: Range, code: readonly Range[]): Token[] {
  const { text } = out;
  const tokens: Token[] = [];
  let tag: Tag | undefined;
  let name: Range = { start: 0, end: 0 };
  let value: Range | undefined;
  const rangeOf = (start: number, end: number): Range => ({ start: from + start, end: from + end });
  const textOf = ({ start, end }: Range): string => text.slice(start, end);
  const endTag = (isEmpty: boolean): void => {
    tag!.isEmpty ||= isEmpty;
    tokens.push(tag!);
    tag = undefined;
  };
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        const written = text.slice(from + start, from + end);
        tag = {
          is: "open",
          name: written,
          ...rangeOf(start, end),
          attributes: [],
          isEmpty: VOID_ELEMENTS.has(written),
        };
      },
      onattribname(start, end) {
        name = rangeOf(start, end);
        value = undefined;
      },
      onattribdata(start, end) {
        value = rangeOf(start, end);
      },
      onattribend: (quote) =>
        tag!.attributes.push({ ...name, name: textOf(name), value: quote === QuoteType.NoValue ? undefined : value }),
      onopentagend: (end) => endTag(text.startsWith("}/>", from + end - 2)),
      onselfclosingtag: () => endTag(true),
      onclosetag: (start, end) =>
        tokens.push({ is: "close", name: textOf(rangeOf(start, end)), ...rangeOf(start, end) }),
      ontext: (start, end) => tokens.push({ is: "text", ...rangeOf(start, end) }),
      oncomment: (start, end) => out.comments.push(rangeOf(start, end)),
      onend: () => tag && out.unclosed(`<${tag.name}`, tag.start),
      onattribentity: ignore,
      oncdata: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      ontextentity: ignore,
    },
  );
  const shown = code.map(
    ({ start, end }, at) => text.slice(code[at - 1]?.end ?? from, start) + "_".repeat(end - start),
  );
  const whole = shown.join("") + text.slice(code.at(-1)?.end ?? from, to);
  // A slash would be taken for part of a value with no quotes.
  tokenizer.write(whole.replaceAll("_}/>", "_} >").replace(RAW_FOR_HTML, ({ length }) => "x".repeat(length)));
  tokenizer.end();
  return tokens;
}

export const valueOf = (text: string, { attributes }: Tag, name: string): string | undefined => {
  const found = attributes.find((attribute) => attribute.name === name);
  return found && text.slice(found.value?.start ?? 0, found.value?.end ?? 0);
};

/** What is between each `{{` and its `}}`. */
export function interpolationsIn(text: string, { start, end }: Range): Range[] {
  const found = text.slice(start, end).matchAll(/\{\{((?:(?!\{\{|<\/|-->)[^])*?)\}\}(?!\})/g);
  return Array.from(found, ({ 1: code, index }) => ({
    start: start + index + 2,
    end: start + index + 2 + code!.length,
  }));
}

/** The code in a text. An opening mark after the last of it has no end. */
export function interpolated(out: Translator, text: Range, take: (within: Range) => Range[]): Range[] {
  const code = take(text);
  const from = code.at(-1)?.end ?? text.start;
  const open = out.text.slice(from, text.end).indexOf("{{");
  if (open >= 0) out.unclosed("{{", from + open);
  return code;
}

const BRACE_OR_RAW_TEXT = /\{|<!--[^]*?(?:-->|$)|<(script|style)\b(?:"[^"]*"|[^<>"])*(?<!\/)>[^]*?(?:<\/\1\s*>|$)/g;

/** What is between each outermost pair of braces, outside comments, scripts and styles. */
export function bracedCodeIn(out: Translator, from: number): Range[] {
  const ranges: Range[] = [];
  for (let at = from, found; (found = matchFrom(BRACE_OR_RAW_TEXT, out.text, at));) {
    at = endOf(found);
    if (found[0] !== "{") continue;
    const end = closingBracket(out.text, found.index);
    if (end < 0) {
      out.unclosed("{", at);
      break;
    }
    ranges.push({ start: at, end });
    at = end;
  }
  return ranges;
}

/** Hands out sorted ranges, each once, as a reader moves through the text. */
export function takerOf(ranges: readonly Range[]): (within: Range) => Range[] {
  let next = 0;
  return ({ start, end }) => {
    while (next < ranges.length && ranges[next]!.start < start) next++;
    const first = next;
    while (next < ranges.length && ranges[next]!.start < end) next++;
    return ranges.slice(first, next);
  };
}
