export * from "./languages/index.ts";
export type * from "./languages/forms.ts";
export type { Container, Library, Outcome, TypeShape } from "./languages/library.ts";
export type { Lexicon, StringForm } from "./languages/lexicon.ts";
export type { LanguagePack } from "./languages/pack.ts";
export type { Semantics } from "./languages/semantics.ts";
export type { Syntax } from "./languages/syntax.ts";
export type { Fact, Part, SyntaxRule } from "./languages/syntax-rule.ts";
export * from "./anchors/index.ts";
