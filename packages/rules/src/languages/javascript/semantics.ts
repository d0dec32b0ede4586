import type { BreakRules } from "../breaks.ts";
import type { Semantics } from "../semantics.ts";

const names: Semantics = {
  separateStatics: true,
  visibility: "exports",
  constructors: ["constructor"],
  prototypes: true,
  unsureArgumentCounts: true,
  unboundIsGlobal: true,
  modulePromises: true,
  selectors: true,
};

const checked: BreakRules = {
  typing: "checked",
  hiddenSignatures: true,
  completeLiterals: "typed-objects",
  implementations: "need-no-more",
  // A file without imports or exports is a script.
  hiddenGlobals: true,
  laterGlobals:
    /^(?:fetch|Request|Response|Headers|Blob|File|FormData|URL\w*|Abort\w+|\w*Event\w*|Text(?:En|De)coder|\w+Stream|WebSocket|Worker|[cC]rypto\w*|structuredClone|queueMicrotask|(?:request|cancel)\w+(?:Frame|Callback)|[ab]to[ab]|performance|navigator|\w+Error|ImportMeta\w*|ProcessEnv|Window|Awaited|NoInfer|Omit|\w*Disposable|\w*Iterator)$/,
  newMisses: { "import-unresolved": "module", "not-exported": "export" },
  assetImports: /\?|\.(?![cm]?[jt]sx?$)\w+$/,
};

export const typescriptSemantics: Semantics = { ...names, breaks: checked };

export const tsxSemantics: Semantics = { ...names, breaks: { ...checked, elementCalls: true } };

export const javascriptSemantics: Semantics = {
  ...names,
  breaks: {
    ...checked,
    typing: "dynamic",
    completeLiterals: undefined,
    anyArgumentCount: true,
    lackFails: "never",
    openFields: true,
    // Through CommonJS.
    hiddenExports: true,
  },
};
