import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  visibility: "capitalised",
  multipleResults: true,
  structuralInterfaces: true,
  fieldLiterals: true,
  breaks: {
    typing: "compiled",
    closed: true,
    buildsAllFolders: true,
    receiverAsArgument: "any-method",
    newMisses: { "not-exported": "export", "no-such-member": "member", unbound: "name" },
  },
};
