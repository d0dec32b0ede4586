export { filesWithTags, lostAttributes } from "./components.ts";
export * from "./judge.ts";
export { type OldName, oldFilesOf, oldRoutesOf } from "./old-names.ts";
