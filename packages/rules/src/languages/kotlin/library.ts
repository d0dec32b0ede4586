import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";
import { JVM_COLLECTIONS } from "../java/library.ts";

export const library: Library = {
  types: byName({
    ...JVM_COLLECTIONS,
    list: `${JVM_COLLECTIONS.list} MutableList MutableSet Array Sequence Flow`,
    map: `${JVM_COLLECTIONS.map} MutableMap`,
    wrapper: `${JVM_COLLECTIONS.wrapper} Deferred Result`,
    any: "Any",
  }),
  scalars: byName({
    number: "Byte Short Int Long Float Double",
    character: "Char",
    text: "String",
    boolean: "Boolean",
  }),
  methods: {
    list: byName({
      same: `filter filterNot filterNotNull sorted sortedBy sortedByDescending reversed distinct distinctBy take drop onEach
        toList toSet toMutableList asSequence`,
      element:
        "get first firstOrNull last lastOrNull single singleOrNull find getOrNull maxBy minBy maxByOrNull minByOrNull",
      mapped: "map mapNotNull",
      "flat-mapped": "flatMap",
      primitive: "forEach any all none count sumOf indexOfFirst",
    }),
    map: byName({ element: "get getValue remove" }),
    wrapper: byName({ element: "get await getOrNull getOrThrow orElse orElseThrow", mapped: "map" }),
    any: byName({ same: "apply copy", tapped: "also takeIf takeUnless", applied: "let use" }),
  },
  functions: byName({ same: "requireNotNull checkNotNull inject mockk", called: "lazy" }),
  callbacks: [],
  globals: words("println listOf mapOf setOf require check String Int Long Boolean Unit"),
};
