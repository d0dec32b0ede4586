import { Op, Use } from "@fovea/model";
import type { Site } from "../sites.ts";
import { Kind, type Span, type Token, type Tokens } from "../tokens/tokens.ts";
import type { Walk } from "./walk.ts";

const GUARDS = ["if", "elif", "while"];
/** A condition longer than this is not searched. */
const MAX_CONDITION = 64;

/** In the block of `if (x instanceof T)` or `if isinstance(x, T):`, `x` is a `T`. */
export function narrowByTypeTests({ reading, types }: Walk): void {
  const { tokens, table, syntax, scopes } = reading;
  for (const word of syntax.typeTests ?? [])
    for (let at = tokens.texts.indexOf(word); at >= 0; at = tokens.texts.indexOf(word, at + 1)) {
      const isCall = tokens.text(at + 1) === "(" && tokens.text(at + 3) === ",";
      const [start, name, type] = isCall ? [at, at + 2, at + 4] : [at - 1, at - 1, at + 1];
      const guard = tokens.text(start - 1) === "(" ? start - 2 : start - 1;
      if (!GUARDS.includes(tokens.text(guard)) || !tokens.is(name, Kind.name) || !tokens.is(type, Kind.name)) continue;
      const block = guardedBy(tokens, guard, reading.pack.lexicon.indentation ?? false);
      if (!block || syntax.self?.includes(tokens.text(name)) || isAssignedIn(tokens, name, block)) continue;
      const target = table.addNamed(Op.local, name, 0, tokens.text(name));
      scopes.bind(
        tokens.text(name),
        { start: type, end: block.end },
        { op: Op.local, target, meaning: "value", from: type },
      );
      reading.afterScopes.push(() => {
        const declared = reading.reference(name, Use.value);
        const tested = types.read(type);
        reading.exprAt[name] = declared;
        reading.endAt[name] = name + 1;
        table.setFirst(target, table.add(Op.typed, name, tested, declared));
      });
    }
}

/** In `switch e := x.(type) { case *T: … }`, `e` is a `T` until the next case. */
export function narrowByCases({ reading, types }: Walk, site: Site): void {
  const { tokens, table, scopes } = reading;
  const name = site.parts.pattern!.start;
  const { start, end } = tokens.inside(tokens.find("{", { start: name, end: site.end }));
  const heads: number[] = [];
  for (let at = start; at < end; at = tokens.after(at))
    if (tokens.is(at, Kind.keyword) && ["case", "default"].includes(tokens.text(at))) heads.push(at);
  for (const [index, head] of heads.entries()) {
    const clause = { start: tokens.find(":", { start: head, end }), end: heads[index + 1] ?? end };
    if (tokens.split({ start: head + 1, end: clause.start }).length !== 1) continue;
    const target = table.addNamed(Op.local, name, 0, tokens.text(name));
    scopes.bind(tokens.text(name), clause, { op: Op.local, target, meaning: "value", from: clause.start });
    reading.afterScopes.push(() => table.setFirst(target, table.add(Op.typed, head, types.read(head + 1))));
  }
}

function isAssignedIn(tokens: Tokens, name: number, { start, end }: Span): boolean {
  for (let at = start; at < end; at++)
    if (tokens.texts[at] === tokens.texts[name] && tokens.text(at + 1) === "=" && tokens.startsLine(at)) return true;
  return false;
}

/** The block after a guard, unless its condition has another way to hold. */
function guardedBy(tokens: Tokens, guard: Token, indented: boolean): Span | undefined {
  const open = indented ? tokens.find(":", { start: guard, end: guard + MAX_CONDITION }) : tokens.after(guard + 1);
  const condition = indented ? { start: guard, end: open } : tokens.inside(guard + 1);
  if (open < 0 || tokens.find("||", condition) >= 0 || tokens.find("or", condition) >= 0) return undefined;
  if (!indented) return tokens.text(open) === "{" ? { start: open, end: tokens.after(open) } : undefined;
  if (!tokens.startsLine(guard)) return undefined;
  const column = (at: Token): number => tokens.starts[at]! - tokens.source.lastIndexOf("\n", tokens.starts[at]);
  let end = open + 1;
  while (end < tokens.count && !(tokens.startsLine(end) && column(end) <= column(guard))) end = tokens.after(end);
  return { start: open, end };
}
