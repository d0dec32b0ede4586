import { byName, type Library } from "../library.ts";
import { type LanguagePack, type Lexicon, type Syntax, words } from "../pack.ts";
import { JSX_RULES, scriptRules, TYPE_RULES } from "./javascript-rules.ts";

const lexicon: Lexicon = {
  lineComments: ["//", "#!"],
  blockComments: [["/*", "*/"]],
  strings: [{ open: '"' }, { open: "'" }, { open: "`", multiline: true, interpolation: "${" }],
  nameCharacters: "$#",
  keywords: words(`await break case catch class const continue default delete do else enum export extends false finally
    for function if implements in instanceof interface keyof let new null return switch throw true try typeof undefined
    var void while yield`),
};

const syntax: Syntax = {
  memberOperators: [".", "?."],
  self: ["this"],
  super: ["super"],
  parameters: "colon",
  modifiers: words(
    "export declare default const let var public private protected readonly static abstract override async",
  ),
  fieldModifiers: words("public private protected readonly"),
  restTypeIsList: true,
  namesInSignatures: true,
  conditionalTypes: true,
  typeTests: ["instanceof"],
  generics: "<",
  bracketType: "tuple",
  casts: ["as", "satisfies"],
  moduleCalls: ["require", "import"],
  functionWrappers: words("useCallback memo forwardRef debounce throttle"),
  getters: ["get", "set"],
  statics: ["static"],
  separateStatics: true,
  jumps: ["break", "continue"],
  visibility: "exports",
};

const library: Library = {
  types: byName({
    list: `Array ReadonlyArray Set ReadonlySet WeakSet Iterable IterableIterator Iterator AsyncIterable
      AsyncIterableIterator Generator AsyncGenerator ArrayLike`,
    map: "Map ReadonlyMap WeakMap",
    record: "Record",
    wrapper: "Promise PromiseLike",
    ref: "RefObject MutableRefObject",
    same: "Readonly Partial Required NonNullable Omit Pick Exclude Extract PropsWithChildren Mocked",
    unwrapped: "Awaited",
    "return-type": "ReturnType",
    "instance-type": "InstanceType",
    primitive: "string number boolean bigint symbol never",
    any: "any unknown object",
  }),
  methods: {
    list: byName({
      same: "filter slice concat sort toSorted reverse toReversed splice values flat",
      element: "find findLast at pop shift",
      numbered: "entries",
      mapped: "map",
      "flat-mapped": "flatMap",
      primitive: "forEach some every findIndex findLastIndex",
    }),
    map: byName({ element: "get", elements: "values", keys: "keys", entries: "entries", primitive: "forEach" }),
    wrapper: byName({ same: "catch finally", "flat-mapped": "then" }),
    any: byName({ same: "bind" }),
  },
  functions: byName({
    same: "useCallback memo forwardRef Object.freeze Object.assign structuredClone vi.mocked jest.mocked",
    called: "useMemo",
    iterated: "Array.from",
    elements: "Object.values",
    entries: "Object.entries",
    wrapped: "Promise.resolve",
    "in-ref": "useRef createRef",
    "in-tuple": "useState",
  }),
  globals:
    words(`Array ArrayBuffer Blob Boolean Buffer Date Error File FormData Headers Intl JSON Map Math Number Object
    Promise Proxy Reflect RegExp Request Response Set String Symbol TextDecoder TextEncoder TypeError URL URLSearchParams
    Uint8Array WeakMap WeakSet AbortController atob btoa clearInterval clearTimeout console crypto decodeURIComponent
    document encodeURIComponent fetch localStorage navigator parseFloat parseInt performance process queueMicrotask
    requestAnimationFrame setInterval setTimeout structuredClone window describe it test expect vi jest beforeEach
    afterEach beforeAll afterAll`),
  constructors: ["constructor"],
  prototypes: true,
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

const shared = { family: "javascript", library };
const jsx = { lexicon: { ...lexicon, operators: ["</"] }, syntax: { ...syntax, jsx: true } };

export const typescript: LanguagePack = {
  ...shared,
  id: "typescript",
  label: "TypeScript",
  grammar: "TypeScript",
  extensions: ["ts", "mts", "cts"],
  interpreters: ["deno", "tsx", "ts-node", "bun"],
  lexicon,
  syntax,
  rules: [...scriptRules(true), ...TYPE_RULES],
  repairs: [TYPE_ONLY_STAR, UNSEPARATED_SIGNATURE],
  disguises: [IMPORT_TYPE, VARIANCE, KEYWORD_MEMBER],
};

export const tsx: LanguagePack = {
  ...shared,
  ...jsx,
  id: "tsx",
  label: "TSX",
  grammar: "Tsx",
  extensions: ["tsx"],
  rules: [...typescript.rules, ...JSX_RULES],
  repairs: [TYPE_ONLY_STAR],
  disguises: [IMPORT_TYPE, VARIANCE, KEYWORD_MEMBER, AMPERSAND],
};

export const javascript: LanguagePack = {
  ...shared,
  ...jsx,
  id: "javascript",
  label: "JavaScript",
  grammar: "JavaScript",
  extensions: ["js", "jsx", "mjs", "cjs"],
  interpreters: ["node", "nodejs"],
  rules: [...scriptRules(false), ...JSX_RULES],
  disguises: [KEYWORD_ATTRIBUTE, AMPERSAND],
};
