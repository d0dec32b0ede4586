import { NOT_A_CALL } from "@fovea/graph";
import { Expressions, type FileFacts, hashText } from "@fovea/model";
import { type Break, type BreakCause, generalDoubt, isNamed, rulesAt, type Sides } from "./break.ts";
import { mayBeImported, type Miss, missesIn } from "./uses.ts";

type Unknown = Extract<BreakCause, { is: "unknown" }>;

/**
 * Names that a change wrote, and that lead nowhere although they point into the repository. What is generated at build
 * time or not indexed may supply them, so none is certain. `explained` are the breaks that a lost definition accounts for.
 */
export function unknownNames(sides: Sides, explained: readonly Break[]): Break[] {
  const { before, after } = sides;
  const taken = new Set(explained.map(({ file, line }) => `${file} ${line}`));
  return sides.files.flatMap(({ old, now: file, cosmetic }) => {
    if (file < 0 || cosmetic || generalDoubt(after, file, file) || !["production", "test"].includes(after.role(file)))
      return [];
    const known = new Set(missesIn(before, old).map(({ name, reason }) => `${name} ${reason}`));
    return missesIn(after, file).flatMap((miss): Break[] => {
      const isNew = !known.has(`${miss.name} ${miss.reason}`) && !taken.has(`${file} ${miss.line}`);
      const cause = isNew ? causeOf(sides, miss) : undefined;
      return cause ? [{ file, line: miss.line, within: miss.from, cause, doubt: "defined-elsewhere" }] : [];
    });
  });
}

function causeOf(sides: Sides, miss: Miss): Unknown | undefined {
  const { file, reason } = miss;
  const rules = rulesAt(sides.after, file);
  const lacks = reason === "undeclared" || reason === "perhaps-undeclared" ? undefined : rules?.newMisses?.[reason];
  const facts = lacks && sides.facts(sides.after, file);
  if (!facts) return undefined;
  if (lacks === "module") {
    const name = facts.imports.find(({ specifier }) => hashText(specifier) === miss.name)?.specifier;
    // A package may be installed, and a style sheet or an image is not indexed.
    const isOwn = name?.startsWith(".") && !rules?.assetImports?.test(name);
    return isOwn ? { is: "unknown", name: name!, lacks } : undefined;
  }
  const names = rules?.closed ? writtenNames(miss, facts) : importedNames(sides, miss, facts);
  const name = names.find((one) => hashText(one) === miss.name);
  if (!name) return undefined;
  // A bare name that is not called may be a label, a key or a type's parameter.
  if (lacks === "name" && (miss.argumentCount === NOT_A_CALL || mayBeImported(sides, file, name))) return undefined;
  const home = lacks === "export" ? moduleOf(sides, miss, facts) : undefined;
  return { is: "unknown", name, lacks, ...(home !== undefined && { home }) };
}

/** The file that the import on a line leads to. */
function moduleOf({ after }: Sides, { file, line }: Miss, { imports }: FileFacts): string | undefined {
  const specifiers = new Set(imports.flatMap((entry) => (entry.line === line ? [entry.specifier] : [])));
  const lines = imports.flatMap((entry) => (specifiers.has(entry.specifier) ? [entry.line] : []));
  const edges = after
    .edgesIn(file)
    .filter((edge) => edge.kind === "imports" && after.kind(edge.to) === "file" && lines.includes(edge.line));
  return specifiers.size === 1 && new Set(edges.map(({ to }) => to)).size === 1
    ? after.pathOf(edges[0]!.to)
    : undefined;
}

/** What a line imports from a file. A folder that only shares its name with a library is none. */
function importedNames({ after }: Sides, { file, line }: Miss, { imports }: FileFacts): string[] {
  const endings = rulesAt(after, file)?.moduleFiles;
  const isFromFile = (specifier: string): boolean => {
    if (!endings || specifier.startsWith(".")) return true;
    const stem = `/${specifier.replaceAll(".", "/")}`;
    return after.paths.some((path) => endings.some((end) => `/${path}`.endsWith(stem + end)));
  };
  return imports.flatMap((entry) =>
    entry.line === line && entry.name && isFromFile(entry.specifier) ? [entry.name] : [],
  );
}

function writtenNames({ line }: Miss, { expressions }: FileFacts): string[] {
  const [x, names] = [new Expressions(expressions), [] as string[]];
  for (let row = 1; row < x.count; row++) if (x.line(row) === line && isNamed(x, row)) names.push(x.text(row));
  return names;
}
