import type { Ref } from "@fovea/graph/linking";
import { Op } from "@fovea/model";
import { type BlockStyle, type Framework, verbOfName } from "@fovea/rules";
import { type Handler, HOLE } from "../notes.ts";
import { Controllers, partsOfName } from "./controllers.ts";
import type { Call, Reader } from "./reader.ts";
import { below } from "./routers.ts";
import type { Scopes } from "./scopes.ts";
import { type At, calleeOf, firstOf, isCall, itemsOf, nameOf, opOf, positionalOf, receiverOf } from "./terms.ts";
import { textsOf, verbsOf } from "./texts.ts";

/** What the blocks around a route say of it. */
interface Context {
  readonly prefix: string;
  /** The prefix without the resources around it. */
  readonly groups: string;
  /** The members of a nested resource are below `groups` alone. */
  readonly isShallow?: boolean;
  readonly modules: readonly string[];
  readonly controller?: readonly string[] | undefined;
  /** Inside a resource, the prefix of its routes that are about no one member. */
  readonly collection?: string;
  /** In a block for a resource's member or collection. */
  readonly isInResourceScope?: boolean;
  /** The action of every route that names none. */
  readonly action?: string | undefined;
}

/** Reads routes that are written in nested blocks. */
export class BlockReader {
  readonly #reader: Reader;
  readonly #framework: Framework;
  readonly #style: BlockStyle;
  readonly #scopes: Scopes;
  readonly #controllers: Controllers | undefined;

  constructor(reader: Reader, framework: Framework, scopes: Scopes) {
    this.#reader = reader;
    this.#framework = framework;
    this.#style = framework.blocks!;
    this.#scopes = scopes;
    this.#controllers = framework.controllers ? new Controllers(reader, framework.controllers, this.#style) : undefined;
  }

  read(call: Call): boolean {
    const rule = this.#ruleOf(call);
    if (call.decorated !== undefined || !this.#isOwn(call)) return false;
    if (!rule) return this.#include(call);
    if (rule.does === "group") return true;
    const context = this.#contextOf(call);
    if (rule.does === "resource") return this.#resources(call, context);

    const { terms } = this.#reader;
    // `get "photos" => "photos#index"`
    const [pair] = positionalOf(call).length === 0 && !rule.pathless ? itemsOf(call) : [];
    const target = pair ? firstOf(pair) : terms.argument(call, rule.target);
    const path = pair ? nameOf(pair) : this.#text(call, rule.path);
    const isBlock = target !== undefined && opOf(terms.of(target)) === Op.function;
    if ((path === undefined && !rule.pathless) || (!this.#controllers && !isBlock)) return false;
    const named = terms.argument(call, rule.verb);
    const verbs = named ? verbsOf(terms, named) : [verbOfName(call.name) ?? rule.otherwise ?? "ANY"];
    const scope = this.#style.scopeOption && this.#text(call, [this.#style.scopeOption]);
    const prefix = this.#style.scopes?.[scope ?? ""] === "collection" ? (context.collection ?? "") : context.prefix;
    const handler = isBlock
      ? this.#reader.handlerOf(target)
      : rule.target && this.#action(call, target, path ?? "", context);
    // `member { delete :destroy }` is the resource's own route.
    const isStandard =
      context.isInResourceScope &&
      this.#framework.actions?.some(
        ([name, verb, tail]) => name === path && verb === verbs[0] && /^(?::id)?$/.test(tail),
      );
    const whole = below(prefix, isStandard ? "" : (path ?? ""));
    for (const verb of verbs.length > 0 ? verbs : ["ANY"]) this.#note(call, verb, whole, handler);
    return true;
  }

  #ruleOf(call: At) {
    const name = nameOf(calleeOf(call));
    return this.#framework.rules.find(({ names }) => names.split(" ").includes(name));
  }

  /** It has no receiver, or its chain starts at the router. */
  #isOwn(call: At): boolean {
    let root = receiverOf(call);
    while (root && isCall(root)) root = receiverOf(root);
    return root === undefined ? !this.#style.needsRouter : /^\$?router?$/i.test(nameOf(root));
  }

