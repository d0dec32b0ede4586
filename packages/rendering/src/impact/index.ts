export * from "./breaks.ts";
export * from "./changes.ts";
export * from "./markdown.ts";
export * from "./missing.ts";
export * from "./review.ts";
export * from "./sheet.ts";
export * from "./test-commands.ts";
export * from "./unchecked.ts";
