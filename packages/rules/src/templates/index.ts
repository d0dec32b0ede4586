import { angular } from "./angular/index.ts";
import { astro } from "./astro/index.ts";
import { blade } from "./blade/index.ts";
import { erb } from "./erb/index.ts";
import { goTemplate } from "./go/index.ts";
import { jinja } from "./jinja/index.ts";
import { notebook } from "./notebook/index.ts";
import { blazor, razor } from "./razor/index.ts";
import { svelte } from "./svelte/index.ts";
import type { Template } from "./template.ts";
import { vue } from "./vue/index.ts";

/** A text is of the first kind whose marks it has. */
const TEMPLATES: readonly Template[] = [
  vue,
  svelte,
  astro,
  erb,
  blade,
  razor,
  blazor,
  jinja,
  goTemplate,
  angular,
  notebook,
];

const BY_ID: ReadonlyMap<string, Template> = new Map(TEMPLATES.map((template) => [template.id, template]));

export const templateOf = (language: string): Template | undefined => BY_ID.get(language);

/** A kind of path that leaves open which template the file is, if any. */
interface Undecided {
  readonly paths: RegExp;
  readonly candidates: readonly Template[];
  /** What it is with no other mark than `{{ name }}`. */
  readonly withValues?: Template;
  /** What it is with no mark at all. */
  readonly plain: string;
}

const UNDECIDED: ReadonlyMap<string, Undecided> = new Map<string, Undecided>([
  [
    "served-html",
    {
      paths: /(?:^|\/)templates\/.*\.html?$/,
      candidates: [jinja, goTemplate, angular],
      withValues: jinja,
      plain: "html",
    },
  ],
  ["html", { paths: /\.html?$/, candidates: [jinja, goTemplate, angular], withValues: angular, plain: "html" }],
  ["tmpl", { paths: /\.(?:tmpl|tpl)$/, candidates: [jinja, goTemplate], plain: "template" }],
]);

const VALUE = /\{\{\s*[A-Za-z_][\w$]*\s*(?:[.(|?]|\}\})/;
/** Handlebars, Mustache, AngularJS, and Vue in a page. */
const UNREAD_KINDS = /\{\{[#/>{^]|\s(?:ng-[a-z-]+|v-[a-z]+)=/;

export const mayBeTemplate = (listed: string): boolean => BY_ID.has(listed) || UNDECIDED.has(listed);

const BY_PATH = [...BY_ID, ...UNDECIDED];
/** Every call asks about every path, and few are templates. */
const ANY_PATH = new RegExp(BY_PATH.map(([, { paths }]) => paths.source).join("|"));

/** The language of a path that is, or may be, a template. */
export function templateLanguageOf(path: string): string | undefined {
  const lower = path.toLowerCase();
  return ANY_PATH.test(lower) ? BY_PATH.find(([, { paths }]) => paths.test(lower))?.[0] : undefined;
}

/** The language that a text is read as, given the one that its path has. */
export function decideLanguage(listed: string, text: string): string {
  const undecided = UNDECIDED.get(listed);
  if (!undecided) return listed;
  const marked = undecided.candidates.find(({ marks }) => marks!.test(text));
  const hasValues = !marked && VALUE.test(text) && !UNREAD_KINDS.test(text);
  return (hasValues ? undecided.withValues : marked)?.id ?? undecided.plain;
}
