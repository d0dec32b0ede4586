// Macros and attributes whose names are apart from all others, and the names that a format string captures.
import { type Expr, Op, Use } from "@fovea/model";
import type { Chain } from "../expressions/chain.ts";
import { Kind, type Token, type Tokens } from "../tokens/tokens.ts";
import type { FormReader } from "./form.ts";

/** The name that a macro has in a scope. */
export const macroName = (name: string): string => `${name}!`;

const isMacroMark = (tokens: Tokens, at: Token): boolean =>
  tokens.text(at) === "!" && tokens.isTight(at) && tokens.is(at + 1, Kind.open);

const opensAttribute = (tokens: Tokens, at: Token): boolean =>
  tokens.text(at) === "[" && tokens.text(tokens.text(at - 1) === "!" ? at - 2 : at - 1) === "#";

/** An attribute's own name, or a plain word that it is given: all three in `#[serde(default, skip)]`. */
function isAttributeWord(tokens: Tokens, at: Token): boolean {
  if (tokens.text(at + 1) === "::") return false;
  if (opensAttribute(tokens, at - 1)) return true;
  const isWord = ["(", ","].includes(tokens.text(at - 1)) && ["(", ",", ")"].includes(tokens.text(at + 1));
  return (
    isWord && /^[a-z]/.test(tokens.text(at)) && opensAttribute(tokens, tokens.enclosing[tokens.enclosing[at]!] ?? -1)
  );
}

function macroReference({ reading, tokens, table }: Chain, at: Token): Expr {
  const name = tokens.text(at);
  const binding = reading.scopes.find(macroName(name), at, "value") ?? reading.scopes.find(name, at, "type");
  reading.taken[at] = 1;
  const isBound =
    binding && (binding.op === Op.import || binding === reading.scopes.find(macroName(name), at, "value"));
  return table.addNamed(isBound ? binding.op : Op.free, at, isBound ? binding.target : 0, name, Use.value);
}

const CAPTURE = /\{\{|\{([A-Za-z_]\w*)|:[^{}$]{0,8}?([A-Za-z_]\w*)\$/g;

/** `{LIMIT}` and `{:WIDTH$}`. Only those on the string's first line are known by their line. */
function readCaptures({ reading, tokens }: Chain, macro: Token): void {
  const position = reading.syntax.formatMacros?.[tokens.text(macro)];
  const items = typeof position === "number" ? tokens.split(tokens.inside(macro + 2)) : [];
  const format = items[position ?? 0]?.start ?? -1;
  const text = tokens.contents.get(format);
  if (!text?.includes("{")) return;
  const given = items.filter(({ start }) => tokens.text(start + 1) === "=").map(({ start }) => tokens.text(start));
  for (const { 1: value, 2: width } of text.split("\n", 1)[0]!.matchAll(CAPTURE)) {
    const name = value ?? width;
    if (name && !given.includes(name)) reading.reference(format, Use.value, name);
  }
  reading.taken[format] = 0;
}

export const macroCall: FormReader = {
  name(chain, at) {
    const { tokens, table } = chain;
    if (isMacroMark(tokens, at + 1)) return macroReference(chain, at);
    if (!isAttributeWord(tokens, at)) return undefined;
    const row = macroReference(chain, at);
    table.add(Op.macro, at, row);
    return row;
  },
  link: {
    on: "!",
    gap: "none",
    read(chain) {
      const { tokens, table, values, at } = chain;
      if (!tokens.is(at + 1, Kind.open)) return undefined;
      table.add(Op.macro, at, chain.callee);
      readCaptures(chain, at - 1);
      chain.invoke([...values.readItems(tokens.inside(at + 1)), chain.unknownArguments()]);
      return chain.skipTo(tokens.after(at + 1));
    },
  },
};
