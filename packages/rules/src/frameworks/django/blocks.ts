import type { Mark, WholeFile } from "../../conventions/convention.ts";
import { filledSlot, offeredSlot, OWN_LAYOUT, slot } from "../../conventions/slots.ts";

const BLOCK_TAG = /\{%[-+]?\s*(?:block\s+(?<name>[\w-]+)|endblock\b)/g;
const EXTENDS = /\{%[-+]?\s*extends\s/;

/** The outermost blocks of a template that extends another are shown only if that one has them. */
export function blocksOf({ text, matchesOf, lineAt }: WholeFile): Mark[] {
  const isChild = EXTENDS.test(text);
  const marks: Mark[] = [];
  let depth = 0;
  for (const { groups, index } of matchesOf(BLOCK_TAG)) {
    const name = groups!["name"];
    if (name !== undefined)
      marks.push(slot(isChild && depth <= 0 ? filledSlot : offeredSlot, name, lineAt(index), OWN_LAYOUT));
    depth += name === undefined ? -1 : 1;
  }
  return marks;
}
