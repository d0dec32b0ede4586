import { hashText, Lines, type SymbolFact } from "@fovea/model";
import { summarize } from "../text/summary.ts";
import { type Document, markupDigest } from "./document.ts";
import { frontMatter, tagsOf } from "./tags.ts";

/** An id with white space or template syntax is computed, and so is no name. */
const STATIC_ID = /^(?![@$*])[^\s{}<>%`\p{Cc}]{1,200}$/u;
/** Markup that is commented out, the end of the section before, or a word to a tool. */
const NOT_A_DOC = /^<!--\s*(?:[<[{/#@]|end\b|\/?ko\b|svelte-ignore|htmlhint|html-validate)/i;

export function readHtml(document: Document): void {
  document.digest = markupDigest(document.text);
  for (const element of elementIds(document.text)) document.symbols.push(element);
}

/** The first element with each fixed `id`, in HTML or in the markup of a component. */
export function elementIds(text: string): SymbolFact[] {
  const elements = new Map<string, SymbolFact>();
  let lines: Lines | undefined;
  for (const tag of tagsOf(text, frontMatter(text)?.end ?? 0)) {
    const id = tag.attributes.get("id");
    if (!id || !STATIC_ID.test(id.value) || elements.has(id.value)) continue;
    const line = (lines ??= new Lines(text)).at(id.offset);
    const signature = `<${tag.name} id="${id.value}">`;
    const digest = hashText(signature);
    elements.set(id.value, {
      name: id.value,
      kind: "element",
      line,
      endLine: line,
      parent: -1,
      signature,
      doc: tag.comment && !NOT_A_DOC.test(tag.comment) ? summarize(tag.comment) : "",
      digest,
    });
  }
  return [...elements.values()];
}
