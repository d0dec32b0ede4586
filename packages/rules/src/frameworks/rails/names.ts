import {
  type Call,
  type Convention,
  declares,
  defines,
  type Mark,
  referringTo,
  refers,
  stringsOf,
  type Term,
} from "../../conventions/convention.ts";
import { slotsBy } from "../../conventions/slots.ts";
import { declaredSpace, type Space } from "../../conventions/space.ts";
import { camelCase, singular } from "./inflection.ts";
import { route, routeNames } from "./route-names.ts";
import {
  action,
  helper,
  implicitTemplate,
  key,
  layout,
  partial,
  rendered,
  rendering,
  template,
  translating,
} from "./views.ts";

// A gem's module may have a method of the same name, which a removal uncovers.
const method: Space = { id: "rails-method", breaks: "renamed", places: (name) => [{ is: "member", name }] };
/** `DigestJob#perform` is a method of the instances of the class that a call is made on. */
const job: Space = {
  id: "rails-job",
  runs: true,
  breaks: "renamed",
  places: (name) => [{ is: "member", name: name.slice(name.indexOf("#") + 1) }],
};
const association = declaredSpace("rails-association");
const model: Space = {
  id: "rails-model",
  breaks: "renamed",
  places: (name) => [
    {
      is: "type",
      family: "ruby",
      path: name.replaceAll("::", ".").replace(/^\./, ""),
      relative: !name.startsWith("::"),
    },
  ],
};

const around = (events: string, ...times: string[]): string =>
  times.flatMap((time) => events.split(" ").map((event) => `${time}_${event}`)).join(" ");
const CALLBACKS = [
  around("action", "before", "after", "around", "prepend_before", "prepend_after", "prepend_around", "append_before"),
  around("action", "skip_before", "skip_after", "skip_around"),
  around("validation save create update destroy perform enqueue deliver", "before", "after", "around"),
  around("commit rollback initialize find touch create_commit update_commit destroy_commit save_commit", "after"),
  "validate",
].join(" ");

/** The methods that some options name. A condition may also be a column, and an action only a template. */
const optionalMethods = ({ options }: Call, ...names: string[]): Mark[] =>
  names
    .flatMap((name) => stringsOf(options.get(name)))
    .map((term) => refers(method, term.text, term, { optional: true }));

const callbacks = (call: Call): Mark[] => [
  ...call.arguments.flatMap(stringsOf).map((term) => refers(method, term.text, term)),
  ...optionalMethods(call, "if", "unless", "only", "except"),
];

const exposed = (call: Call): Mark[] => [
  ...callbacks(call),
  ...call.arguments.flatMap(stringsOf).map((term) => declares(helper, term.text, term)),
];

function associated(call: Call): Mark[] {
  const { options } = call;
  const [first] = call.arguments;
  if (!first?.text) return [];
  const isMany = call.name.endsWith("many");
  // The class is then that of another association, or any.
  const isOpen = options.has("through") || options.has("polymorphic");
  const given = options.get("class_name");
  const usual = isOpen ? undefined : camelCase(isMany ? singular(first.text) : first.text);
  const name = given ? given.text : usual;
  // A collection is no plain list: it also has the methods of its class.
  const type = isMany ? undefined : name?.replace(/^::/, "").replaceAll("::", ".");
  return [
    defines(association, first.text, first, { defines: { kind: "field", type } }),
    ...optionalMethods(call, "through"),
    ...(name ? [refers(model, name, given ?? first)] : []),
  ];
}

/** A method that a macro writes. It is a field, as an association is, since it is named on rows and on the class. */
const generated = (name: Pick<Term, "text" | "line"> | undefined): Mark[] =>
  name?.text ? [defines(association, name.text, name, { defines: { kind: "field" } })] : [];

const hasAffix = ({ options }: Call): boolean => [...options.keys()].some((key) => /^_?(?:pre|suf)fix$/.test(key));

/** Each value of an enum is a scope, and with `?` or `!` a method of a row. */
function enumerated(call: Call): Mark[] {
  const [name, given] = call.arguments;
  // `enum :status, { … }`, `enum :status, live: 1`, and the older `enum status: { … }`.
  const lists = given ? [given] : name ? [{ items: [], options: call.options }] : [...call.options.values()];
  return (hasAffix(call) ? [] : lists)
    .flatMap(({ items, options }) => [...items, ...Array.from(options, ([text, { line }]) => ({ text, line }))])
    .filter(({ text = "" }) => given || !/^_?(?:default|scopes|validate|instance_methods)$/.test(text))
    .flatMap(generated);
}

const delegated = (call: Call): Mark[] => [
  ...optionalMethods(call, "to"),
  ...(hasAffix(call) ? [] : call.arguments.flatMap(generated)),
];

