import { type Call, type Definition, type Mark, refers, stringsOf, type Term } from "../../conventions/convention.ts";
import { declaredSpace, folderOf, type Place, type Space } from "../../conventions/space.ts";
import { messageIn } from "../i18n/names.ts";

const IN_APPLICATION = /^(?<root>(?:.*\/)?)app\/(?<part>\w+)\/(?<rest>.*)$/;

/** The folder of all views, and the folder in it that a controller, a mailer or a view takes its own from. */
function viewsOf(from: string): { views: string; own: string | undefined; isView: boolean } {
  const { root = "", part, rest = "" } = IN_APPLICATION.exec(from)?.groups ?? {};
  const isView = part === "views";
  const owned = part === "controllers" || part === "mailers" ? rest.replace(/(?:_controller)?\.rb$/, "") : undefined;
  return { views: `${root}app/views`, own: isView ? folderOf(rest) : owned, isView };
}

/** The methods that `helper_method` hands to views. */
export const helper: Space = declaredSpace("rails-helper");

/** The files of the class that renders a view. Any controller may render a partial, so only what all have counts there. */
export function renderersOf(view: string): string[] {
  const { views, own = "", isView } = viewsOf(view);
  if (!isView) return [];
  const app = folderOf(views);
  if (/mailer(?:\/|$)/.test(own)) return [`${app}/mailers/${own}.rb`];
  const names = /\/_[^/]*$/.test(view) ? ["application"] : [own, "application"];
  return names.map((name) => `${app}/controllers/${name}_controller.rb`);
}

function formatsOf(views: string, path: string, mark = ""): Place {
  const whole = `${views}/${path.replace(/^\//, "")}`;
  return { is: "formats", folder: folderOf(whole), stem: mark + whole.slice(whole.lastIndexOf("/") + 1).split(".")[0] };
}

function placesOf(name: string, from: string, mark: string): Place[] {
  const { views, own } = viewsOf(from);
  if (name.includes("/")) return [formatsOf(views, name, mark)];
  return own === undefined ? [] : [own, "application"].map((folder) => formatsOf(views, `${folder}/${name}`, mark));
}

// A parent controller or an engine may have a view of the same name, which a removal uncovers.
const viewSpace = (id: string, places: Space["places"]): Space => ({
  id,
  runs: true,
  merges: true,
  breaks: "renamed",
  places,
});

export const template: Space = viewSpace("rails-template", (name, from) => placesOf(name, from, ""));
export const partial: Space = viewSpace("rails-partial", (name, from) => placesOf(name, from, "_"));
/** A bare argument of `render` is a template in a controller, and a partial anywhere else. */
export const rendered: Space = viewSpace("rails-rendered", (name, from) =>
  placesOf(name, from, /app\/(?:controllers|mailers)\//.test(from) ? "" : "_"),
);
export const layout: Space = viewSpace("rails-layout", (name, from) => {
  const { views, isView } = viewsOf(from);
  return isView ? placesOf(name, from, "_") : [formatsOf(views, `layouts/${name.replace(/^layouts\//, "")}`)];
});
export const action: Space = viewSpace("rails-action", (name, from) => placesOf(name, from, "").slice(0, 1));

export const key: Space = {
  id: "rails-translation",
  merges: true,
  breaks: "lost",
  isComplete: true,
  supplied: /^(?:active\w+|errors|date|datetime|time|number|support|helpers|devise|flashes|views\.pagination|avo)\.|#/,
  places(name, from) {
    // `.title` in a view is below the view's path, and `show#.title` in an action below the controller's.
    const [, method, lazy] = /^(?:(\w+)#)?(\..*)$/.exec(name) ?? [];
    const { own, isView } = viewsOf(from);
    const last = isView ? from.slice(from.lastIndexOf("/") + 1).replace(/^_|\..*$/g, "") : method;
    if (lazy !== undefined && (own === undefined || last === undefined)) return [];
    return [messageIn(/\.ya?ml$/, lazy === undefined ? name : `${own}/${last}${lazy}`.replaceAll("/", "."))];
  },
};

const OPTIONS = { partial, template, action: template, layout, spacer_template: partial };

export function rendering({ arguments: [first], options }: Call): Mark[] {
  const named = (space: Space, term: Term | undefined): Mark[] => (term?.text ? [refers(space, term.text, term)] : []);
  return [
    ...named(rendered, first),
    ...Object.entries(OPTIONS).flatMap(([option, space]) => named(space, options.get(option))),
  ];
}

/** An action that says nothing else shows the template of its name. */
export const implicitTemplate = ({ kind, name, parent, symbol, line }: Definition): Mark[] =>
  kind === "method" && /(?:Controller|Mailer)$/.test(parent?.name ?? "")
    ? [refers(action, name, { line }, { symbol, implied: true, optional: true })]
    : [];

export function translating({ arguments: [first], options, within }: Call): Mark[] {
  const scope = options.get("scope");
  const parts = stringsOf(scope).map(({ text }) => text);
  if (!first?.text || (scope && parts.length !== Math.max(1, scope.items.length))) return [];
  const name = first.text.startsWith(".") && within ? `${within}#${first.text}` : [...parts, first.text].join(".");
  return [refers(key, name, first, { optional: options.has("default") })];
}
