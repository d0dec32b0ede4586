import type { Semantics } from "../semantics.ts";
import { words } from "../words.ts";

export const semantics: Semantics = {
  visibility: "no-underscore",
  constructors: ["__init__"],
  callOperator: "__call__",
  protocols: { index: "__getitem__", iterate: "__iter__", enter: "__enter__" },
  mapsYieldKeys: true,
  objectsAreMaps: true,
  breaks: {
    typing: "dynamic",
    keywordArguments: true,
    plainDecorators: words(`staticmethod classmethod abstractmethod override final cache lru_cache contextmanager
      asynccontextmanager`),
    receiverAsArgument: "self-parameter",
    implementations: "take-every-call",
    lackFails: "when-constructed",
    catchAllMembers: ["__getattr__", "__getattribute__"],
    emptyBases: { names: words("ABC Generic Protocol NamedTuple object"), except: /^__/ },
    laterGlobals: /^(?:\w+Error|\w*ExceptionGroup|a?(?:iter|next))$/,
    newMisses: { "import-unresolved": "module", "not-exported": "export" },
    moduleFiles: [".py", "/__init__.py"],
  },
};
