import { javascriptSemantics } from "../../languages/javascript/semantics.ts";
import type { Template } from "../template.ts";

export const angular: Template = {
  id: "angular",
  host: "typescript",
  paths: /\.(?:component|ng)\.html$/,
  marks:
    /\s(?:\[\(?[\w.@-]+\)?\]|\([\w.:@-]+\)|\*[a-z]\w+)=["']|@(?:if|for|switch|defer) \(|<(?:app-|ng-(?:content|container|template)|router-outlet)/,
  scope: {},
  // Whether templates are checked is a setting.
  breaks: javascriptSemantics.breaks,
  load: async () => (await import("./translate.ts")).translate,
};

/** A source file whose components may hold their templates as strings. */
export const inlineAngular = {
  isIn: (language: string, text: string): boolean =>
    language === "typescript" && text.includes("@Component(") && /\btemplate\s*:\s*[`'"]/.test(text),
  load: async (): ReturnType<Template["load"]> => (await import("./translate.ts")).translateInline,
};

/** The names that a translated template has for what no identifier names. */
export const ANGULAR_NAMES = {
  component: "<this>",
  /** The same for the template in a file, by the file's name. */
  owner: (file: string): string => `<./${file}>`,
  tag: (name: string): string => `<${name}>`,
  attribute: (name: string): string => `<[${name}]>`,
  pipeMethod: "transform",
  /** Follows a tag's name, for the value whose members are its inputs and outputs. */
  bindings: " *",
  pipe: (name: string): string => `<|${name}>`,
};

/** For each decorator, the settings that say where templates meet its class. */
export const ANGULAR_DECORATORS: ReadonlyMap<string, Readonly<Record<string, (value: string) => string[]>>> = new Map<
  string,
  Record<string, (value: string) => string[]>
>([
  [
    "Component",
    { selector: selectorNames, templateUrl: (url) => [ANGULAR_NAMES.owner(url.slice(url.lastIndexOf("/") + 1))] },
  ],
  ["Directive", { selector: selectorNames }],
  ["Pipe", { name: (name) => [ANGULAR_NAMES.pipe(name)] }],
]);

/** Only a selector of one tag or one attribute says for sure what it applies to. */
function selectorNames(selectors: string): string[] {
  return selectors.split(",").flatMap((selector) => {
    const [, tag, attribute] = /^\s*(?:([\w-]+)|\[([\w-]+)\])\s*$/.exec(selector) ?? [];
    if (tag !== undefined) return ANGULAR_NAMES.tag(tag);
    return attribute === undefined ? [] : ANGULAR_NAMES.attribute(attribute);
  });
}

/** The decorators and functions that make a member an input or an output. */
export const ANGULAR_BINDINGS: readonly string[] = ["Input", "Output", "input", "output", "model"];
