export * from "./judge.ts";
export { type OldName, oldFilesOf, oldRoutesOf } from "./old-names.ts";
