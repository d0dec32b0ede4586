export { type Boundary, boundaryHolding } from "./boundaries.ts";
export { type Coverage, type Exclusion, summarize, type Tally } from "./coverage.ts";
export * from "./discover.ts";
export * from "./explain.ts";
export * from "./ignored-clones.ts";
export { type Listing, type ListingOptions, listPaths } from "./listing.ts";
export * from "./path-argument.ts";
export * from "./root.ts";
export * from "./service.ts";
