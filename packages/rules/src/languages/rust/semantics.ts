import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  separateMethods: true,
  positionalFields: true,
  visibility: { with: ["pub"] },
  protocols: { deref: "deref", iterate: "next" },
  fieldLiterals: true,
  separateModules: true,
  traits: true,
  // A method that is called through its type takes its receiver too.
  unsureArgumentCounts: true,
  breaks: {
    typing: "compiled",
    receiverAsArgument: "self-parameter",
    completeLiterals: "structs",
    exhaustiveMatches: true,
    derivedMembers: true,
    // By a macro.
    hiddenExports: true,
    laterGlobals: /^(?:\w*Iterator|Try(?:From|Into)|(?:Into)?Future)$/,
    ownWildcards: /^(?:super|self::[A-Z]\w*)$/,
  },
};
