import { baseOf, folderOf, type Graph, type NodeId, stemOf } from "@fovea/graph";
import { commonNameOf } from "@fovea/rules";
import { isCode, isTooling, keySymbols, mainFlow, type Part, type PartLinks } from "@fovea/survey";
import { line, type Row, type Sheet } from "../budget/sheet.ts";
import { counted, pathOf, quoted, rangeOf, spaced } from "../answers/phrases.ts";
import { clip } from "../text/clip.ts";
import { formatCount, listSome, plural, tally } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";
import { foldedRows } from "./folded.ts";
import { surfaceRows } from "./surface.ts";

const MAX_FLOW = 7;
const MAX_ENTRY_POINTS = 4;
const AGENT_NOTES = ["AGENTS.md", "CLAUDE.md", ".github/copilot-instructions.md", "CONTRIBUTING.md"];
/** A file of one of these names speaks for its folder. */
const SPOKESMEN = ["package.json", "Cargo.toml", "pyproject.toml", "doc", "lib", "mod", "__init__", "README", "index"];

/** A README that starts with instructions, or with a word or two, does not say what its folder is. */
const NO_DESCRIPTION = /^(?:Run|See|Install|To|Please|Use|Click|Clone|Download|Visit|Follow)\b|^\S+(?: \S+)?$/;
const PREAMBLE =
  /^(?:Package \w+|(?:This|The \S+) (?:crate|package|module|library)) (?:provides |contains |implements )?/;

export interface Survey {
  /** The root folder's name. */
  readonly name: string;
  /** The most important first. */
  readonly parts: readonly Part[];
  readonly links: PartLinks;
  readonly entryPoints: readonly NodeId[];
  /** Paths that exist and are not indexed, such as lock files. */
  readonly otherPaths: readonly string[];
  readonly tables: readonly string[];
  readonly gaps: readonly string[];
}

export function sketchSheet(graph: Graph, survey: Survey): Sheet {
  const { parts, links, entryPoints, gaps } = survey;
  const flow = mainFlow(links, MAX_FLOW);
  const arrow = (at: number): string =>
    at === 0 ? "" : links.remote.has(`${flow[at - 1]} ${flow[at]}`) ? " → (network) → " : " → ";
  const chain = flow.map((part, at) => arrow(at) + shortLabel(graph, parts[part]!, links)).join("");
  const starts = entryPoints
    .slice(0, MAX_ENTRY_POINTS)
    .map((node, at) => ({ text: rangeOf(graph, node), rank: 1 + at * 3, extra: at > 2, nodes: [node] }));
  return [
    line(headline(graph, survey.name)),
    { rows: surfaceRows(graph) },
    ...(flow.length > 2 ? [line(`main dependencies: ${chain}`, 2)] : []),
    { heading: "start:", inline: " · ", rows: starts },
    {
      heading: counted("parts, with file counts and key names"),
      rows: parts.map((_, at) => partRow(graph, survey, at)),
    },
    { rows: foldedRows(graph, survey.otherPaths, survey.tables) },
    ...(gaps.length > 0 ? [line(`gaps: ${gaps.join("; ")}`)] : []),
  ];
}

