import type { FileFacts } from "@fovea/model";
import { componentNameOf, templateOf, UNNAMED_COMPONENT } from "@fovea/rules";
import type { Unit } from "../unit.ts";
import type { Ref } from "../values.ts";

/** A file's facts, with its component named after its path. */
export function withComponentName(facts: FileFacts, path: string): FileFacts {
  if (!templateOf(facts.language)?.isComponent) return facts;
  const name = componentNameOf(path);
  const symbols = facts.symbols.map((symbol) =>
    symbol.name === UNNAMED_COMPONENT && symbol.parent < 0 ? { ...symbol, name, signature: `<${name}>` } : symbol,
  );
  return { ...facts, symbols };
}

/** The definition that a file is. */
export function componentOf(unit: Unit): Ref | undefined {
  if (!unit.template?.isComponent) return undefined;
  const exported = unit.facts.exports.find(({ name }) => name === "default");
  const symbol = exported ? unit.expressions.first(exported.value) : unit.children(-1, componentNameOf(unit.path))[0];
  return symbol === undefined ? undefined : { unit, symbol };
}
