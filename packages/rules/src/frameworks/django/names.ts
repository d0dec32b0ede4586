import {
  argumentOf,
  type Call,
  type Convention,
  declares,
  defines,
  type Definition,
  type Mark,
  referringTo,
  refers,
  type WholeFile,
} from "../../conventions/convention.ts";
import { declaredSpace, folderOf, type Place, type Space, withoutNamespace } from "../../conventions/space.ts";
import { blocksOf } from "./blocks.ts";
import { respelled, reverseName, reverseNames } from "./models.ts";

/** Flask, Jinja and Twig find a template as Django does. */
export const template: Space = {
  id: "template",
  runs: true,
  breaks: "lost",
  isComplete: true,
  supplied:
    /^(?:admin\w*|registration|django\w*|rest_framework|(?:social)?account|allauth|wagtail\w*|security|bootstrap\d?)\/|^@/,
  places(name, from) {
    if (name.startsWith("./")) return [{ is: "file", ending: folderOf(from) + name.slice(1) }];
    const endings = [`templates/${name}`, `jinja2/${name}`, ...(name.includes("/") ? [name] : [])];
    return endings.map((ending) => ({ is: "file", ending }));
  },
};

/** A path from a module to a definition. A model is named by its application alone. */
export const dottedPath: Space = {
  id: "dotted-path",
  breaks: "lost",
  places: (path) =>
    [path, path.replace(/^(\w+)\.(?=[A-Z]\w*$)/, "$1.models.")].map((one) => ({ is: "imported", path: one })),
};

const namespace = declaredSpace("django-namespace");
const viewSet = declaredSpace("django-view-set");
/** The REST framework names an extra action's route after its view set and its method. */
const actionsOf = (name: string): Place[] =>
  Array.from(name.matchAll(/-/g), ({ index }) => ({
    is: "declared",
    space: viewSet.id,
    name: name.slice(0, index),
    family: "python",
    member: name.slice(index + 1).replaceAll("-", "_"),
  }));

const route: Space = {
  id: "django-route",
  declaredAs: withoutNamespace,
  breaks: "lost",
  isComplete: true,
  supplied: /^(?:admin|rest_framework|wagtail\w*):|^(?:log(?:in|out)$|password_|account_|oidc_)|-(?:list|detail|root)$/,
  places(qualified): Place[] {
    const [name = "", scope] = qualified.split(":").reverse();
    const declared = { is: "declared", space: route.id, name } as const;
    if (scope === undefined) return [{ ...declared, scope: "" }, ...actionsOf(name)];
    // Patterns with no `app_name` are put in a namespace where they are included.
    return [
      { ...declared, scope },
      { ...declared, scope: "", given: { space: namespace.id, name: scope } },
      ...actionsOf(name),
    ];
  },
};

const SETTINGS_VARIABLE = "DJANGO_SETTINGS_MODULE";
const settingsModule = declaredSpace("django-settings-module");
// Django and its applications have defaults, so a lost setting may still be there.
const setting: Space = {
  id: "django-setting",
  merges: true,
  places: (name) => [
    {
      is: "global",
      name,
      files: /(?:^|\/)(?:\w*settings\w*|settings\/\w+)\.py$/,
      root: { space: settingsModule.id, name: SETTINGS_VARIABLE },
    },
  ],
};

const tag = declaredSpace("django-tag", { runs: true, breaks: "renamed" });
const filter = declaredSpace("django-filter", { runs: true, breaks: "renamed" });
const tagLibrary: Space = {
  id: "django-tag-library",
  breaks: "renamed",
  places: (name) => [{ is: "file", ending: `templatetags/${name}.py` }],
};

