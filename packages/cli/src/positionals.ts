import { statSync } from "node:fs";
import { BadRequest, type OperationName, type Parameter } from "@fovea/engine";

type Parameters = Readonly<Record<string, Parameter>>;

export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** The tree's budget is in bytes, so it is never a bare number that could be taken for tokens. View's would hide a query. */
const takesBudget = (name: OperationName, parameters: Parameters): boolean =>
  "budget" in parameters && name !== "tree" && name !== "view";

export const usageOf = (name: OperationName, parameters: Parameters): string =>
  [
    "[root]",
    parameters.query && (parameters.query.required ? "<query>" : "[query]"),
    takesBudget(name, parameters) && "[budget]",
  ]
    .filter(Boolean)
    .join(" ");

/** Reads `[root] <query> [budget]`: a last number is the budget, a required query the word before it, and the rest the root. */
export function readPositionals(
  name: OperationName,
  parameters: Parameters,
  words: readonly string[],
  hasBudget: boolean,
): { root?: string; query?: string; budget?: number } {
  const rest = [...words];
  const least = Number(parameters.query?.required ?? false);
  const isBudget = takesBudget(name, parameters) && !hasBudget && rest.length > least && /^\d+$/.test(rest.at(-1)!);
  const budget = isBudget ? Number(rest.pop()) : undefined;
  const query =
    parameters.query && (least > 0 || rest.length > 1 || (rest.length === 1 && !isFolder(rest[0]!)))
      ? rest.pop()
      : undefined;
  if (rest.length > 1) {
    const advice = parameters.query ? "; put a query of several words in quotes" : "";
    throw new BadRequest({ message: `too many arguments for ${name} ${usageOf(name, parameters)}${advice}` });
  }
  return {
    ...(rest[0] !== undefined && { root: rest[0] }),
    ...(query !== undefined && { query }),
    ...(budget !== undefined && { budget }),
  };
}

/** Where the query may be left out, a lone word is the root only if it is a folder. */
function isFolder(word: string): boolean {
  try {
    return statSync(word).isDirectory();
  } catch {
    return false;
  }
}