function headline(graph: Graph, name: string): string {
  const labels = graph.data.files.languages.flatMap((language, file) =>
    isCode(graph, file) || language === "sql" ? [commonNameOf(language)] : [],
  );
  const languages = tally(labels).map(
    ([language, count], at) => `${language} ${at === 0 ? plural(count, "file") : formatCount(count)}`,
  );
  const [notes, about] = [AGENT_NOTES.find((path) => graph.fileAt(path) >= 0), describeFolder(graph, "")];
  return [
    oneLine(name) + (about ? `: ${quoted(about, 130)}` : ""),
    languages.length > 0 ? listSome(languages, 5) : `no source code among ${plural(graph.fileCount, "indexed file")}`,
    notes && `notes: ${notes}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** What a folder's manifest, package comment or README says of it. */
function describeFolder(graph: Graph, folder: string): string {
  const prefix = folder === "" ? "" : `${folder}/`;
  const said: string[] = [];
  for (let file = graph.firstFileFrom(prefix); graph.paths[file]?.startsWith(prefix); file++) {
    const path = graph.paths[file]!;
    if (folderOf(path) !== folder) continue;
    const doc = graph.doc(graph.fileNode(file));
    const rank = doc.startsWith("Package ")
      ? SPOKESMEN.indexOf("doc")
      : SPOKESMEN.findIndex(
          (name) => name === baseOf(path) || (name === stemOf(path) && baseOf(path).split(".").length === 2),
        );
    const manifest = rank >= 0 ? graph.manifest(file) : undefined;
    if (rank >= 0)
      said[rank] ||= manifest
        ? ("description" in manifest && manifest.description) || ""
        : NO_DESCRIPTION.test(doc)
          ? ""
          : doc.replace(PREAMBLE, "");
  }
  return (
    said.find(Boolean) ?? (baseOf(folder) === "src" && folder !== "src" ? describeFolder(graph, folderOf(folder)) : "")
  );
}

/** A region's key symbols, one to a file. */
function leadersOf(graph: Graph, symbols: readonly NodeId[]): NodeId[] {
  return symbols.filter((node, at) => symbols.findIndex((one) => graph.fileOf(one) === graph.fileOf(node)) === at);
}

/** A region goes by the file that its row starts with. What is said of it may be true of another of its files. */
function shortLabel(graph: Graph, { folder, extent, files }: Part, links: PartLinks): string {
  if (files.length === 1) return pathOf(graph, files[0]!);
  if (extent === "region") {
    const [leader] = keySymbols(graph, files, links, 1);
    return `${pathOf(graph, leader === undefined ? files[0]! : graph.fileOf(leader))} etc.`;
  }
  return showPath(extent === "tree" ? folder.replace(/(?<=.)\/src$/, "") || "." : `${folder || "."}/*`);
}

function partRow(graph: Graph, { parts, links }: Survey, at: number): Row {
  const { folder, extent, files } = parts[at]!;
  const symbols = keySymbols(graph, files, links, 5);
  const nameOf = (node: NodeId): string => clip(oneLine(graph.name(node)), 40);
  const used = [...links.dependencies[at]!].sort((a, b) => b[1] - a[1]).slice(0, 3);
  const dependencies =
    used.length > 0 && `→ ${used.map(([other]) => shortLabel(graph, parts[other]!, links)).join(", ")}`;
  const common = {
    rank: 3 + at,
    nodes: symbols.slice(0, 2),
    extra: files.every((file) => isTooling(graph.paths[file]!)),
  };

  if (extent === "region" && files.length > 1) {
    // No folder names a region, so its key files do, each with its key symbol.
    const leaders = leadersOf(graph, symbols);
    const listed = (count: number): string => {
      const names = leaders
        .slice(0, count)
        .map(
          (node, position) =>
            `${showPath(graph.pathOf(node).slice(position === 0 || folder === "" ? 0 : folder.length + 1))} ${nameOf(node)}`,
        );
      const rest = files.length - Math.max(1, names.length);
      return [names.join(", ") || pathOf(graph, files[0]!), rest > 0 && `+${plural(rest, "file")}`]
        .filter(Boolean)
        .join(" ");
    };
    return { ...common, text: listed(3), detail: spaced(listed(5), dependencies) };
  }
  const isFile = files.length === 1;
  const label = isFile
    ? pathOf(graph, files[0]!)
    : `${showPath(`${folder || "."}/${extent === "tree" ? "" : "*"}`)} ${formatCount(files.length)}`;
  const about = isFile
    ? graph.doc(graph.fileNode(files[0]!))
    : extent === "tree" && folder !== ""
      ? describeFolder(graph, folder)
      : "";
  const names = (count: number): string => symbols.slice(0, count).map(nameOf).join(", ");
  return {
    ...common,
    text: spaced(label, about && quoted(about, 56), names(about ? 2 : 3)),
    detail: spaced(label, about && quoted(about, 100), names(5), dependencies),
  };
}
