export { classifyLines, holdsTerm, type Subject } from "./classify.ts";
export * from "./occurrence.ts";
export * from "./words.ts";
