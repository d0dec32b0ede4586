import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({ list: "Array Set", map: "Dictionary", same: "Optional", any: "Any AnyObject" }),
  scalars: byName({ number: "Int Double Float", text: "String", boolean: "Bool" }),
  methods: {
    list: byName({ same: "filter sorted reversed", mapped: "map compactMap", primitive: "forEach contains" }),
  },
  globals: words("print String Int Bool Double"),
};
