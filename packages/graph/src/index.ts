export { type AnchorReader, buildGraph, type BuildRequest, FactsMissing, type SourceFile } from "./build.ts";
export { decodeGraphPart, encodeGraphPart, GRAPH_PARTS, type GraphPart, hasGraphPart } from "./store/codec.ts";
export { type AnchorSite, type Doubt, type Edge, Graph, type NodeId } from "./store/graph.ts";
export * from "./store/vocabulary.ts";
export { groupBy } from "./group.ts";
export { ancestorsOf, baseOf, folderOf, isWithin, joinPath, stemOf } from "./link/paths.ts";
export * from "./query/conductance.ts";
export * from "./query/lookup.ts";
export * from "./query/uses.ts";
