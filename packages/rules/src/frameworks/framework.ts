import type { Spellings } from "./optional-parts.ts";

/** An argument: its position, counted from the end if negative, or a keyword. Keys of an options object are keywords too. */
export type Slot = number | string;

/** What one kind of call, decorator or annotation means. Of several slots, the first that is filled counts. */
export interface RouteRule {
  /**
   * - `serve` registers a handler, and `resource` a handler for each of the framework's `actions`.
   * - `request` asks for a URL.
   * - `group` gives a router whose routes are below `path`, or runs a block of routes there.
   * - `mount` puts the router, plugin or module in `target` below `path`.
   * - `prefix` puts `path` before all routes of its receiver, or of the class that it decorates.
   * - `global` puts `path` before all of the framework's routes in its file's folder.
   * - `convention` gives a pattern that reaches controllers by their names.
   */
  readonly does: "serve" | "resource" | "request" | "group" | "mount" | "prefix" | "global" | "convention";
  /** The called names, separated by spaces. A name such as `get` or `PostMapping` also gives the verb. */
  readonly names: string;
  /** Replaces the framework's `library`. */
  readonly library?: RegExp;
  readonly path?: readonly Slot[];
  readonly verb?: readonly Slot[];
  /** The verb when neither a slot, the path nor the name gives one. Without it, the route takes any verb. */
  readonly otherwise?: string;
  /** The handler, or what is mounted. */
  readonly target?: readonly Slot[];
  /** The routes that a `global` prefix leaves out: paths, or objects with a `path` and a `method`. */
  readonly except?: readonly Slot[];
  /** For a `convention`: the pattern that it has without a `path`, the object of its defaults, and its area. */
  readonly pattern?: string;
  readonly defaults?: readonly Slot[];
  readonly area?: readonly Slot[];
  /** It decorates its handler or class. */
  readonly decorator?: true;
  /** The path may be left out. */
  readonly pathless?: true;
  /** The verbs are named by the calls that make the target, as in `get(list).post(add)`. */
  readonly verbsInTarget?: true;
  /** The target may be another router, which then gets the request's whole path. */
  readonly nests?: true;
  /** The path of a mount replaces the prefix that the mounted router was made with. */
  readonly replaces?: true;
  /** It also applies to a receiver of unknown origin, if the arguments leave little doubt. */
  readonly loose?: true;
  /** Its names are common, so the path must start with a slash and fit a route. */
  readonly rooted?: true;
}

/** One route of a resource. `:id` in its path stands for the member. */
export type Action = readonly [name: string, verb: string, path: string];

/** How routes are written in nested blocks. */
export interface BlockStyle {
  /** A route's chain of calls must start at the router. */
  readonly needsRouter?: true;
  /**
   * Blocks that are no rule's. `collection`: routes about no one member, and `member`: about one. `shallow`: nested members lose their outer
   * resources. `reused`: routes that are served wherever the block is named. `controller`: names theirs.
   */
  readonly scopes?: Readonly<Record<string, "collection" | "member" | "shallow" | "reused" | "controller">>;
  /** The keyword by which one route names such a scope. */
  readonly scopeOption?: string;
  /** What joins nested resources in one name, as in `photos.comments`. */
  readonly nesting?: string;
  /** The call, or the keyword, that makes a resource with one member. */
  readonly singular?: { readonly call: string } | { readonly option: string };
  /** A controller's folders are exactly its modules. */
  readonly modulesAreFolders?: true;
  /** An action needs a method. Elsewhere a template may do. */
  readonly needsMethods?: true;
  /** One call may name several resources. */
  readonly listsResources?: true;
  /** The call that makes a resource without the routes of its forms. */
  readonly formless?: string;
  /** A function that extends one of these types adds its routes wherever it is called. */
  readonly extended?: readonly string[];
}

