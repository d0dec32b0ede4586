// A case is a tiny repository in one text file, in the `cases` folder of a language or a framework.
// CONTRIBUTING.md describes the format.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export type Texts = Record<string, string>;

export interface Case {
  /** Such as `go/embedding.links.txt`. */
  readonly name: string;
  readonly path: string;
  /** The first line, which says what the case shows. */
  readonly title: string;
  readonly text: string;
}

const SOURCE = join(import.meta.dirname, "../src");
const MARKER = / *«(.*?)»/g;
const EDIT = /⟦([^]*?)→([^]*?)⟧/g;

type Group = "languages" | "frameworks" | "orms" | "templates";

/** The folders under one of those in `src`. */
export const foldersOf = (group: Group) =>
  readdirSync(join(SOURCE, group), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

/** The files `cases/*.<kind>.txt` of one language or framework. */
export function casesOf(group: Group, owner: string, kind: string): Case[] {
  const folder = join(SOURCE, group, owner, "cases");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(`.${kind}.txt`))
    .map((file) => {
      const path = join(folder, file);
      const text = readFileSync(path, "utf8");
      return { name: `${owner}/${file}`, path, title: text.slice(0, text.indexOf("\n")), text };
    });
}

/** The frameworks that have cases of a kind. */
export const frameworksWith = (kind: string) =>
  foldersOf("frameworks").filter((owner) => casesOf("frameworks", owner, kind).length > 0);

/** The text of a case, by a name such as `go/embedding.links.txt`. */
export function caseText(name: string) {
  const group = foldersOf("languages").includes(name.split("/")[0]!) ? "languages" : "frameworks";
  return readFileSync(join(SOURCE, group, name.replace("/", "/cases/")), "utf8");
}

/** Splits a text at its `--- path` lines, and takes off the indentation that it has in a test. */
export function filesOf(text: string): Texts {
  const indent = /^ *(?=--- )/m.exec(text)![0];
  const lines = text
    .split("\n")
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line.trimStart()));
  const blocks = lines.join("\n").split(/^--- /m).slice(1);
  return Object.fromEntries(
    blocks.map((block) => [block.slice(0, block.indexOf("\n")), block.slice(block.indexOf("\n") + 1)]),
  );
}

export const withoutMarkers = (files: Texts): Texts =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(MARKER, "")]));

export const markersIn = (line: string) => [...line.matchAll(MARKER)].map(([, marker]) => marker!);

/** Every marker, as `path:line marker`, sorted. */
export const placedMarkers = (files: Texts) =>
  Object.entries(files)
    .flatMap(([path, text]) =>
      text.split("\n").flatMap((line, at) => markersIn(line).map((marker) => `${path}:${at + 1} ${marker}`)),
    )
    .sort();

/** The two sides of the edits that are written `⟦old→new⟧`. A file that is empty on one side does not exist there. */
export function sidesOf(text: string) {
  const side = (which: "$1" | "$2"): Texts =>
    Object.fromEntries(
      Object.entries(filesOf(text))
        .map(([path, content]) => [path, content.replace(EDIT, which)] as const)
        .filter(([, content]) => content.trim() !== ""),
    );
  return { before: side("$1"), after: side("$2") };
}
