import { type Expr, Modifier, Op, Use } from "@fovea/model";
import type { Site } from "../sites.ts";
import { Kind, type Span, type Token } from "../tokens/tokens.ts";
import { heldDefinition } from "./variables.ts";
import type { Walk } from "./walk.ts";

const MAX_BRANCH_DEPTH = 8;
const unquoted = (text: string | undefined): string => (text ?? "").replace(/^["'`<]|["'`>]$/g, "");

export function declareImport(walk: Walk, site: Site): void {
  const { rule, texts } = site;
  const specifier = (rule.prefix ?? "") + unquoted(texts.source);
  const name = unquoted(texts.name) || (rule.name ?? "");
  takeStatement(walk, site);
  if (texts.alias === ".") return void addImport(walk, site.start, specifier, "*", "");
  if (rule.binds === "first" && specifier.includes(".")) {
    const [first] = specifier.split(".");
    addImport(walk, site.start, specifier, "", "");
    return void addImport(walk, site.start, first!, "", first!);
  }
  let implied = name === "*" ? "" : name;
  if (name === "" && rule.binds) implied = lastSegment(unquoted(texts.source));
  const row = addImport(walk, site.start, specifier, name, texts.alias === "_" ? "" : (texts.alias ?? implied));
  passOn(walk, site, row);
  const { imports } = walk.reading;
  if (bringsMacros(walk, site)) imports.push({ ...imports.pop()!, bringsMacros: true });
}

function bringsMacros({ reading: { tokens, syntax } }: Walk, { start }: Site): boolean {
  for (let at = start - 1; syntax.macroImport && tokens.text(at) === "]"; at = tokens.partners[at]! - 2)
    if (tokens.text(tokens.partners[at]! + 1) === syntax.macroImport) return true;
  return false;
}

function passOn({ reading }: Walk, site: Site, value: Expr): void {
  if (site.rule.exported) reading.exports.push({ name: "*", value, line: reading.tokens.lines[site.start]! });
}

/** The name that a package usually has: `chi` for `github.com/go-chi/chi/v5`, `yaml` for `gopkg.in/yaml.v3`. */
const lastSegment = (specifier: string): string =>
  specifier
    .replace(/[/.]v\d+$/, "")
    .split("/")
    .at(-1)!
    .replace(/^go-|[-.]go$/g, "");

/** Marks the words of the statement around an import as read: `import type {`, `} from`, `from a.b import`. */
function takeStatement({ reading }: Walk, site: Site): void {
  const { tokens, taken } = reading;
  const bracket = tokens.enclosing[site.start]!;
  const isListed = bracket >= 0 && ["import", "export", "type", ","].includes(tokens.text(bracket - 1));
  let { start, end }: Span = isListed ? { start: bracket, end: tokens.after(bracket) } : site;
  if (taken[start] && taken[end - 1]) return;
  while (!tokens.startsLine(start) && ![";", ":", "{", "}"].includes(tokens.text(start - 1))) start--;
  if (tokens.text(end) === "from") end += 2;
  reading.take({ start, end });
}

/** Records an import, binds its alias, and gives a row for it. */
function addImport(walk: Walk, token: Token, specifier: string, name: string, alias: string): Expr {
  const { reading } = walk;
  const { tokens, imports, table } = reading;
  const within = walk.nearest("module")?.symbol ?? -1;
  const index = imports.push({ specifier, name, alias, line: tokens.lines[token]!, within }) - 1;
  const bracket = tokens.enclosing[token]!;
  const isListed = bracket >= 0 && reading.taken[bracket];
  let outer = isListed ? bracket : token;
  while (isListed && tokens.enclosing[outer]! >= 0 && reading.taken[tokens.enclosing[outer]!])
    outer = tokens.enclosing[outer]!;
  if (alias)
    reading.scopes.bind(alias, walk.blockAround(outer), { op: Op.import, target: index, meaning: "both", from: -1 });
  return table.addNamed(Op.import, token, index, name, name === "" || name === "*" ? Use.none : Use.import);
}

/** `use a::{b, c as d, e::*}`, `import a.b.C`, `use App\Models\User`. */
export function declareImportPath(walk: Walk, site: Site): void {
  const { tokens } = walk.reading;
  const path = site.parts.source;
  if (!path) return;
  walk.reading.take(site);
  const separator = walk.reading.syntax.pathOperator ?? ".";
  const branch = ({ start, end }: Span, prefix: readonly string[], depth: number): void => {
    const segments = [...prefix];
    let alias = site.texts.alias;
    for (let at = start; at < end && depth < MAX_BRANCH_DEPTH; at++) {
      const text = tokens.text(at);
      if (text === "{") {
        for (const piece of tokens.split(tokens.inside(at))) branch(piece, segments, depth + 1);
        return;
      }
      // Options may follow a comma: `, as: Name`, `, only: […]`.
      if (text === "," && tokens.text(at + 1) !== "as") break;
      if ((text === "as" || text === "=>") && segments.length > 0)
        alias = tokens.text((at += tokens.text(at + 1) === ":" ? 2 : 1));
      else if (text === "*" || text === "_") segments.push("*");
      else if (tokens.is(at, Kind.name) && !(text === "self" && segments.length > 0)) segments.push(text);
    }
    if (site.rule.name) segments.push(site.rule.name);
    const name = segments.at(-1) ?? "";
    if (alias === "_") alias = "";
    if (segments.length === 1 && site.rule.binds) return void addImport(walk, start, name, "", alias ?? name);
    const specifier = segments.slice(0, -1).join(separator);
    passOn(walk, site, addImport(walk, start, specifier, name, name === "*" ? "" : (alias ?? name)));
    const { imports } = walk.reading;
    if (site.rule.relative) imports.push({ ...imports.pop()!, isRelative: true });
  };
  branch({ start: path.start, end: site.end }, [], 0);
}

export function declareExport(walk: Walk, site: Site): void {
  const { reading, values, definitions } = walk;
  const { tokens, exports, symbols } = reading;
  const { rule, parts, texts } = site;
  const line = tokens.lines[site.start]!;
  const publish = (name: string, value: Expr): void => {
    exports.push({ name, value, line });
    if (reading.table.op(value) === Op.symbol) symbols[reading.table.first(value)]!.exported ??= "listed";
  };
  const first = symbols.length;
  const parent = reading.owners[site.start]!;
  const declared = (): number[] => {
    const found: number[] = [];
    for (let index = first; index < symbols.length && definitions.spans[index]!.start < site.end; index++)
      if (symbols[index]!.parent === parent && !symbols[index]!.local && !symbols[index]!.assigned) found.push(index);
    return found;
  };

  if (parts.body) {
    // A second signature of a function adds no symbol.
    return void reading.afterScopes.push(() => declared().forEach((index) => (symbols[index]!.exported = true)));
  }
  if (texts.source) {
    takeStatement(walk, site);
    const name = unquoted(texts.name) || (texts.alias ? "" : "*");
    return publish(unquoted(texts.alias) || name, addImport(walk, site.start, unquoted(texts.source), name, ""));
  }
  if (parts.name) {
    takeStatement(walk, site);
    return void reading.afterChains.push(() =>
      publish(unquoted(texts.alias ?? texts.name), reading.reference(parts.name!.start, Use.none)),
    );
  }
  const start = parts.value?.start;
  if (start === undefined) return;
  const held = heldDefinition(walk, start);
  if (held && !held.parts.name) {
    // It has no name of its own, yet callers need a definition to reach.
    const [kind, name] = [held.rule.fact === "class" ? "class" : "function", held.texts.alias ?? "default"] as const;
    const index = definitions.add({
      kind,
      name,
      nameToken: held.start,
      span: site,
      body: held.parts.body?.start,
      parent,
      local: false,
    });
    walk.namedBy.set(held, index);
    if (kind === "function") reading.afterChains.push(() => (symbols[index]!.value = reading.exprAt[held.start]!));
    if (held.start !== start) definitions.modify(index, Modifier.otherArguments);
  }
  reading.afterChains.push(() => {
    const isDeclaration =
      held !== undefined || tokens.is(start, Kind.keyword) || ["async", "abstract", "@"].includes(tokens.text(start));
    const [index] = isDeclaration && tokens.text(start) !== "new" ? declared() : [];
    publish(rule.name ?? "default", index === undefined ? values.read(start) : reading.symbolRow(index, start));
  });
}
