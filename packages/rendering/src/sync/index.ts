export * from "./update.ts";
export { previewedUses } from "./preview.ts";