  #text(call: At, slots: readonly (string | number)[] | undefined): string | undefined {
    const { terms } = this.#reader;
    const argument = terms.argument(call, slots);
    const isText = argument && ![Op.function, Op.list, Op.object].includes(opOf(terms.of(argument)) as never);
    return isText ? textsOf(terms, argument)[0] : undefined;
  }

  #contextOf(call: At): Context {
    const [files, prefix = ""] = this.#framework.filePrefix ?? [];
    const chainOf = (step: At | undefined): At[] => (step && isCall(step) ? [step, ...chainOf(receiverOf(step))] : []);
    const steps = [receiverOf(call), ...this.#scopes.around(call)].flatMap(chainOf);
    const start = files?.test(call.unit.path) ? prefix : "";
    return steps.reduceRight<Context>((context, step) => this.#inside(context, step), {
      prefix: start,
      groups: start,
      modules: [],
    });
  }

  #inside(context: Context, call: At): Context {
    const { terms } = this.#reader;
    const [scope, rule] = [this.#style.scopes?.[nameOf(calleeOf(call))], this.#ruleOf(call)];
    if (scope === "collection")
      return { ...context, prefix: context.collection ?? context.prefix, isInResourceScope: true };
    if (scope === "member") return { ...context, isInResourceScope: true };
    if (scope === "shallow") return { ...context, isShallow: true };
    if (scope === "reused") return { ...context, prefix: HOLE };
    if (scope === "controller") return { ...context, controller: partsOfName(positionalOf(call)[0]) };
    if (rule?.does !== "group" && rule?.does !== "resource") return context;
    const path = this.#text(call, rule.path) ?? "";
    const target = partsOfName(terms.argument(call, rule.target));
    if (rule.does === "resource") return this.#inResource(context, call, path, target);
    const controller = terms.argument(call, ["controller"]);
    return {
      ...context,
      ...(controller && { controller: partsOfName(controller) }),
      action: this.#text(call, ["action"]) ?? context.action,
      prefix: below(context.prefix, path),
      groups: below(context.groups, path),
      modules: [...context.modules, ...target],
    };
  }

  #inResource(context: Context, call: At, path: string, controller: readonly string[]): Context {
    const names = this.#style.nesting ? path.split(this.#style.nesting) : [path];
    const collection = below(context.prefix, names.join("/:id/"));
    const [shallow] = this.#option(call, "shallow");
    const isShallow = shallow ? opOf(shallow) !== Op.false : !!context.isShallow;
    const member = `${isShallow ? below(context.groups, names.at(-1)!) : collection}/:id`;
    const modules = [...context.modules, ...partsOfName(this.#reader.terms.argument(call, ["module"]))];
    const prefix = this.#isSingular(call) ? collection : member;
    return { ...context, prefix, collection, controller, modules, isShallow, isInResourceScope: false };
  }

  #isSingular(call: At): boolean {
    const { singular } = this.#style;
    if (!singular) return false;
    return "call" in singular
      ? nameOf(calleeOf(call)) === singular.call
      : !!this.#reader.terms.argument(call, [singular.option]);
  }

  /** A keyword's value, or the arguments of a method which follows the call: `->only(…)`. Without any, the method itself. */
  #option(call: At, name: string): At[] {
    const reader = this.#reader;
    const value = reader.terms.argument(call, [name]);
    for (let next = reader.next(call); next && !value; next = reader.next(next))
      if (next.name === name) return positionalOf(next).length > 0 ? positionalOf(next) : [next];
    return value ? [value] : [];
  }

  #resources(call: Call, context: Context): true {
    this.#resource(call, this.#inside(context, call));
    // `resources :photos, :books`
    for (const other of this.#style.listsResources ? positionalOf(call).slice(1) : [])
      if (opOf(other) === Op.string)
        this.#resource(
          call,
          this.#inResource(context, call, textsOf(this.#reader.terms, other)[0]!, partsOfName(other)),
        );
    return true;
  }

  #resource(call: Call, { prefix: member, collection = "", controller = [], modules }: Context): void {
    const { terms } = this.#reader;
    const [only, except] = ["only", "except"].map((name) => {
      const list = this.#option(call, name);
      return list.length > 0 ? list.flatMap((one) => textsOf(terms, one)) : undefined;
    });
    const type = terms.argument(call, this.#ruleOf(call)!.target);
    for (const [action, verb, tail] of this.#framework.actions ?? []) {
      const isForm = /[a-z]{3}$/.test(tail);
      const isLeftOut =
        (only && !only.includes(action)) ||
        except?.includes(action) ||
        (this.#isSingular(call) && action === "index") ||
        (isForm && call.name === this.#style.formless);
      const path = tail.startsWith(":id") ? member + tail.slice(":id".length) : below(collection, tail);
      if (isLeftOut) continue;
      const controllers = this.#controllers;
      this.#note(
        call,
        verb,
        path,
        controllers?.named(type, action) ?? controllers?.find([...modules, ...controller], action),
      );
    }
  }

  /** `"users#show"`, `"UserController@show"`, `[UserController::class, "show"]`, `UserController, :show`, or what the path implies. */
  #action(call: Call, target: At | undefined, path: string, context: Context): Handler | undefined {
    const { modules, controller } = context;
    const find = (name: readonly string[], action: string | undefined) =>
      this.#controllers?.find([...modules, ...name], action);
    const findClass = (type: At | undefined, action: string | undefined) =>
      this.#controllers?.named(type, action) ?? find(partsOfName(type), action);
    const text = target && opOf(target) !== Op.list ? textsOf(this.#reader.terms, target)[0]! : "";
    const [, named, action] = /^(.+)[#@](\w+)$/.exec(text) ?? [];
    if (named?.startsWith("/")) return this.#controllers?.find(named.slice(1).split("/"), action);
    if (named) return find(named.split(/[/\\]+/), action);
    if (target && opOf(target) === Op.list) return findClass(itemsOf(target)[0], partsOfName(itemsOf(target)[1])[0]);
    if (target && !/^\w+$/.test(text)) return findClass(target, this.#text(call, [2]));
    const segments = path.split("/").filter(Boolean);
    const given = partsOfName(this.#reader.terms.argument(call, ["controller"]));
    return find(
      given.length > 0 ? given : (controller ?? segments.slice(0, -1)),
      text || (this.#text(call, ["action"]) ?? context.action ?? segments.at(-1)?.replaceAll("-", "_")),
    );
  }

  /** A function that extends the router's type adds its routes wherever it is called. */
  #include(call: Call): boolean {
    const reader = this.#reader;
    const { ref } = reader.terms.of(calleeOf(call));
    const isRouting = ref ? this.#extendsRouter(ref) : this.#scopes.around(call).length > 0 && /rout/i.test(call.name);
    if (isRouting && this.#style.extended)
      reader.link({ child: `#${call.name}`, parent: this.#routerOf(call), prefix: this.#contextOf(call).prefix });
    return false;
  }

  #extendsRouter({ unit, symbol }: Ref): boolean {
    const owner = unit.symbolAt(symbol)?.owner;
    return !!owner && !!this.#style.extended?.includes(nameOf(firstOf({ unit, expr: owner })));
  }

  #routerOf({ unit, expr }: At): string {
    const symbol = unit.expressions.owner(expr);
    return this.#extendsRouter({ unit, symbol }) ? `#${unit.symbols[symbol]!.name}` : "";
  }

  #note(call: Call, verb: string, path: string, handler: Handler | undefined): void {
    const placed = this.#reader.placed(call, this.#framework.id);
    this.#reader.notes.routes.push({ ...placed, ...handler, kind: "route", router: this.#routerOf(call), verb, path });
  }
}
