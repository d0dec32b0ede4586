// The `alias` tables in the settings of Vite, webpack and their like, as far as their paths are written out.
import { type Expr, Expressions, type FileFacts, Op } from "@fovea/model";

export const BUNDLER_SETTINGS =
  /(?:^|\/)(?:vite|webpack|rspack|rsbuild|rollup|astro|svelte|nuxt|vue|craco)\.[\w.]*[cm]?[jt]s$/;
const MAX_DEPTH = 8;

/** A prefix of specifiers, and the path from the settings' folder that stands in for it. */
export type Alias = readonly [prefix: string, path: string];

/** A change to these links all files again, so reading them is not traced. */
export function bundlerAliases(path: string, facts: FileFacts | undefined): Alias[] {
  if (!facts || !BUNDLER_SETTINGS.test(path)) return [];
  const x = new Expressions(facts.expressions);
  const held = (row: Expr): Expr => (x.op(row) === Op.symbol ? (facts.symbols[x.first(row)]!.value ?? 0) : row);

  /** The strings in `resolve(__dirname, "src")`, `new URL("./src", import.meta.url)` and their like. */
  function piecesOf(written: Expr, depth: number): string[] {
    const row = depth > MAX_DEPTH ? 0 : held(written);
    const op = x.op(row);
    if (op === Op.string) return [x.text(row)];
    if (op === Op.local || op === Op.member) return piecesOf(x.first(row), depth + 1);
    const isJoined = op === Op.call || op === Op.construct || op === Op.concat;
    return isJoined ? x.items(row).flatMap((item) => piecesOf(item, depth + 1)) : [];
  }
  function aliasOf(prefix: string, value: Expr): Alias[] {
    const pieces = piecesOf(value, 0);
    // A bare string names a package.
    const isPath = pieces.length > 0 && (x.op(value) !== Op.string || /^(?:[./]|src\b)/.test(pieces[0]!));
    return isPath && prefix !== "" ? [[prefix, pieces.join("/")]] : [];
  }
  const entriesOf = (row: Expr): Expr[] =>
    x.op(row) === Op.object ? x.items(row).filter((entry) => x.op(entry) === Op.named) : [];
  function listedIn(table: Expr): Alias[] {
    if (x.op(table) !== Op.list) return entriesOf(table).flatMap((entry) => aliasOf(x.text(entry), x.first(entry)));
    return x.items(table).flatMap((item) => {
      const valueAt = (key: string): Expr => x.first(entriesOf(item).find((entry) => x.text(entry) === key) ?? 0);
      return x.op(valueAt("find")) === Op.string ? aliasOf(x.text(valueAt("find")), valueAt("replacement")) : [];
    });
  }
  const rows = Array.from({ length: x.count }, (_, row) => row);
  const entries = rows.flatMap(entriesOf);
  // Tests may put a mock in a module's place.
  const forTests = new Set(entries.flatMap((entry) => (x.text(entry) === "test" ? entriesOf(x.first(entry)) : [])));
  return entries
    .filter((entry) => x.text(entry) === "alias" && !forTests.has(entry))
    .flatMap((entry) => listedIn(held(x.first(entry))));
}
