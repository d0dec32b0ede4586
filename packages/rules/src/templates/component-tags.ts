// What a tag gives to a Vue, Svelte or Astro component.
import { closingBracket, endOf, matchFrom } from "./scanning.ts";
import { pascalCase } from "./spelling.ts";

interface Given {
  readonly name: string;
  readonly offset: number;
  readonly isSlot: boolean;
}

const ANY_TAG = /<(\/)?([A-Za-z][\w.-]*)/g;
const COMPONENT = /[A-Z-]/;
const ATTRIBUTE = /\s+(?:\{(?<short>\w+)\}|(?<written>[^\s=>/"'{}]+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>{]*))?|(?=\{))/y;
/** A prop, an event or a slot, between its directive and its modifiers. */
const GIVEN = /^(?:[:@#]|(?:v-bind|v-on|v-model|v-slot|bind|on|let):)?([A-Za-z][\w-]*)(?:[.|][\w.|]*)?$/;
/** These mean something on any tag, whether the component knows them or not. */
const GENERAL = /^(?:class|style|id|key|ref|is|slot|role|tabindex|click|default)$|^(?:v|data|aria)-/;

/** The props, events and slots on the component's tag that starts in the first line of a text. */
export function givenTo(component: string, text: string): Given[] {
  const tags = [...text.split("\n", 1)[0]!.matchAll(new RegExp(ANY_TAG.source, "g"))].filter(([, closes]) => !closes);
  // It may be imported under another name.
  const own = tags.filter(([, , name]) => pascalCase(name!) === component);
  const others = tags.filter(([, , name]) => COMPONENT.test(name!));
  return (own.length > 0 ? own : others.length === 1 ? others : [])
    .flatMap((tag) => onTag(text, tag))
    .filter(({ name }) => !GENERAL.test(name));
}

/** Its own attributes, and the slots that are filled directly inside it. */
function onTag(text: string, tag: RegExpExecArray): Given[] {
  const own = readTag(text, tag);
  const given = own.attributes;
  let [at, depth] = [own.end, Number(own.isOpen)];
  for (let next; depth > 0 && (next = matchFrom(ANY_TAG, text, at));) {
    const inner = readTag(text, next);
    const isComponent = COMPONENT.test(next[2]!);
    if (next[1]) depth -= Number(isComponent);
    else if (isComponent) depth += Number(inner.isOpen);
    else if (depth === 1 && next[2] === "template") given.push(...inner.attributes.filter(({ isSlot }) => isSlot));
    at = inner.end;
  }
  return given;
}

function readTag(text: string, tag: RegExpExecArray): { attributes: Given[]; end: number; isOpen: boolean } {
  const attributes: Given[] = [];
  let end = endOf(tag);
  for (let attribute; (attribute = matchFrom(ATTRIBUTE, text, end));) {
    const { short, written = "" } = attribute.groups!;
    const name = short ?? GIVEN.exec(written)?.[1];
    if (name)
      attributes.push({ name, offset: end + attribute[0].search(/\S/), isSlot: /^(?:#|v-slot:)/.test(written) });
    end = endOf(attribute);
    if (text[end] === "{") end = closingBracket(text, end) + 1 || text.length;
  }
  return { attributes, end, isOpen: !!matchFrom(/\s*>/y, text, end) };
}
