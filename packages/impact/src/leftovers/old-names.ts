import { accessorsOf, baseOf, familyOf, folderOf, type Graph, hierarchyOf, type NodeId, stemOf } from "@fovea/graph";
import { Expressions, Op } from "@fovea/model";
import { catalogueSyntax, NESTED_SETTINGS, packOf, type Respelling, respellingsOf, withoutLocale } from "@fovea/rules";
import { columnsOf, isDistinctive } from "@fovea/search";
import type { Sides } from "../breaks/break.ts";
import type { ChangedFile } from "../change.ts";
import type { Comparison } from "../compare.ts";
import { frameworkNamesOf } from "./framework-names.ts";

/** A name that no longer means what it did, so that whatever still writes it may be broken. */
export interface OldName {
  readonly name: string;
  /**
   * A `key` is an entry of a variable's object, and a `setting` a word of a data file. An `input` passed between its file
   * and those in `visibleIn`, as from a view to its template.
   */
  readonly of: "symbol" | "key" | "setting" | "file" | "route" | "table" | "column" | "input" | "selector";
  readonly how: "removed" | "renamed" | "moved" | "unexported" | "arguments";
  /** The file that had it. */
  readonly path: string;
  /** Its family of languages, for a name in code. */
  readonly family?: string;
  /** The type or variable that it belonged to. */
  readonly owner?: string;
  /** Or the new path, of what has moved. */
  readonly newName?: string;
  /** It took its name from something that is still there, as in `const PORT = env.PORT`. */
  readonly isBorrowed?: boolean;
  /** The ways in which a framework lets code write it without its name. */
  readonly respellings?: readonly Respelling[];
  /** Only these files could name it in code. */
  readonly visibleIn?: readonly string[];
}

/** A shorter path is met by chance. */
const LEAST_ROUTE_LENGTH = 6;

/** The names that a comparison took away, and those of functions that no longer take the arguments that they took. */
export function oldNamesOf(sides: Sides): OldName[] {
  return [...ofSymbols(sides), ...ofKeys(sides), ...ofSettings(sides), ...frameworkNamesOf(sides)];
}

function ofSymbols({ before, after, files, nodeNow, fileNow, facts }: Sides): OldName[] {
  const olds = files.flatMap(({ old, cosmetic }) => (old < 0 || cosmetic ? [] : before.symbolsOf(old)));
  return olds.flatMap((old): OldName[] => {
    const [name, now, file] = [before.name(old), nodeNow[old]!, before.fileOf(old)];
    const how = now < 0 ? "removed" : fateOf(before, old, after, now);
    if (!how || before.has(old, "local") || before.role(file) === "docs" || !/\w/.test(name)) return [];
    const owner = before.owner(old);
    const isMember = owner >= 0 && !["file", "module"].includes(before.kind(owner));
    // An overload or an inherited member still answers to the name.
    const isStillThere =
      after.named(name).some((other) => other !== now && after.owner(other) === nodeNow[owner]) ||
      hierarchyOf(before, old, "up").some(
        (base) => isMember && nodeNow[base]! >= 0 && after.name(nodeNow[base]!) === name,
      );
    // The name of a type that went stands for its members, except a method with a telling name, as of a helper that templates call.
    const isImplied =
      isMember &&
      nodeNow[owner]! < 0 &&
      (before.kind(old) === "field" || !isDistinctive(name) || after.named(name).length > 0);
    // An id in markup belongs to whichever page includes it.
    const isElsewhere = before.kind(old) === "element" && after.named(name).length > 0;
    // The file now imports what it used to define.
    const isImported =
      !isMember &&
      how === "removed" &&
      fileNow[file]! >= 0 &&
      facts(after, fileNow[file]!)?.imports.some(({ alias }) => alias === name);
    if (isStillThere || isImplied || isElsewhere || isImported) return [];
    const isCode = packOf(before.language(file)) !== undefined;
    const isPrivate = isCode && (isMember ? before.role(file) === "test" : !before.has(old, "exported"));
    const home = after.paths[fileNow[file]!];
    const member = { name, kind: before.kind(old), signature: before.signature(old) };
    // An annotation processor may now write the getter.
    const isGenerated = (): boolean =>
      isMember &&
      nodeNow[owner]! >= 0 &&
      after.members(nodeNow[owner]!).some((one) => accessorsOf(after, one).includes(name));
    const isLost = how === "renamed" || (how === "removed" && !isGenerated());
    return [
      {
        name,
        of: "symbol",
        how,
        path: before.paths[file]!,
        ...(isCode && { family: familyOf(before, file) }),
        ...(isMember && { owner: before.name(owner) }),
        ...(how === "renamed" && { newName: after.name(now) }),
        ...(how === "moved" && { newName: after.pathOf(now) }),
        ...(isLost && { respellings: respellingsOf(familyOf(before, file), member) }),
        isBorrowed: columnsOf(before.signature(old), name).length > 1,
        ...(isPrivate && { visibleIn: home === undefined ? [] : [home] }),
      },
    ];
  });
}

function fateOf(before: Graph, old: NodeId, after: Graph, now: NodeId): OldName["how"] | undefined {
  if (before.name(old) !== after.name(now)) return "renamed";
  const isAtTop = before.kind(before.parent(old)) === "file" && before.qualifiedName(old) === before.name(old);
  if (isAtTop && stemOf(before.pathOf(old)) !== stemOf(after.pathOf(now))) return "moved";
  if (isAtTop && before.has(old, "exported") && !after.has(now, "exported")) return "unexported";
  if (!["function", "method"].includes(after.kind(now))) return undefined;
  // Every type has a method of that name, and text calls it by the type's.
  if (packOf(after.language(after.fileOf(now)))?.semantics.constructors?.includes(after.name(now))) return undefined;
  const [was, is] = [before.tables.nodes, after.tables.nodes];
  return is.required[now]! > was.required[old]! || is.accepted[now]! < was.accepted[old]! ? "arguments" : undefined;
}

