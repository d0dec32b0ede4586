import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({ list: "List Set Iterable Stream", map: "Map", wrapper: "Future FutureOr", any: "dynamic Object" }),
  methods: {
    list: byName({
      same: "where toList toSet",
      element: "firstWhere",
      mapped: "map",
      primitive: "forEach any every",
    }),
    wrapper: byName({ "flat-mapped": "then" }),
  },
  globals: words("print override String int bool double"),
};
