import {
  conditionAt,
  type Expr,
  Expressions,
  type FileFacts,
  HASH_START,
  hashText,
  hasModifier,
  mixHash,
  nameKey,
  Op,
} from "@fovea/model";
import { packOf } from "@fovea/rules";
import { declaredKeys, extensionKey, qualifiedNames } from "../store/file-rows.ts";
import { bundlerAliases } from "./bundler-aliases.ts";
import { decoratorNames } from "./decorators.ts";
import { ancestorsOf, folderOf } from "./paths.ts";
import { selectorsOf } from "./templates/selectors.ts";
import { Key } from "./trace.ts";

/** Inference gives up well before this depth, so nothing deeper can matter to another file. */
const MAX_DEPTH = 200;

/**
 * The trace keys that a change to one file touches, or "all" if it can change how any name resolves. Only what other
 * files can see counts: an edit inside a function's body touches no symbol.
 */
export function changedKeys(
  path: string,
  before: FileFacts | undefined,
  after: FileFacts | undefined,
): number[] | "all" {
  if (resolutionOf(before) !== resolutionOf(after) && (before?.manifest || after?.manifest || (before && after)))
    return "all";
  if (JSON.stringify(bundlerAliases(path, before)) !== JSON.stringify(bundlerAliases(path, after))) return "all";
  const pathHash = hashText(path);
  const keys = [Key.content(pathHash)];
  if (!before || !after) keys.push(Key.existence(path), ...ancestorsOf(folderOf(path)).map(Key.listing));
  const old = surfaceOf(before);
  const current = surfaceOf(after);
  const reachable = new Set([before, after].flatMap((facts) => (facts ? reachableNames(facts) : [])));
  for (const name of new Set([...old.keys(), ...current.keys()])) {
    if (old.get(name) === current.get(name)) continue;
    keys.push(Key.symbol(pathHash, name));
    if (reachable.has(name)) keys.push(Key.name(name));
  }
  return keys;
}

const reachableNames = (facts: FileFacts): string[] => [
  ...declaredKeys(facts),
  ...facts.exports.map(({ name }) => name),
  ...facts.imports.map(({ alias }) => alias),
];

/** What decides where other files' imports and wildcards lead. */
function resolutionOf(facts: FileFacts | undefined): string {
  const manifest = facts?.manifest;
  const settings = manifest?.kind === "tasks" ? undefined : { ...manifest, scripts: 0, description: 0 };
  const wildcards = facts?.imports
    .filter(({ name }) => name === "*")
    .map(({ specifier, within, isRelative }) => [specifier, facts.symbols[within]?.name, isRelative]);
  return JSON.stringify([
    manifest && settings,
    facts?.namespace ?? "",
    wildcards ?? [],
    facts?.exports.some(({ name }) => name === "=") ?? false,
  ]);
}

/** A digest, for each name, of all that another file could learn through it. */
function surfaceOf(facts: FileFacts | undefined): Map<string, number> {
  const surface = new Map<string, number>();
  if (!facts) return surface;
  const { symbols, imports, exports, conformances } = facts;
  const qualified = qualifiedNames(symbols);
  const digest = expressionDigests(facts, qualified);
  const x = new Expressions(facts.expressions);
  const generates = packOf(facts.language)?.semantics.typing?.accessors !== undefined;
  const note = (name: string, text: string, exprs: readonly (Expr | undefined)[]): unknown =>
    surface.set(
      name,
      exprs.reduce<number>((hash, expr) => mixHash(hash, digest(expr ?? 0)), hashText(text, surface.get(name))),
    );

  for (const [index, symbol] of symbols.entries()) {
    const { name, kind, exported, local, getter, ownerName, parent } = symbol;
    const exprs = [
      symbol.type,
      symbol.value,
      symbol.owner,
      symbol.contract,
      symbol.primaryConstructor,
      0,
      ...(symbol.overloads ?? []),
      0,
      ...(symbol.bases ?? []),
      0,
      ...(symbol.typeParameters ?? []),
    ];
    const text = JSON.stringify([
      qualified[index],
      kind,
      exported,
      local,
      getter,
      symbol.static,
      symbols[parent]?.kind,
      conditionAt(facts.conditions, symbol.line),
      hasModifier(symbol, "partial"),
      hasModifier(symbol, "macro"),
      hasModifier(symbol, "private"),
      generates && decoratorNames(x, symbol),
    ]);
    note(name, text, exprs);
    note(`${ownerName ?? symbols[parent]?.name}.${name}`, text, exprs);
    if (ownerName !== undefined) note(extensionKey(name), text, exprs);
  }
  for (const { name } of selectorsOf(facts)) note(name, "selector", []);
  for (const { name, value } of exports) note(name, "export", [value]);
  for (const { alias, name, specifier, within, line, bringsMacros } of imports)
    note(alias, `${specifier} ${name} ${qualified[within]} ${bringsMacros} ${conditionAt(facts.conditions, line)}`, []);
  for (const { typeName, type, base } of conformances) note(`${typeName}.`, "", [type, base]);
  for (const { does, space, name, symbol, scope, subject, holder } of facts.names ?? [])
    if (does === "declares") note(nameKey(space, name), `${qualified[symbol]} ${scope}`, [subject, holder]);
  return surface;
}

/** Hashes expressions by their structure, so that moving one changes nothing. */
function expressionDigests(
  { expressions, imports, symbols }: FileFacts,
  qualified: readonly string[],
): (expr: Expr) => number {
  const x = new Expressions(expressions);
  const known = new Map<Expr, number>();
  const digest = (expr: Expr, depth: number): number => {
    if (expr <= 0 || depth > MAX_DEPTH) return 0;
    if (known.has(expr)) return known.get(expr)!;
    known.set(expr, 0);
    const op = x.op(expr);
    const over = (exprs: readonly Expr[], seed: number): number =>
      exprs.reduce((hash, inner) => mixHash(hash, digest(inner, depth + 1)), seed);
    const start = mixHash(mixHash(HASH_START, op), x.use(expr));
    let hash: number;
    if (op === Op.symbol) hash = hashText(`${qualified[x.first(expr)]} ${symbols[x.first(expr)]!.kind}`, start);
    else if (op === Op.import)
      hash = hashText(`${imports[x.first(expr)]!.specifier} ${imports[x.first(expr)]!.name}`, start);
    else if (op === Op.free) hash = over([x.first(expr)], hashText(x.text(expr), start));
    else if (op === Op.string || op === Op.module) hash = hashText(x.text(expr), start);
    else if (op === Op.parameter) hash = mixHash(start, x.second(expr));
    else if (op === Op.item) hash = over([x.first(expr)], mixHash(start, x.second(expr)));
    else if (op === Op.member || op === Op.named || op === Op.local || op === Op.typeParameter)
      hash = over([x.first(expr)], hashText(x.text(expr), start));
    else if (op === Op.index || op === Op.typed || op === Op.mapOf) hash = over([x.first(expr), x.second(expr)], start);
    else if (op === Op.function) {
      const { returnType, returned, required, accepted, parameters, typeParameters, ...shape } = x.callable(expr);
      hash = over(
        [returnType || returned, ...parameters, 0, ...typeParameters, shape.receiver],
        [required, accepted, shape.defaults, shape.rest, Number(shape.isTrailing), shape.gives].reduce(mixHash, start),
      );
    } else hash = over([x.first(expr), ...x.items(expr)], start);
    known.set(expr, hash);
    return hash;
  };
  return (expr) => digest(expr, 0);
}