/** The entries of an object are no symbols, so only its text tells who reads them. */
function ofKeys(sides: Sides): OldName[] {
  const { before, after } = sides;
  return sides.symbols.flatMap(({ how, old, now }): OldName[] => {
    if (how !== "body") return [];
    // The keys of a store's `state()` are read on the store.
    const isFactory = packOf(after.language(after.fileOf(now)))?.library.options?.factories.includes(after.name(now));
    if (!isFactory && !["decl", "field"].includes(after.kind(now))) return [];
    const kept = keysOf(sides, after, now);
    const holder = isFactory ? after.parent(now) : now;
    const users = new Set([after.fileOf(now), ...after.edgesTo(holder).map(({ file }) => file)]);
    const visibleIn = [...users].map((file) => after.paths[file]!);
    const [path, family, owner] = [before.pathOf(old), familyOf(before, before.fileOf(old)), before.name(old)];
    return [...keysOf(sides, before, old)]
      .filter((name) => /\p{L}/u.test(name) && !kept.has(name))
      .map((name) => ({ name, of: "key", how: "removed", path, family, owner, visibleIn }));
  });
}

function keysOf({ facts }: Sides, graph: Graph, node: NodeId): Set<string> {
  const file = graph.fileOf(node);
  const keys = new Set(graph.members(node).map((member) => graph.name(member)));
  const table = facts(graph, file)?.expressions;
  const x = table && new Expressions(table);
  for (let row = 1; x && row < x.count; row++)
    if (x.op(row) === Op.object && graph.fileNode(file) + 1 + x.owner(row) === node)
      for (const entry of x.items(row)) if (x.op(entry) === Op.named) keys.add(x.text(entry));
  return keys;
}

/** Keys of configuration, translations and environments, which code names by strings. */
function ofSettings({ before, after, files, facts }: Sides): OldName[] {
  // The keys of a catalogue are definitions, and those of the locales beside it only translate them.
  const catalogues = before.paths.filter((_, file) => catalogueSyntax(before.language(file)));
  const translated = new Set(catalogues.map(withoutLocale));
  const wordsIn = (graph: Graph, file: number): string[] => {
    if (file >= 0 && translated.has(withoutLocale(graph.paths[file]!))) return [];
    if (file < 0 || graph.role(file) !== "config" || packOf(graph.language(file))) return [];
    const literals = facts(graph, file)?.literals ?? [];
    return literals.flatMap(({ kind, text }) => (kind === "identifier" || kind === "env" ? [text] : []));
  };
  const changed = files.filter(({ cosmetic }) => !cosmetic);
  const kept = new Set(changed.flatMap(({ now }) => wordsIn(after, now)));
  return changed.flatMap(({ old }) =>
    [...new Set(wordsIn(before, old))]
      .filter((name) => !kept.has(name) && isDistinctive(name))
      .map((name): OldName => {
        const path = before.paths[old]!;
        const separator = NESTED_SETTINGS.find((layout) => layout.files.test(path))?.separator ?? ".";
        return { name: name.replaceAll(".", separator), of: "setting", how: "removed", path };
      }),
  );
}

/** Routes with no parameter whose path nothing serves any more. */
export function oldRoutesOf({ before, after, anchors }: Comparison): OldName[] {
  const served = after.data.anchors.filter(({ role }) => role === "serves").map(({ id }) => id);
  return anchors.removed.flatMap(({ id, kind, role, file }): OldName[] => {
    const name = id.slice(id.indexOf(" ") + 1);
    const isPlain = kind === "route" && role === "serves" && name.length >= LEAST_ROUTE_LENGTH && !name.includes("{");
    if (!isPlain || served.some((other) => other.includes(name))) return [];
    return [{ name, of: "route", how: "removed", path: before.paths[file]! }];
  });
}

/** Deleted and moved files, of any kind, each by the shortest end of its path that no remaining file has. */
export function oldFilesOf(changed: readonly ChangedFile[], remaining: readonly string[]): OldName[] {
  const gone = changed.filter(({ status }) => status === "deleted" || status === "renamed");
  const stems = new Set(gone.map(({ path, oldPath = path }) => stemOf(oldPath)));
  // A folder can take a module's place.
  const namesakes =
    stems.size === 0
      ? []
      : remaining.flatMap((path) => [path, folderOf(path)]).filter((path) => stems.has(stemOf(path)));
  const taken = new Set(namesakes.flatMap((path) => [...endsOf(path), ...moduleNamesOf(path)]));
  return gone.flatMap(({ path, oldPath = path, status }) => {
    const end = endsOf(oldPath).find((one) => !taken.has(one) && /[./]/.test(one));
    const names = [...(end === undefined ? [] : [end]), ...moduleNamesOf(oldPath).filter((one) => !taken.has(one))];
    const fate = status === "renamed" ? ({ how: "renamed", newName: path } as const) : ({ how: "removed" } as const);
    return names.map((name): OldName => ({ name, of: "file", path: oldPath, ...fate }));
  });
}

/** Strings name a module or a template without its ending: `shop.tasks`, `orders/row`. */
function moduleNamesOf(path: string): string[] {
  const folder = baseOf(folderOf(path));
  return folder === "" || stemOf(path) === "" ? [] : [".", "/"].map((separator) => folder + separator + stemOf(path));
}

/** `c`, `b/c` and `a/b/c`. */
const endsOf = (path: string): string[] =>
  path.split("/").map((_, at, segments) => segments.slice(segments.length - 1 - at).join("/"));
