// This folder runs in the browser. Each exported function goes into the page as its own source text, so it may use
// only its parameters and the browser's globals: no import, and nothing else from its module.
import { startPage } from "./controls.js";
import { createMap } from "./map.js";
import { showNames } from "./names.js";
import { createPanel } from "./panel.js";
import { createPathFinder } from "./paths.js";
import { readTiles } from "./tiles.js";

export const pageScript = () =>
  `(${String(startPage)})(${[readTiles, createMap, showNames, createPathFinder, createPanel].join(",")})`;
