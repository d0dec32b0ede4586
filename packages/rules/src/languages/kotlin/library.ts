import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";
import { JVM_COLLECTIONS } from "../java/library.ts";

export const library: Library = {
  types: byName({
    ...JVM_COLLECTIONS,
    list: `${JVM_COLLECTIONS.list} MutableList MutableSet MutableCollection Array Sequence Flow`,
    map: `${JVM_COLLECTIONS.map} MutableMap`,
    wrapper: `${JVM_COLLECTIONS.wrapper} Deferred Result Lazy StateFlow MutableStateFlow LiveData MutableLiveData`,
    tuple: "Pair Triple Entry",
    any: "Any Object",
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
        toList toSet toMutableList toMutableSet asSequence asList toTypedArray orEmpty sortedWith takeWhile dropWhile takeLast dropLast filterIndexed`,
      element:
        "get first firstOrNull last lastOrNull single singleOrNull find getOrNull maxBy minBy maxByOrNull minByOrNull findLast getOrElse elementAt removeAt removeFirst removeLast reduce",
      mapped: "map mapNotNull mapIndexed",
      numbered: "withIndex",
      "flat-mapped": "flatMap",
      primitive:
        "forEach forEachIndexed any all none count sumOf indexOfFirst indexOfLast joinToString removeAll sortBy collect",
      visited: "associate associateBy associateWith groupBy partition fold maxOf minOf firstNotNullOfOrNull",
    }),
    map: byName({
      same: "toMap toMutableMap orEmpty filter filterKeys",
      element: "get getValue remove getOrPut getOrElse getOrDefault",
      elements: "values",
      keys: "keys",
      entries: "entries toList",
    }),
    enum: byName({ same: "valueOf", listed: "values entries" }),
    wrapper: byName({
      same: "onSuccess",
      element: "get await getOrNull getOrThrow getOrElse orElse orElseThrow value",
      mapped: "map",
      primitive: "collect ifPresent",
    }),
    any: byName({
      same: "copy",
      tapped: "also takeIf takeUnless",
      applied: "let use",
      paired: "to",
      configured: "apply",
      run: "run",
    }),
  },
  functions: byName({
    same: "requireNotNull checkNotNull inject viewModel viewModels activityViewModels mockk assertNotNull assertIs assertFailsWith",
    called: "lazy run runBlocking",
    run: "with",
    listed:
      "listOf listOfNotNull mutableListOf emptyList arrayOf setOf mutableSetOf emptySet sequenceOf enumValues filterIsInstance",
  }),
  classLiteral: { member: "class", type: "KClass" },
  globals: words(
    "println listOf mapOf setOf require check error assert run with repeat lazy String Int Long Boolean Unit",
  ),
};
