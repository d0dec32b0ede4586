import {
  type Call,
  type Convention,
  declares,
  type Definition,
  handles,
  type Mark,
  type Member,
  referringTo,
  refers,
  type Respelling,
  sending,
  type WholeFile,
} from "../../conventions/convention.ts";
import { slotsBy } from "../../conventions/slots.ts";
import { holdingSegment, type Space } from "../../conventions/space.ts";
import { lowerWith } from "../../templates/spelling.ts";
import { messageIn } from "../i18n/names.ts";
import { returnedKey, returnedKeys } from "./config.ts";
import { onModel } from "./eloquent.ts";
import { route, routeNames } from "./route-names.ts";

const view: Space = {
  id: "laravel-view",
  runs: true,
  breaks: "lost",
  isComplete: true,
  supplied: /::/,
  places(name) {
    const path = name.replace(/^([\w-]+)::/, "vendor.$1.").replaceAll(".", "/");
    return [".blade.php", ".php"].map((ending) => ({ is: "file", ending: `views/${path}${ending}` }));
  },
};

const key: Space = {
  id: "laravel-translation",
  // The first part is the file.
  declaredAs: (name) => name.slice(name.indexOf(".") + 1),
  breaks: "lost",
  merges: true,
  // A sentence is shown as it is when no catalogue has it.
  supplied: /^(?:auth|pagination|passwords|validation)\.|::|\s|^[^.]*$/,
  isComplete: true,
  places(name) {
    const [, file, rest = ""] = /^([\w-]+)\.(.+)$/.exec(name) ?? [];
    return [messageIn(/lang\/[\w-]+\.json$/, name), ...(file ? [messageIn(holdingSegment(file), rest)] : [])];
  },
};

/** A job handles itself, and an event has listeners. Both are sent in the same ways. */
const message: Space = {
  id: "laravel-message",
  runs: true,
  merges: true,
  places: () => [
    { is: "member", name: "handle" },
    { is: "handlers", space: message.id, method: "handle" },
    { is: "member", name: "__invoke" },
  ],
};

/** `Job::dispatch()` sends the class that it is called on, and a bus sends its argument. */
function dispatched(call: Call): readonly Mark[] {
  const { receiver, after } = call;
  const isClass =
    receiver && !after && /^(?!(?:Bus|Event|\w*Dispatcher)$)[A-Z]/.test(receiver.name) && !call.on.includes("$");
  return isClass ? [refers(message, receiver.name, call, { subject: receiver.expr })] : sending(message)(call);
}

const LISTENERS_NAMESPACE = /^namespace [\w\\]*\bListeners\b/gm;

/** A listener is found by the type that it takes. */
function listener(method: Definition, file: WholeFile): Mark[] {
  const [event] = method.parameters;
  const isListener = /^(?:handle|__invoke$)/.test(method.name) && file.matchesOf(LISTENERS_NAMESPACE).length > 0;
  return event && isListener ? [event, ...event.items].map((type) => handles(message, type, method)) : [];
}

