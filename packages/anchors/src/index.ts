export { anchorReader } from "./anchor-reader.ts";
export { type Shape, shapesOf } from "./join/index.ts";
export { isTestFile } from "./join/prefixes.ts";
export { type AnchorMatches, anchorNode, findAnchors, sitesById } from "./query/lookup.ts";
export { anchorsReaching, type Client, clientsOf, findPath, type PathResult, type Reach } from "./query/paths.ts";
export { Flow, type Step } from "./query/steps.ts";
export { stepsFrom } from "./query/paths.ts";
export { type Setting, type SettingSite, settingsIn } from "./settings/index.ts";
