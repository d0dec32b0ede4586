import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";
import { JVM_COLLECTIONS } from "../java/library.ts";

export const library: Library = {
  types: byName({
    ...JVM_COLLECTIONS,
    list: `${JVM_COLLECTIONS.list} Seq Vector Array`,
    wrapper: "Option Future Try",
    any: "Any AnyRef",
  }),
  methods: {
    list: byName({
      same: "filter toList toSeq reverse",
      element: "head last",
      mapped: "map",
      "flat-mapped": "flatMap",
      primitive: "foreach exists forall",
    }),
    wrapper: byName({
      same: "filter",
      element: "get getOrElse",
      mapped: "map",
      "flat-mapped": "flatMap",
      primitive: "foreach exists isEmpty",
    }),
  },
  globals: words("println Some None String Int Boolean Unit"),
};