function routeNames({ text, blocks }: WholeFile): Mark[] {
  const scope = /^app_name ?= ?["']([\w-]+)["']/m.exec(text)?.[1] ?? "";
  const namesOf = (call: Call): Mark[] => {
    const name = /^(?:re_)?path$|^url$/.test(call.name) ? call.options.get("name") : undefined;
    if (name) return [defines(route, name.text, name, { scope })];
    const base = call.name === "register" && /router$/i.test(call.on) ? argumentOf(call, "basename", 2) : undefined;
    if (!base?.text) return [];
    const routes = ["list", "detail"].map((view) => defines(route, `${base.text}-${view}`, base, { scope }));
    return [...routes, declares(viewSet, base.text, base, { holder: argumentOf(call, "viewset", 1)?.expr })];
  };
  return blocks().flatMap(namesOf);
}

function included(call: Call): Mark[] {
  const [first] = call.arguments;
  const names = [call.options.get("namespace"), first?.items.length === 2 ? first.items[1] : undefined];
  const module = first?.items[0] ?? first;
  return [
    ...names.flatMap((name) => (name?.text ? [declares(namespace, name.text, name)] : [])),
    ...(module?.text ? [refers(dottedPath, module.text, module)] : []),
  ];
}

function chosenSettings({ arguments: [variable, module] }: Call): Mark[] {
  if (variable?.text !== SETTINGS_VARIABLE || !module?.text) return [];
  return [
    declares(settingsModule, SETTINGS_VARIABLE, module, { subject: module.expr }),
    refers(dottedPath, module.text, module),
  ];
}

function readSetting({ arguments: [holder, name] }: Call): Mark[] {
  return holder?.name === "settings" && name?.text ? [refers(setting, name.text, name, { optional: true })] : [];
}

const REGISTERED: ReadonlyMap<string, Space> = new Map([
  ["filter", filter],
  ["tag", tag],
  ["simple_tag", tag],
  ["simple_block_tag", tag],
  ["inclusion_tag", tag],
]);

function decorated({ decorators, name, symbol, line }: Definition): Mark[] {
  return decorators.flatMap((call) => {
    const space = call.on.endsWith("register") ? REGISTERED.get(call.name) : undefined;
    const given = call.name === "inclusion_tag" ? call.options.get("name") : argumentOf(call, "name", 0);
    return space ? [declares(space, given?.text ?? name, { line }, { symbol })] : [];
  });
}

/** `register.filter("name", function)` and `register.filter(function)`. */
function registered(call: Call): Mark[] {
  const holder = call.arguments.find(({ text }) => text === undefined);
  const name = argumentOf(call, "name", 0)?.text ?? holder?.name;
  return holder && name ? [declares(REGISTERED.get(call.name)!, name, call, { holder: holder.expr })] : [];
}

/** `redirect` also takes a URL. */
const redirected = ({ arguments: [to] }: Call): Mark[] =>
  to?.text && /^[\w.:-]+$/.test(to.text) ? [refers(route, to.text, to)] : [];

const DOTTED = /^[a-z_]\w*(?:\.\w+)+$/;
const BUILT_IN_TAGS =
  "end\\w+|autoescape|block|blocktrans(?:late)?|comment|csrf_token|cycle|elif|else|empty|extends|filter|for|from|if|import|include|load|macro|set|spaceless|static|trans(?:late)?|url|verbatim|with";
const IN_TAG = /\{%[^{}%\n]{0,500}%\}|\{\{[^{}\n]{0,500}\}\}/g;

export const spaces: Readonly<Record<string, Space>> = {
  template,
  dottedPath,
  namespace,
  viewSet,
  route,
  settingsModule,
  setting,
  tag,
  filter,
  tagLibrary,
  reverseName,
};

export const conventions: readonly Convention[] = [
  {
    languages: ["python"],
    needs: /\b(?:django|rest_framework|template_name|DJANGO_SETTINGS_MODULE)\b/,
    calls: [
      {
        names: "render TemplateResponse",
        on: /^django\./,
        marks: referringTo(template, "template_name", "template", 1),
      },
      { names: "render_to_string get_template select_template", on: /^django\./, marks: referringTo(template, 0) },
      { names: "inclusion_tag", marks: referringTo(template, 0) },
      { names: "assertTemplateUsed", marks: referringTo(template, 1) },
      { names: "reverse reverse_lazy", on: /^(?:django|rest_framework)\./, marks: referringTo(route, "viewname", 0) },
      { names: "redirect resolve_url", on: /^django\./, marks: redirected },
      { names: "include", on: /^django\./, marks: included },
      { names: "import_string", marks: referringTo(dottedPath, 0) },
      { names: "setdefault", marks: chosenSettings },
      { names: "getattr hasattr", on: /^$/, marks: readSetting },
      {
        names: "override_settings",
        marks: ({ options }) => [...options].map(([name, value]) => refers(setting, name, value, { optional: true })),
      },
      { names: "ForeignKey OneToOneField ManyToManyField", marks: reverseNames },
      { names: "filter tag simple_tag", on: /register$/, marks: registered },
    ],
    names: [{ pattern: /^[A-Z][A-Z\d_]+$/, on: /^django\.conf\.settings$/, space: setting }],
    strings: [
      { givenTo: /^(?:\w+_)?template(?:_name)?$/, pattern: /\.\w+$/, space: template },
      { givenTo: /^(?:pattern|view)_name$/, space: route },
      // A view may hand its template to a function of its own.
      { givenTo: /^\(\)$/, pattern: /^[\w-]+\/[\w/-]+\.html$/, space: template, optional: true },
    ],
    definitions: decorated,
    respelled,
  },
  { languages: ["python"], needs: /\bdjango\.(?:conf\.)?urls\b|\brest_framework\b/, whole: routeNames },
  {
    languages: ["python"],
    needs: /^(?:INSTALLED_APPS|MIDDLEWARE|ROOT_URLCONF|TEMPLATES|REST_FRAMEWORK|AUTH[A-Z_]+|WSGI_APPLICATION)\b/m,
    strings: [
      { givenTo: /^LOG(?:IN|OUT)_(?:REDIRECT_)?URL$/, pattern: /^[\w.:-]+$/, space: route },
      { givenTo: /^(?:[A-Z][A-Z\d_]*|context_processors|builtins|class|)$/, pattern: DOTTED, space: dottedPath },
    ],
    // What is added to a list is no value of any definition.
    patterns: [
      {
        space: dottedPath,
        within: /^ *[A-Z_]+ ?\+= ?[[(][^\])]{0,5000}/gm,
        pattern: /["'](?<name>[a-z_]\w*(?:\.\w+)+)["']/g,
      },
    ],
  },
  {
    languages: ["jinja", "html", "template"],
    needs: /\{[%{]/,
    comments: /\{#.*?(?:#\}|$)|\{%-? ?(comment|verbatim|raw)\b[^]*?(?:\{%-? ?end\1|$(?![^]))/gm,
    slots: blocksOf,
    patterns: [
      {
        space: template,
        pattern:
          /\{%[-+]?\s*(?:extends|include|import|from|embed)\s+["'](?<name>[\w@./-]+)["'](?!\s*(?:[|~+]|ignore))/g,
      },
      { space: route, pattern: /\{%\s*url\s+["'](?<name>[\w.:-]+)["'](?![^%\n]{0,200} as \w)/g },
      { space: route, pattern: /\{%\s*url\s+["'](?<name>[\w.:-]+)["'](?=[^%\n]{0,200} as \w)/g, optional: true },
      {
        space: tagLibrary,
        within: /\{%\s*load\s[\w ]{1,300}%\}/g,
        pattern: /(?<!%\s*)\b(?<name>\w+)\b(?![\w ]* from )/g,
      },
      { space: tag, pattern: new RegExp(String.raw`\{%\s*(?!(?:${BUILT_IN_TAGS})\b)(?<name>\w+)`, "g") },
      { space: filter, within: IN_TAG, pattern: /(?<!\|)\| ?(?<name>[a-z_]\w*)/g },
    ],
  },
];
