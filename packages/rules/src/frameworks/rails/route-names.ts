// The path helpers that a file of routes gives an application.
import { argumentOf, type Block, type Call, defines, type Mark, stringsOf } from "../../conventions/convention.ts";
import type { Space } from "../../conventions/space.ts";
import { singular } from "./inflection.ts";

const asPath = (name: string): string => name.replace(/_url$/, "_path");

export const route: Space = {
  id: "rails-route",
  merges: true,
  yieldsToCode: true,
  breaks: "lost",
  // Devise and Clearance draw these unless the application does.
  supplied: /(?:session|registration|password|confirmation|unlock|sign_(?:in|out|up))s?_(?:path|url)$/,
  places: (name) => [{ is: "declared", space: route.id, name: asPath(name) }],
  declaredAs: asPath,
};

interface Scope {
  /** What routes here belong to. Directly in `resources` they are nested, and directly in `resource` they are members. */
  readonly level: "top" | "resources" | "resource" | "nested" | "collection" | "member" | "new";
  readonly prefix: readonly string[];
  /** What is left of the prefix in a shallow route. */
  readonly namespaces: readonly string[];
  readonly isShallow: boolean;
  readonly collection: string;
  readonly member: string;
}

const TOP: Scope = { level: "top", prefix: [], namespaces: [], isShallow: false, collection: "", member: "" };
const VERB = /^(?:get|post|put|patch|delete|options|match)$/;
const PLAIN_ACTION = /^(?:index|create|new|show|update|destroy)$/;
const LEVEL = /^(?:collection|member|new)$/;
/** Bounds the work where concerns include each other. */
const MAX_CONCERN_USES = 500;

export function routeNames(blocks: readonly Block[]): Mark[] {
  const reader = new RouteNames();
  reader.read(blocks, TOP);
  return [...reader.marks.values()];
}

function nested(scope: Scope): Scope {
  if (scope.level !== "resources" && scope.level !== "resource") return scope;
  const outer = scope.isShallow && scope.level === "resources" ? scope.namespaces : scope.prefix;
  return { ...scope, level: "nested", prefix: [...outer, scope.member] };
}

function partsOf({ level, prefix, namespaces, isShallow, collection, member }: Scope, action: string): string[] {
  if (level === "collection") return [action, ...prefix, collection];
  if (level === "new") return [action, "new", ...prefix, member];
  if (level === "member") return [action, ...(isShallow && member !== collection ? namespaces : prefix), member];
  return [...prefix, action];
}

class RouteNames {
  /** The first route to take a name keeps it. */
  readonly marks = new Map<string | undefined, Mark>();
  readonly #concerns = new Map<string, readonly Block[]>();
  #concernUses = 0;

  read(blocks: readonly Block[], scope: Scope): void {
    for (const block of blocks) {
      const { name, inner } = block;
      if (block.on !== "") this.read(inner, scope);
      else if (name === "resources" || name === "resource") this.#resources(block, nested(scope));
      else if (name === "namespace") this.#group(block, nested(scope), "as", 0);
      else if (name === "scope") this.#group(block, scope, "as");
      else if (name === "shallow") this.read(inner, { ...scope, isShallow: true });
      else if (LEVEL.test(name)) this.read(inner, { ...scope, level: name as Scope["level"] });
      else if (name === "concern") this.#concerns.set(block.arguments[0]?.text ?? "", inner);
      else if (name === "concerns") this.#mixIn(block.arguments, scope);
      else if (name === "root") this.#add([...scope.prefix, block.options.get("as")?.text ?? "root"], block);
      else if (name === "direct") this.#add([block.arguments[0]?.text], block);
      else if (name === "mount" && block.options.has("as"))
        this.#add([...scope.prefix, block.options.get("as")!.text], block);
      else if (VERB.test(name)) this.#route(block, scope);
      // A file that is drawn inside a scope has names that it cannot know.
      else if (name === "draw" && scope.prefix.length > 0) this.#add([undefined], block);
      else this.read(inner, scope);
    }
  }

  #group(block: Block, scope: Scope, ...keys: (string | number)[]): void {
    const given = argumentOf(block, ...keys);
    if (given && given.text === undefined && !given.isPrimitive) return this.#add([undefined], block);
    const added = given?.text ?? "";
    const isShallow = scope.isShallow || block.options.has("shallow");
    this.read(block.inner, {
      ...scope,
      isShallow,
      prefix: [...scope.prefix, added],
      namespaces: [...scope.namespaces, added],
    });
  }

  #resources(block: Block, outer: Scope): void {
    const isMany = block.name === "resources";
    const listed = (option: string): string[] => stringsOf(block.options.get(option)).map(({ text }) => text);
    const has = (...actions: string[]): boolean =>
      actions.some(
        (one) => (!block.options.has("only") || listed("only").includes(one)) && !listed("except").includes(one),
      );
    if (block.options.get("only")?.name) this.#add([undefined], block);
    for (const written of block.arguments) {
      const name = (block.options.get("as") ?? written).text;
      if (name === undefined) return this.#add([undefined], block);
      const member = isMany ? singular(name) : name;
      const collection = isMany && member === name ? `${name}_index` : name;
      const isShallow = outer.isShallow || block.options.has("shallow");
      const scope: Scope = { ...outer, level: isMany ? "resources" : "resource", isShallow, member, collection };
      const add = (level: Scope["level"], action = ""): void =>
        this.#add(partsOf({ ...scope, level }, action), written);
      if (has("create") || (isMany && has("index"))) add("collection");
      if (has("new")) add("new");
      if (has("edit")) add("member", "edit");
      if (has("show", "update", "destroy")) add("member");
      this.read(block.inner, scope);
      this.#mixIn([block.options.get("concerns")], scope);
    }
  }

  #mixIn(terms: readonly Parameters<typeof stringsOf>[0][], scope: Scope): void {
    for (const { text } of terms.flatMap(stringsOf))
      if (this.#concernUses++ < MAX_CONCERN_USES) this.read(this.#concerns.get(text) ?? [], scope);
  }

  #route(call: Call, outer: Scope): void {
    const level = call.options.get("on")?.text ?? (outer.level === "resource" ? "member" : "");
    const scope = LEVEL.test(level) ? { ...outer, level: level as Scope["level"] } : nested(outer);
    const given = call.options.get("as");
    if (given)
      return given.isPrimitive
        ? undefined
        : this.#add(given.text === undefined ? [undefined] : partsOf(scope, given.text), given);
    // In `get "a" => "b#c"`, the path is the first key.
    const path = call.arguments[0] ? call.arguments[0].text : [...call.options.keys()][0];
    if (path === undefined) return this.#add([undefined], call);
    if (/^[\w/-]+$/.test(path))
      this.#add(partsOf(scope, LEVEL.test(scope.level) && PLAIN_ACTION.test(path) ? "" : path), call);
  }

  /** A part that is undefined is computed. */
  #add(parts: readonly (string | undefined)[], at: { line: number }): void {
    const words = parts.flatMap((part) => part?.split(/[/-]/).filter(Boolean) ?? []);
    const name = parts.includes(undefined) ? undefined : `${words.join("_")}_path`;
    if (name !== "_path" && !this.marks.has(name)) this.marks.set(name, defines(route, name, at));
  }
}
