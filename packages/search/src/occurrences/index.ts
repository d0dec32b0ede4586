export * from "./account.ts";
export { classifyLines, holdsTerm, type Subject } from "./classify.ts";
export * from "./occurrence.ts";
export * from "./pattern.ts";
export * from "./text-roles.ts";
export * from "./words.ts";
export { writesTo } from "./writes.ts";
