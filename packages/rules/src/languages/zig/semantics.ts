import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  scopedMembers: true,
  modulesAreTypes: true,
  // A receiver is an ordinary first parameter, which a call on a value leaves out.
  looseArguments: "all",
  visibility: { with: ["pub", "export"] },
};
