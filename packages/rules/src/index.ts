export { roleOfPath } from "./file-roles.ts";
export * from "./languages/index.ts";
export type * from "./languages/forms.ts";
export type { BreakRules, Suppliers } from "./languages/breaks.ts";
export type { TestFile, TestRun } from "./languages/tooling.ts";
export type { Container, Library, Outcome, TypeShape } from "./languages/library.ts";
export type { Layout, LineBreaks } from "./languages/layout.ts";
export type { Lexicon, StringForm } from "./languages/lexicon.ts";
export type { LanguagePack } from "./languages/pack.ts";
export type { Platforms } from "./languages/platforms.ts";
export { NATIVE_PACKAGES, PLATFORM_ENDINGS } from "./languages/javascript/platforms.ts";
export type { Semantics } from "./languages/semantics.ts";
export {
  type Accessor,
  accessorName,
  accessorNames,
  propertyNames,
  type Callback,
  type Typing,
} from "./languages/typing.ts";
export type { Syntax } from "./languages/syntax.ts";
export { ANY_NODE, type Fact, type Part, type SyntaxRule } from "./languages/syntax-rule.ts";
export * from "./frameworks/index.ts";
export * from "./orms/index.ts";
export { isWordsOnly, WORDS_ONLY } from "./words-only.ts";
export * from "./conventions/index.ts";
export { ANGULAR_BINDINGS, ANGULAR_DECORATORS, ANGULAR_NAMES, inlineAngular } from "./templates/angular/index.ts";
export { givenTo } from "./templates/component-tags.ts";
export { decideLanguage, mayBeTemplate, templateLanguageOf, templateOf } from "./templates/index.ts";
export { camelCase, componentNameOf, pascalCase, uncapitalised } from "./templates/spelling.ts";
export { type Template, type TemplateScope, UNNAMED_COMPONENT } from "./templates/template.ts";
export { Translator, UNKNOWN_VALUE } from "./templates/translator.ts";
export { NUXT } from "./templates/vue/nuxt.ts";
