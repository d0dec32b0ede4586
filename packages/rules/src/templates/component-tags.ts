// What a tag gives to a Vue, Svelte or Astro component.
import { closingBracket, endOf, matchFrom } from "./scanning.ts";
import { pascalCase } from "./spelling.ts";

const TAG = /<([A-Za-z][\w-]*)/g;
const ATTRIBUTE = /\s+(?:\{(?<short>\w+)\}|(?<written>[^\s=>/"'{}]+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>{]*))?|(?=\{))/y;
/** A prop, an event or a slot, between its directive and its modifiers. */
const GIVEN = /^(?:[:@#]|(?:v-bind|v-on|v-model|v-slot|bind|on|let):)?([A-Za-z][\w-]*)(?:[.|][\w.|]*)?$/;
const SLOT = /<template\s[^>]{0,200}?(?<=\s)(?:#|v-slot:)([\w-]+)/g;
/** These mean something on any tag, whether the component knows them or not. */
const GENERAL = /^(?:class|style|id|key|ref|is|slot|role|tabindex|click|default)$|^(?:v|data|aria)-/;

/** The props, events and slots on the component's tag that starts in the first line of a text. */
export function givenTo(component: string, text: string): { name: string; offset: number }[] {
  const tags = [...text.split("\n", 1)[0]!.matchAll(TAG)];
  // It may be imported under another name.
  const own = tags.filter(([, name]) => pascalCase(name!) === component);
  const others = tags.filter(([, name]) => /[A-Z-]/.test(name!));
  return (own.length > 0 ? own : others.length === 1 ? others : [])
    .flatMap((tag) => onTag(text, tag))
    .filter(({ name }) => !GENERAL.test(name));
}

function onTag(text: string, tag: RegExpExecArray): { name: string; offset: number }[] {
  const given: { name: string; offset: number }[] = [];
  let at = endOf(tag);
  for (let attribute; (attribute = matchFrom(ATTRIBUTE, text, at));) {
    const name = attribute.groups!["short"] ?? GIVEN.exec(attribute.groups!["written"] ?? "")?.[1];
    if (name) given.push({ name, offset: at + attribute[0].search(/\S/) });
    at = endOf(attribute);
    if (text[at] === "{") at = closingBracket(text, at) + 1 || text.length;
  }
  const end = matchFrom(/\s*>/y, text, at) ? text.indexOf(`</${tag[1]}>`, at) : -1;
  const slots = [...text.slice(at, Math.max(at, end)).matchAll(SLOT)];
  return [...given, ...slots.map((slot) => ({ name: slot[1]!, offset: at + endOf(slot) }))];
}
