import type { Graph, NodeId } from "@fovea/graph";
import { VIEW_PAGE_START } from "@fovea/model";
import { linesOf, nameOf } from "../answers/phrases.ts";
import { relationOf, type WarmNode } from "../answers/rim.ts";
import { escapeControls } from "../text/escape.ts";
import { pageScript } from "./page/script.js";
import { STYLE } from "./style.ts";
import { tilesOf } from "./tiles.ts";

/** Keeps the page of a large repository to some megabytes. Warm definitions are always listed. */
const MAX_SYMBOLS = 150;

/** Why, and how brightly, one file is lit. */
export interface FileLight {
  /** From 0 to 1. */
  readonly heat: number;
  /** Heat starts here. */
  readonly isSource?: boolean;
  readonly brokenLines?: readonly number[];
  readonly notes: readonly string[];
  /** The strongest way by which heat reached it, from its source on. */
  readonly trail: readonly WarmNode[];
  readonly warm: ReadonlySet<NodeId>;
}

export interface LitMap {
  /** The repository's. */
  readonly name: string;
  /** The operation that lights it, and what that was asked. */
  readonly operation: "focus" | "impact" | "sketch";
  readonly subject: string;
  readonly answer: string;
  /** Hottest first. */
  readonly lights: ReadonlyMap<number, FileLight>;
}

/** One HTML file that needs no other. The repository's text is only in its JSON, which the page reads as text. */
export function viewPage(graph: Graph, { name, lights, ...about }: LitMap): string {
  const data = {
    ...about,
    root: tilesOf(graph, name),
    ranking: [...lights.keys()],
    files: graph.paths.map((_, file) => fileData(graph, file, lights.get(file))),
  };
  return `${VIEW_PAGE_START}<style>${STYLE}</style>
<header>
  <span class="brand">fovea</span>
  <nav id="crumbs" aria-label="Folders"></nav>
  <input id="find" type="search" placeholder="Find a file  /" title="Words of its path, or path:line" aria-label="Find a file" autocomplete="off" spellcheck="false">
  <button id="theme" aria-label="Switch between light and dark" title="Light or dark">◐</button>
</header>
<main>
  <div id="stage">
    <canvas id="map" tabindex="0" role="application" aria-label="Map of the repository" aria-describedby="keys"></canvas>
    <div id="names" aria-hidden="true"></div><div id="hover" hidden></div><div id="cursor" hidden></div><div id="tip" hidden></div>
  </div>
  <footer>
    <span id="legend">cold <i class="ramp"></i> hot <i class="key source"></i> <span id="source"></span></span>
    <span id="keys"><kbd>←↑↓→</kbd> move <kbd>Enter</kbd> zoom in <kbd>Esc</kbd> out <kbd>n</kbd> <kbd>p</kbd> by rank</span>
  </footer>
</main>
<aside>
  <section id="found" aria-label="Files found" hidden></section>
  <section id="details" aria-label="Selection" hidden></section>
  <section id="said"><h2 id="operation"></h2><h1 id="subject"></h1><div id="hottest" hidden></div><div id="answer"></div></section>
</aside>
<p id="spoken" role="status"></p>
<noscript>The map is drawn with JavaScript, which is turned off.</noscript>
<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${pageScript()}</script>
</html>
`;
}

function fileData(graph: Graph, file: number, light: FileLight | undefined): object {
  const isWarm = (node: NodeId): boolean => light?.warm.has(node) ?? false;
  const all = graph
    .symbolsOf(file)
    .filter((node) => isWarm(node) || (graph.kind(node) !== "field" && !graph.has(node, "local")));
  const symbols = all.filter((node, at) => at < MAX_SYMBOLS || isWarm(node));
  return {
    about: [graph.language(file), graph.role(file), graph.endLine(graph.fileNode(file))],
    // One string a file loads much faster than an array for each symbol. A name holds no tab or line break.
    symbols: symbols
      .map(
        (node) => `${nameOf(graph, node)}\t${graph.kind(node)}\t${linesOf(graph, node)}${isWarm(node) ? "\twarm" : ""}`,
      )
      .join("\n"),
    ...(all.length > symbols.length && { unlisted: all.length - symbols.length }),
    ...(light && {
      heat: Number(light.heat.toFixed(3)),
      isSource: light.isSource,
      brokenLines: light.brokenLines,
      notes: light.notes.map(escapeControls),
      trail: light.trail.map((step) => ({
        name: nameOf(graph, step.node),
        file: graph.fileOf(step.node),
        lines: graph.kind(step.node) === "file" ? "" : linesOf(graph, step.node),
        relation: relationOf(graph, step),
      })),
    }),
  };
}