const CLASS = String.raw`(\w+)::class`;
const LISTENERS = new RegExp(
  String.raw`${CLASS}\s*(?:=>\s*\[[^\]]{0,5000}|,\s*\[?\s*[\w\\]+::class(?=\s*,?\s*\)))`,
  "g",
);
const REGISTRY = /\$listen\s*=\s*\[[^;]*|Event::listen\([^;]*/g;

/** The `$listen` of a provider, and `Event::listen`. */
function registeredListeners({ text, lineAt, nameAt }: WholeFile): Mark[] {
  const entries = [...text.matchAll(REGISTRY)].flatMap(({ 0: registry, index }) =>
    Array.from(registry.matchAll(LISTENERS), (entry) => ({ written: entry[0], start: index + entry.index })),
  );
  return entries.flatMap(({ written, start }) => {
    const [event, ...listeners] = Array.from(written.matchAll(new RegExp(CLASS, "g")), ({ 1: name = "", index }) => {
      const line = lineAt(start + index);
      return { name, line, expr: nameAt(line, name) };
    });
    return listeners.flatMap((one) =>
      one.expr && event!.expr ? [declares(message, event!.name, one, { subject: event!.expr, holder: one.expr })] : [],
    );
  });
}

/** `Route::view` has the path first. */
const viewed = (call: Call): readonly Mark[] => referringTo(view, call.on.endsWith("Route") ? 1 : 0)(call);

/** A Blade component's class `AlertBox` is written `<x-alert-box>`, also after its folders. */
function asTag({ name, kind, signature }: Member): Respelling[] {
  if (kind !== "class" || !/\bextends [\w\\]*Component\b/.test(signature) || !/^\w+$/.test(name)) return [];
  const word = lowerWith("-", name);
  return [{ word, pattern: new RegExp(String.raw`<(?:x-|livewire:)(?:[\w-]+(?:\.|::))*${word}(?![\w.-])`) }];
}

const NAME = String.raw`\(\s*['"](?<name>[\w.:/-]+)['"]\s*[,)]`;

const SLOT = String.raw`\(\s*["'](?<name>[\w.:-]+)["']`;

export const spaces: Readonly<Record<string, Space>> = { view, route, key, message, returnedKey };

export const conventions: readonly Convention[] = [
  {
    languages: ["php"],
    calls: [
      { names: "view markdown assertViewIs", marks: viewed },
      { names: "make", on: /\bView$/, marks: viewed },
      { names: "Content", marks: referringTo(view, "view", "markdown") },
      // A request's `route` gives a parameter.
      { names: "route", on: /^$|\b(?:redirect|Redirect|URL|url)$/, marks: referringTo(route, 0) },
      {
        names: "to_route signedRoute temporarySignedRoute redirectToRoute assertRedirectToRoute",
        marks: referringTo(route, 0),
      },
      { names: "dispatch dispatchSync dispatchNow dispatchIf dispatchUnless dispatchAfterResponse", marks: dispatched },
      { names: "event broadcast dispatch_sync", on: /^$/, marks: sending(message) },
    ],
    definitions: listener,
    isReachedUnnamed: ({ name }) => name === "handle",
    respelled: (member) => [...onModel(member), ...asTag(member)],
  },
  returnedKeys,
  { languages: ["php"], needs: /Route::|\$router->/, whole: (file) => routeNames(file.blocks(), "") },
  { languages: ["php"], needs: /\$listen\b|Event::listen/, whole: registeredListeners },
  {
    languages: ["php"],
    needs: /__\(|trans|[lL]ang/,
    comments: /\{\{--[^]*?(?:--\}\}|$)/g,
    patterns: [
      {
        space: key,
        pattern:
          /(?:(?<![\w>$])(?:__|trans|trans_choice)|@lang|@choice|Lang::get)\(\s*(['"])(?<name>[^'"$\\\n]{1,200})\1\s*[,)]/g,
      },
    ],
  },
  {
    languages: ["php"],
    needs: /@(?:extends|include|each|component|yield|stack|section|push|prepend|hasSection)/,
    comments: /\{\{--[^]*?(?:--\}\}|$)/g,
    slots: slotsBy(
      // A section that ends in `@show` is shown where it stands.
      new RegExp(
        String.raw`@(?:yield|stack|hasSection|section(?=(?:(?!@(?:end)?section|@stop)[^]){0,5000}@show\b)) ?${SLOT}`,
        "g",
      ),
      new RegExp(`@(?:section|push|pushOnce|prepend) ?${SLOT}`, "g"),
    ),
    patterns: [
      { space: view, pattern: new RegExp(`@(?:extends|include|each|component) ?${NAME}`, "g") },
      { space: view, pattern: new RegExp(`@includeIf ?${NAME}`, "g"), optional: true },
    ],
  },
];
