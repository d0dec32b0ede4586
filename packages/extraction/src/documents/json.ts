import type { Tsconfig } from "@fovea/model";
import { parse, printParseErrorCode, visit } from "jsonc-parser";
import { firstSentence } from "../text/summary.ts";
import { DataTree } from "./data-tree.ts";
import type { Document } from "./document.ts";
import { listOf, onlyStrings, recordOf, stringsOf } from "./values.ts";

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };
const DEPENDENCY_GROUPS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

/** Reads JSON with or without comments. The parser carries on after a fault. */
export function readJson(document: Document): void {
  const tree = new DataTree(document);
  let isTsconfig = false;
  visit(
    document.text,
    {
      onObjectBegin: () => tree.open(false),
      onArrayBegin: () => tree.open(true),
      onObjectEnd: () => tree.close(),
      onArrayEnd: () => tree.close(),
      onObjectProperty(key, offset, _length, _line, _column, path) {
        tree.key(key, offset);
        isTsconfig ||= key === "compilerOptions" && path().length === 0;
      },
      onLiteralValue: (value, offset, length) => tree.value(String(value), offset + 1, offset + length - 1),
      onError: (code, offset) => report(document, code, offset),
    },
    LENIENT,
  );
  tree.finish();
  // A tsconfig may extend a file of any name.
  if (isTsconfig) document.manifest = tsconfigOf(recordOf(parse(document.text, [], LENIENT)));
}

export function readPackageJson(document: Document): void {
  const root = readManifest(document);
  const { name, description, bin, exports, imports } = root;
  const aliases = DEPENDENCY_GROUPS.flatMap((group) => Object.entries(recordOf(root[group]))).flatMap(aliasIn);
  document.manifest = {
    kind: "package.json",
    ...onlyStrings({ name, description }),
    mains: stringsOf([root["source"], root["types"] ?? root["typings"], root["module"], root["main"]]),
    bins: stringsOf(typeof bin === "string" ? bin : Object.values(recordOf(bin))),
    ...(exports !== undefined && { exports }),
    ...(imports !== undefined && { imports }),
    scripts: onlyStrings(recordOf(root["scripts"])) as Record<string, string>,
    dependencies: [...new Set(DEPENDENCY_GROUPS.flatMap((group) => Object.keys(recordOf(root[group]))))],
    ...(aliases.length > 0 && { aliases: Object.fromEntries(aliases) }),
  };
  if (typeof description === "string") document.doc = firstSentence(description);
  document.environmentNames();
}

/** `workspace:@shop/kit@*`, `npm:kit@2` and `link:../kit`. */
function aliasIn([name, range]: [string, unknown]): [string, string][] {
  if (typeof range !== "string") return [];
  const folder = /^(?:(?:file|link|portal):|workspace:(?=\.))(.+)/.exec(range)?.[1];
  const other = /^(?:npm:@?[^@]+|workspace:@?[^@]+(?=@))/.exec(range)?.[0].replace(/^workspace:/, "");
  const target = folder === undefined ? other : `./${folder}`;
  return target === undefined ? [] : [[name, target]];
}

export function readTsconfig(document: Document): void {
  document.manifest = tsconfigOf(readManifest(document));
}

function tsconfigOf(root: Readonly<Record<string, unknown>>): Tsconfig {
  const { baseUrl, outDir, rootDir, paths } = recordOf(root["compilerOptions"]);
  const targets = Object.entries(recordOf(paths)).map(([pattern, value]) => [pattern, stringsOf(value)] as const);
  return {
    kind: "tsconfig",
    extends: stringsOf(root["extends"]),
    references: stringsOf(listOf(root["references"]).map((reference) => recordOf(reference)["path"])),
    ...onlyStrings({ baseUrl, outDir, rootDir }),
    ...(paths !== undefined && { paths: Object.fromEntries(targets) }),
  };
}

function readManifest(document: Document): Readonly<Record<string, unknown>> {
  const errors: Parameters<typeof parse>[1] = [];
  const value: unknown = parse(document.text, errors, LENIENT);
  if (errors[0]) report(document, errors[0].error, errors[0].offset);
  const root = recordOf(value);
  if (value !== undefined && root !== value) document.malformed(1, "expected an object");
  document.mix(JSON.stringify(root));
  return root;
}

function report(document: Document, code: Parameters<typeof printParseErrorCode>[0], offset: number): void {
  if (document.fault) return;
  const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
  document.malformed(document.lines.at(offset), cause.toLowerCase());
}
