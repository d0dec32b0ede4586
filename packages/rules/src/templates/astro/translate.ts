// Markup within an expression is read as JSX, as Astro's own checker reads it.
import { bracedCodeIn, takerOf, tokensOf } from "../markup.ts";
import { VOID_ELEMENTS } from "../scanning.ts";
import { type Copier, openMarkup, scriptsOf } from "../scripts.ts";
import type { Translator } from "../translator.ts";

const FRONT_MATTER = /^\s*---[ \t]*(\n[^]*?)(?<=\n)---[ \t]*(?:\n|$)/d;
/** What JSX lacks: comments, and the end of a tag that needs no slash. */
const HTML_ONLY = new RegExp(
  `<!--[^]*?(?:-->|$)|>(?<=<(?:${[...VOID_ELEMENTS].join("|")})(?:\\s[^<>]{0,500})?(?<![/=])>)`,
  "g",
);

export function translate(out: Translator): void {
  const { text } = out;
  const header = FRONT_MATTER.exec(text);
  const markup = { start: header?.[0].length ?? 0, end: text.length };
  if (header) {
    const [start, end] = header.indices![1]!;
    out.scripts.push({ start, end });
    out.copy(start, end);
  } else if (/^\s*---/.test(text)) out.unclosed("---", 0);
  const code = bracedCodeIn(out, markup.start);
  const tokens = tokensOf(out, markup, code);
  for (const { start, end } of scriptsOf(out, tokens)) out.copy(start, end).write("\n");
  out.language = "tsx";

  const copy: Copier = (range) => out.copyReplacing(range, HTML_ONLY, (written) => (written === ">" ? "/>" : ""));
  const take = takerOf(code);
  openMarkup(out);
  for (const token of tokens) {
    const last = token.is === "open" ? token.attributes.at(-1) : undefined;
    if (token.is === "open" && /^[\w$]+\.[\w$.]+$|^[A-Z][\w$]*$/.test(token.name))
      out.copy(token.start, token.end).write("();");
    for (const range of take({ start: token.start, end: (last?.value ?? last ?? token).end })) {
      // Brackets in the text of that markup need not pair up.
      out.write("[", range.start);
      copy(range);
      out.write("\n];");
    }
  }
}