/** How classes serve the routes of the decorated methods that they have or inherit. */
export interface ControllerClasses {
  /** The decorators that make a class serve. Without them, any class does that is not abstract. */
  readonly marks?: string;
  /** A method that overrides another does not take over its route. */
  readonly overrideDropsRoute?: true;
  /** Matches a method's path that ignores its class's prefix. */
  readonly absolute?: RegExp;
  /** A decorator that extends this class gives the prefix that it passes to its constructor. */
  readonly prefixBase?: string;
  /** Public methods are actions, and their names and their classes' fill the tokens of a path. */
  readonly conventions?: {
    /** Matches a token in a decorator's path. Its group is `controller`, `action` or `area`. */
    readonly token: RegExp;
    /** What those names lose. */
    readonly suffixes: Readonly<Record<"controller" | "action", RegExp>>;
    /** Matches the methods that the framework calls itself. */
    readonly hooks: RegExp;
    /** The decorators that give an action another name, make a method none, and put a class in an area. */
    readonly renamedBy: string;
    readonly hiddenBy: string;
    readonly area: string;
  };
}

/** A server or client library. */
export interface Framework {
  readonly id: string;
  /** As in the language's pack. */
  readonly family: string;
  /**
   * Matches what is called, as a path from its import: `express.Router().get`, `net/http.ServeMux.Handle`. Calls in
   * between that only hand the router on are left out, and a subclass counts as its base.
   */
  readonly library?: RegExp;
  /** In place of `library`, for a language in which names do not say where they come from. */
  readonly files?: RegExp;
  readonly imports?: RegExp;
  /** Matches the routers that serve nothing until they are mounted. */
  readonly parts?: RegExp;
  /** Where a router's constructor takes its prefix, or a client's its base URL. */
  readonly base?: readonly Slot[];
  /** Methods and fields that hand on their router. The names of the rules do so too. */
  readonly chained?: string;
  /** A method that follows a route to give its verbs: `.Methods("GET")`. */
  readonly verbsAfter?: string;
  /** Routes belong to the list that they are written in: `always`, or only where the `module` is their receiver. */
  readonly listed?: "always" | "module";
  /** Routes belong to the blocks that they are written in. */
  readonly blocks?: BlockStyle;
  /** Functions that hand on the routes, plugin or module that they are given. */
  readonly wrappers?: readonly string[];
  /** The wrapper that takes a prefix off the path before its handler sees it. */
  readonly stripsPrefix?: string;
  /** Matches a host that is written before a route's path. */
  readonly leadingHost?: RegExp;
  /** A route may be registered without a handler. */
  readonly handlerless?: true;
  /** How the names of extension methods that add routes to their receiver start. */
  readonly routeExtensions?: string;
  readonly controllerClasses?: ControllerClasses;
  /** It serves a path in any mix of capitals. */
  readonly ignoresCase?: true;
  /** Each path may also end in a format, such as `.json`. */
  readonly takesFormat?: true;
  /** How its paths have optional parts. */
  readonly spellings?: Spellings;
  /** Matches a part of a path that comes from a setting. Its group is the default. */
  readonly settingInPath?: RegExp;
  readonly actions?: readonly Action[];
  /** The actions that the framework's own base classes supply. */
  readonly inheritedActions?: Readonly<Record<string, readonly string[]>>;
  /** The decorator that makes a method one more action, and its keywords. `member` is false for the whole collection. */
  readonly extraAction?: Readonly<Record<"decorator" | "verbs" | "path" | "member", string>>;
  /** The folder, beside or above the routes, that holds the controllers which they name. */
  readonly controllers?: string;
  /** A prefix that routes have by the name of their file. */
  readonly filePrefix?: readonly [files: RegExp, prefix: string];
  /** A class with this decorator describes routes that it calls. */
  readonly clientMark?: string;
  readonly rules: readonly RouteRule[];
}

export const HTTP_VERBS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "TRACE", "CONNECT"] as const;

const NAMED_VERB =
  /^(?:http|map|method|add_|\$)?(get|post|put|patch|del(?:ete)?|head|options|trace|connect)(?:mapping|form|_?json|\w*async|for(?:object|entity))?$/i;

/** The verb in a name such as `get`, `MethodPost`, `HttpPut` or `DeleteMapping`. */
export function verbOfName(name: string): string | undefined {
  const verb = NAMED_VERB.exec(name)?.[1]?.toUpperCase();
  return verb === "DEL" ? "DELETE" : verb;
}
