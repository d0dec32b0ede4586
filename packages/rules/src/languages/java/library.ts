import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

/** What Kotlin and Scala see of Java's library too. */
export const JVM_COLLECTIONS = {
  list: `List ArrayList LinkedList Set HashSet LinkedHashSet TreeSet SortedSet Collection Iterable Iterator Queue Deque
    ArrayDeque Stream Page Slice JpaRepository CrudRepository ListCrudRepository PagingAndSortingRepository`,
  map: "Map HashMap LinkedHashMap TreeMap SortedMap ConcurrentMap ConcurrentHashMap",
  wrapper: "Optional Future CompletableFuture AtomicReference ThreadLocal Supplier ResponseEntity ArgumentCaptor",
};

export const library: Library = {
  types: byName({ ...JVM_COLLECTIONS, tuple: "Entry", any: "Object" }),
  scalars: byName({
    number: "byte short int long float double Byte Short Integer Long Float Double",
    character: "char Character",
    text: "String",
    boolean: "boolean Boolean",
  }),
  methods: {
    list: byName({
      same: "stream parallelStream iterator filter sorted distinct limit skip peek subList toList toArray reversed getContent findAll",
      element:
        "get getFirst getLast removeFirst removeLast next poll pop element peekFirst peekLast pollFirst pollLast save saveAndFlush",
      "wrapped-element": "findFirst findAny min max findById",
      collected: "collect",
      mapped: "map",
      "flat-mapped": "flatMap",
      primitive: "forEach anyMatch allMatch noneMatch removeIf sort mapToInt mapToLong mapToDouble",
    }),
    map: byName({
      element: "get getOrDefault remove put putIfAbsent computeIfAbsent",
      elements: "values",
      keys: "keySet",
      entries: "entrySet",
      primitive: "forEach",
    }),
    enum: byName({ same: "valueOf", listed: "values" }),
    wrapper: byName({
      same: "filter",
      element: "get orElse orElseGet orElseThrow join getBody getValue",
      mapped: "map thenApply",
      "flat-mapped": "flatMap thenCompose",
      primitive: "ifPresent ifPresentOrElse isPresent isEmpty thenAccept set toString equals hashCode",
    }),
  },
  functions: byName({
    same: "requireNonNull checkNotNull unmodifiableList unmodifiableSet unmodifiableMap Arrays.stream Mockito.verify Mockito.spy .verify .spy",
    wrapped: "Optional.of Optional.ofNullable",
    listed: "List.of Set.of Stream.of Arrays.asList singletonList singleton",
    instance: "mock getBean assertThrows",
  }),
  classLiteral: { member: "class", type: "Class" },
  globals: words("Override Deprecated SuppressWarnings System Math String int long boolean double"),
};