/** After one of these, a chain is no longer a query of the class that it starts from. */
const LEAVES_QUERY = /^(?:first|last|take|sole|find\w*|new|build|create)!?$/;

/** `includes(:comments)` names the model's associations. */
function preloaded(call: Call): Mark[] {
  for (let earlier = call.after; earlier; earlier = earlier.after) if (LEAVES_QUERY.test(earlier.name)) return [];
  const { receiver } = call;
  if (receiver && !/^[A-Z]/.test(receiver.name)) return [];
  const names = [
    ...call.arguments.flatMap(stringsOf),
    ...Array.from(call.options, ([text, { line }]) => ({ text, line })),
  ];
  return names
    .filter(({ text }) => /^\w+$/.test(text))
    .map((one) => refers(method, one.text, one, { subject: receiver?.expr, optional: true }));
}

const queued = (name: string, { receiver, line }: Call): Mark[] =>
  receiver?.name ? [refers(job, `${receiver.name}#${name}`, { line }, { subject: receiver.expr })] : [];

export const spaces: Readonly<Record<string, Space>> = {
  method,
  job,
  helper,
  association,
  model,
  route,
  template,
  partial,
  rendered,
  layout,
  action,
  key,
};

const PATH = String.raw`["'](?<name>[\w/.-]+)["']`;

export const conventions: readonly Convention[] = [
  {
    languages: ["ruby"],
    calls: [
      { names: CALLBACKS, on: /^$/, marks: callbacks },
      { names: "helper_method", on: /^$/, marks: exposed },
      { names: "validates", on: /^$/, marks: (call) => optionalMethods(call, "if", "unless") },
      { names: "rescue_from", on: /^$/, marks: referringTo(method, "with") },
      { names: "delegate", on: /^$/, marks: delegated },
      { names: "enum", on: /^$/, marks: enumerated },
      { names: "belongs_to has_one has_many has_and_belongs_to_many", on: /^$/, marks: associated },
      {
        names: "scope has_one_attached has_many_attached has_rich_text alias_attribute",
        on: /^$/,
        // A scope of routes stands in no class.
        marks: ({ within, arguments: [first] }) => (/^[A-Z]/.test(within) ? generated(first) : []),
      },
      { names: "includes preload eager_load joins left_joins left_outer_joins", marks: preloaded },
      { names: "render render_to_string", marks: rendering },
      { names: "layout", on: /^$/, marks: referringTo(layout, 0) },
      { names: "t t! translate", on: /^$|^I18n$|helpers$/, marks: translating },
      {
        names: "perform_later perform_now enqueue perform_async perform_in perform_at perform_inline perform_bulk",
        marks: (call) => queued("perform", call),
      },
      { names: "deliver_later deliver_now", marks: ({ after }) => (after ? queued(after.name, after) : []) },
    ],
    names: [{ pattern: /^[a-z]\w*_(?:path|url)$/, on: /^$|(?:helpers|view_context|main_app|routes)$/, space: route }],
    definitions: implicitTemplate,
    isReachedUnnamed: ({ name, kind }, path) =>
      /^perform$|_path$/.test(name) || (kind === "class" && path.includes("models/")),
  },
  {
    languages: ["ruby"],
    // A file that another draws has its routes at its top.
    needs:
      /\broutes\.(?:draw|append|prepend)\b|^(?:resources?|namespace|scope|get|post) +[:'"].*(?:\bto:|=>|\bonly:)|^resources :/m,
    whole: (file) => routeNames(file.blocks()),
  },
  {
    languages: ["ruby", "haml", "slim"],
    needs: /\byield[ (]:|\bcontent_for|\bprovide\b/,
    comments: /<%#[^]*?(?:%>|$(?![^]))|^[ \t]*-?#(?![\w{]).*/gm,
    // With no content of its own, `content_for` reads what others gave.
    slots: slotsBy(
      /\b(?:yield|content_for\??)[ (]:(?<name>\w+)\b(?!\)? {0,3}(?:,|do\b|\{))/g,
      /\b(?:content_for|provide)[ (]:(?<name>\w+)\b(?=\)? {0,3}(?:,|do\b|\{))/g,
    ),
  },
  {
    languages: ["haml", "slim"],
    comments: /^[ \t]*(?:-#|\/).*/gm,
    patterns: [
      { space: partial, pattern: new RegExp(String.raw`\brender[ (](?:partial: ?)?${PATH}`, "g") },
      { space: key, pattern: /(?<![\w.])t[ (]["'](?<name>[\w.]+)["'](?![^\n]{0,200}\b(?:scope|default):)/g },
      { space: route, pattern: /(?<![\w.@:])(?<name>[a-z]\w*_(?:path|url))\b(?!:)/g, optional: true },
    ],
  },
];
