import { CLOSING, OPEN_ENDED } from "../layout.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Notation, Syntax } from "../syntax.ts";
import { words } from "../words.ts";
import { JSX_RULES, scriptRules, TYPE_RULES } from "./syntax-rules.ts";

const DIRECTIVES = [
  String.raw`^///\s*<|source(?:Mapping)?URL=|[@#]__[A-Z_]+__|webpack[A-Z]\w+:|^/\* *(?:GraphQL|globals? |:)`,
  String.raw`@(?:ts-|jsx|flow|vite|jest-|type\b|typedef|satisfies|import|internal|ngInject)|@(?:param|returns?) +\{`,
  String.raw`eslint|oxlint-|biome-ignore|(?:istanbul|[cv]8) ignore`,
];

const lexicon: Lexicon = {
  lineComments: ["//", "#!"],
  blockComments: [["/*", "*/"]],
  strings: [{ open: '"' }, { open: "'" }, { open: "`", multiline: true, interpolation: "${" }],
  nameCharacters: "$#",
  layout: {
    lineBreaks: {
      freeWithin: "([",
      freeAfter: [...OPEN_ENDED, ...words("=> : + ?? | & < == === != !==")],
      freeBefore: [...CLOSING, ...words(". ?. && || ?? ? : | & > { else catch finally")],
      optionalSemicolons: true,
    },
    spaces: "free",
    trailingCommas: ")]}",
    eitherQuote: true,
    directives: DIRECTIVES.join("|"),
  },
  keywords: words(`await break case catch class const continue default delete do else enum export extends false finally
    for function if implements in instanceof interface keyof let new null return switch throw true try typeof undefined
    var void while yield`),
};

const syntax: Syntax = {
  forms: [
    "call",
    "index",
    "angle-arguments",
    "array-suffix",
    "tagged-string",
    "non-null",
    "type-query",
    "conditional-type",
  ],
  memberOperators: [".", "?."],
  self: ["this"],
  super: ["super"],
  parameters: "colon",
  modifierWords: [
    ["private", "private"],
    ["declare", "ambient"],
  ],
  omittableType: "void",
  modifiers: words(
    "export declare default const let var public private protected readonly static abstract override async",
  ),
  fieldModifiers: words("public private protected readonly"),
  restTypeIsList: true,
  namesInSignatures: true,
  typeTests: ["instanceof"],
  generics: "<",
  casts: ["as", "satisfies"],
  moduleCalls: ["require", "import"],
  functionWrappers: words("useCallback memo forwardRef debounce throttle"),
  getters: ["get", "set"],
  statics: ["static"],
  jumps: ["break", "continue"],
};

const TYPE_ONLY_STAR = { pattern: String.raw`export type \*`, replacement: "export *" };
/** A generic call signature on its own line, after a member with no semicolon, is read as that member's type arguments. */
const UNSEPARATED_SIGNATURE = {
  pattern: String.raw` <(?=[A-Z\n])(?<=\n +<)(?<=(?:[\w\])}'"]|[^=]>)\s+(?:\/\*(?:[^/]|[^*]\/){0,2000}?\*\/\s+|\/\/.*\n\s*){0,3}<)`,
  replacement: ";<",
};

/** The grammar takes `import("x")` in a type only when nothing follows it. */
const IMPORT_TYPE = {
  pattern: String.raw`import\((?<=typeof import\()['"][^'"\n]*['"]\)|import\(['"][^'"\n]*['"]\)(?=\.[A-Z])`,
  filler: "_",
};
/** Keywords as the names of members and attributes. */
const KEYWORD_MEMBER = { pattern: String.raw`\ba(?:bstract(?=\??:)|ccessor(?=\())`, filler: "_" };
const KEYWORD_ATTRIBUTE = { pattern: String.raw`\b(?:class|for|default)(?==["'{])`, filler: "_" };
/** `Box<in out T>`. */
const VARIANCE = { pattern: String.raw`(?:in |out )(?=(?:out )?[A-Z])(?<=[<,] ?(?:in )?(?:in|out) )`, filler: " " };
/** The grammar takes `&` in markup only as the start of a character reference. In code, `|` parses wherever `&` does. */
const AMPERSAND = { pattern: String.raw`&(?<!(?:from|import) ['"][^'"\n]{0,200})`, filler: "|" };

const jsx: Omit<Notation, "rules"> = {
  lexicon: { ...lexicon, operators: ["</"] },
  syntax: { ...syntax, forms: [...syntax.forms, "markup-tag"] },
};

export const typescriptNotation: Notation = {
  lexicon,
  syntax,
  rules: [...scriptRules(true), ...TYPE_RULES],
  repairs: [TYPE_ONLY_STAR, UNSEPARATED_SIGNATURE],
  disguises: [IMPORT_TYPE, VARIANCE, KEYWORD_MEMBER],
};

export const tsxNotation: Notation = {
  ...jsx,
  rules: [...typescriptNotation.rules, ...JSX_RULES],
  repairs: [TYPE_ONLY_STAR],
  disguises: [IMPORT_TYPE, VARIANCE, KEYWORD_MEMBER, AMPERSAND],
};

export const javascriptNotation: Notation = {
  ...jsx,
  rules: [...scriptRules(false), ...JSX_RULES],
  disguises: [KEYWORD_ATTRIBUTE, AMPERSAND],
};
