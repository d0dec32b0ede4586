// Old names that are no symbols, and that only a framework gives a meaning.
import { type FileId, type Graph, literalSites, selectorsOf } from "@fovea/graph";
import { Expressions, type FileFacts, Op } from "@fovea/model";
import { isSettingsFile, NESTED_SETTINGS, packOf, templateOf } from "@fovea/rules";
import type { Sides } from "../breaks/break.ts";
import { renderedBy } from "../rendered.ts";
import type { OldName } from "./old-names.ts";

const isCode = (language: string): boolean => !!(packOf(language) ?? templateOf(language));

export const frameworkNamesOf = (sides: Sides): OldName[] => [
  ...ofRendered(sides),
  ...ofSelectors(sides),
  ...ofKeysInCode(sides),
  ...ofVariables(sides),
];

/** For each changed file, the names that it had and that no changed file has now. */
function lostBy(
  { before, after, files, facts }: Sides,
  namesIn: (facts: FileFacts, path: string) => readonly string[],
): { old: FileId; path: string; names: string[] }[] {
  const of = (graph: Graph, file: FileId): readonly string[] => {
    const known = file < 0 ? undefined : facts(graph, file);
    return known ? namesIn(known, graph.paths[file]!) : [];
  };
  const changed = files.filter(({ cosmetic }) => !cosmetic);
  const kept = new Set(changed.flatMap(({ now }) => of(after, now)));
  return changed
    .filter(({ old }) => old >= 0 && !["test", "fixture", "docs"].includes(before.role(old)))
    .map(({ old }) => ({
      old,
      path: before.paths[old]!,
      names: [...new Set(of(before, old))].filter((name) => !kept.has(name)),
    }))
    .filter(({ names }) => names.length > 0);
}

function textsOf({ expressions }: FileFacts, ops: readonly Op[]): string[] {
  const x = new Expressions(expressions);
  const texts: string[] = [];
  for (let row = 1; row < x.count; row++) if (ops.includes(x.op(row))) texts.push(x.text(row).replace(/^\$/, ""));
  return texts;
}

/** The keys that a view no longer hands to the templates that it renders, and that those still read. */
function ofRendered(sides: Sides): OldName[] {
  const { after, fileNow, facts } = sides;
  const keysIn = (known: FileFacts): string[] => (known.names ? textsOf(known, [Op.named, Op.string]) : []);
  return lostBy(sides, keysIn).flatMap(({ old, path, names }) => {
    const templates = renderedBy(after, fileNow[old]!).flatMap((file) => {
      const known = facts(after, file);
      return known ? [{ path: after.paths[file]!, reads: new Set(textsOf(known, [Op.free])) }] : [];
    });
    return names.flatMap((name): OldName[] => {
      const visibleIn = templates.filter(({ reads }) => reads.has(name)).map((one) => one.path);
      return visibleIn.length > 0 ? [{ name, of: "input", how: "removed", path, visibleIn }] : [];
    });
  });
}

/** The tags and attributes by which templates reached a class. A lost input or pipe is a break already. */
const ofSelectors = (sides: Sides): OldName[] =>
  lostBy(sides, (known) => selectorsOf(known).map(({ setting }) => setting.replace(/^\[|\]$/g, ""))).flatMap(
    ({ path, names }) =>
      names
        .filter((name) => /^[\w-]+$/.test(name))
        .map((name): OldName => ({ name, of: "selector", how: "removed", path })),
  );

/** Settings that are written as code, each by its whole path: `player.stream.method`. */
function ofKeysInCode(sides: Sides): OldName[] {
  const keysIn = ({ names = [] }: FileFacts, path: string): string[] => {
    const layout = NESTED_SETTINGS.find(({ files }) => files.test(path));
    const keys = names.filter(({ space }) => space === layout?.space);
    return keys.map(({ name }) => layout!.files.exec(path)![1] + layout!.separator + name);
  };
  return lostBy(sides, keysIn).flatMap(({ path, names }) =>
    names.map((name): OldName => ({ name, of: "setting", how: "removed", path })),
  );
}

/** Environment variables that no code reads any more, though a deployment may still set them. */
function ofVariables(sides: Sides): OldName[] {
  const { after } = sides;
  const variablesIn = ({ language, literals }: FileFacts): string[] =>
    isCode(language) ? literals.flatMap(({ kind, text }) => (kind === "env" ? text : [])) : [];
  const isReader = (file: FileId): boolean => isCode(after.language(file)) && after.role(file) === "production";
  return lostBy(sides, variablesIn).flatMap(({ path, names }) =>
    names.flatMap((name): OldName[] => {
      const holders = literalSites(after, name).map(({ file }) => file);
      const setters = holders.map((file) => after.paths[file]!).filter(isSettingsFile);
      return setters.length === 0 || holders.some(isReader)
        ? []
        : [{ name, of: "input", how: "removed", path, visibleIn: setters }];
    }),
  );
}
