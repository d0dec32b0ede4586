export { questionSheet } from "./sheet.ts";
export * from "./commits.ts";
export * from "./tests.ts";
