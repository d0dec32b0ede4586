export * from "./entry-points.ts";
export * from "./parts.ts";
