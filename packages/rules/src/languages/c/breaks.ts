import type { BreakRules } from "../breaks.ts";

export const cppBreaks: BreakRules = {
  typing: "compiled",
  implementations: "same-count",
  lackFails: "when-constructed",
  suppliers: {
    builtInMembers: /^(?:operator|~)/,
    // The one that copies.
    builtInConstructors: [1],
    inheritedConstructors: true,
    libraryBases: {},
    libraryNames:
      /^std\.|(?:^|\.)(?:_\w*|(?:str|mem|wcs|is)[a-z]+|\w*printf|\w*alloc\w*|get(?:line|delim|opt\w*)|u?int\w+_t|s?size_t|bool|min|max|MIN|MAX|clamp|round|make_unique|\w+_M(?:AX|IN))$/,
    buildFiles:
      /(?:^|\/)(?:CMakeLists\.txt|Makefile[.\w]*|configure\.ac|meson\.build|BUILD(?:\.bazel)?)$|\.(?:cmake|gyp|in|inc|def|[sS]|asm)$/,
    macros: true,
  },
};

export const breaks: BreakRules = { ...cppBreaks, suppliers: { ...cppBreaks.suppliers!, unlistedParameters: true } };
