import { ancestorsOf, folderOf, joinPath } from "@fovea/graph";
import { FILE_ROUTERS, type FileRoute, HTTP_VERBS, PROJECT_MARKS, routeOfFile } from "@fovea/rules";
import { isTestFile } from "../join/prefixes.ts";
import type { Reader } from "./reader.ts";

export function readBuiltInFileRoute(reader: Reader): void {
  const { unit, program } = reader;
  if (isTestFile(program.graph, unit.file)) return;
  for (const { id, files, under, needs, prefix = "", verbs, needsDefault } of FILE_ROUTERS) {
    const written = files.test(unit.path) ? pathInRouter(reader, files, under) : undefined;
    if (
      written !== undefined &&
      (!needs || usesPackage(reader, needs)) &&
      readFileRoute(reader, { rule: id, written, prefix, verbs, needsDefault })
    )
      return;
  }
}

/** The route's part of a file's path. A project may itself be called `app` or `pages`, which is then no router's folder. */
function pathInRouter({ program, unit }: Reader, files: RegExp, under: RegExp | undefined): string | undefined {
  const project = ancestorsOf(folderOf(unit.path)).find((outer) =>
    PROJECT_MARKS.some((name) => program.exists(joinPath(outer, name))),
  );
  const inner = unit.path.slice(project ? project.length + 1 : 0);
  const found = files.exec(inner);
  const above = inner.slice(0, found?.index);
  const isInPlace = project === undefined ? !above.split("/").includes("components") : under?.test(above);
  return !under || isInPlace ? found?.[1] : undefined;
}

/** Whether a folder above the file has the framework's settings, or a manifest that depends on it. */
function usesPackage({ program, unit }: Reader, name: string): boolean {
  return ancestorsOf(folderOf(unit.path)).some(
    (folder) =>
      ["js", "ts", "mjs"].some((extension) => program.exists(joinPath(folder, `${name}.config.${extension}`))) ||
      dependsOn(joinPath(folder, "package.json")),
  );

  function dependsOn(path: string): boolean {
    const manifest = program.firstUnit([path])?.facts.manifest;
    return manifest?.kind === "package.json" && manifest.dependencies.includes(name);
  }
}

export function readFileRoute(reader: Reader, { rule, written, prefix, verbs, needsDefault }: FileRoute): boolean {
  const { unit, terms, notes } = reader;
  const route = routeOfFile(written);
  const exported = (name: string) => {
    const [symbol] = unit.children(-1, name).filter((index) => unit.symbols[index]!.exported);
    if (symbol !== undefined) return { line: unit.symbols[symbol]!.line, symbol, ...reader.address({ unit, symbol }) };
    const entry = unit.facts.exports.find((one) => one.name === name);
    const ref = entry && terms.of({ unit, expr: entry.value }).ref;
    return (
      entry && {
        line: entry.line,
        symbol: -1,
        ...(ref ? reader.address(ref) : reader.handlerOf({ unit, expr: entry.value })),
      }
    );
  };
  if (!route) return false;
  const whole =
    verbs === "exports"
      ? undefined
      : (exported("default") ?? exported("=") ?? (needsDefault ? undefined : { line: 1, symbol: -1 }));
  const served =
    verbs === "exports"
      ? [...HTTP_VERBS, "ALL"].map((verb) => ({ verb, placed: exported(verb) }))
      : [{ verb: verbs === "page" ? "GET" : (route.verb ?? "ANY"), placed: whole }];
  for (const { verb, placed } of served)
    for (const path of route.paths)
      if (placed) notes.routes.push({ ...placed, rule, kind: "route", router: "", verb, path: prefix + path });
  return served.some(({ placed }) => placed);
}
