import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

/** What Kotlin and Scala see of Java's library too. */
export const JVM_COLLECTIONS = {
  list: `List ArrayList LinkedList Set HashSet LinkedHashSet TreeSet SortedSet Collection Iterable Iterator Queue Deque
    ArrayDeque Stream`,
  map: "Map HashMap LinkedHashMap TreeMap SortedMap ConcurrentMap ConcurrentHashMap",
  wrapper: "Optional Future CompletableFuture AtomicReference ThreadLocal Supplier",
};

export const library: Library = {
  types: byName({ ...JVM_COLLECTIONS, any: "Object" }),
  scalars: byName({
    number: "byte short int long float double Byte Short Integer Long Float Double",
    character: "char Character",
    text: "String",
    boolean: "boolean Boolean",
  }),
  methods: {
    list: byName({
      same: "stream parallelStream iterator filter sorted distinct limit skip peek subList toList reversed",
      element: "get getFirst getLast removeFirst removeLast next poll pop",
      "wrapped-element": "findFirst findAny min max",
      mapped: "map",
      "flat-mapped": "flatMap",
      primitive: "forEach anyMatch allMatch noneMatch removeIf",
    }),
    map: byName({ element: "get getOrDefault remove", elements: "values", keys: "keySet" }),
    wrapper: byName({
      same: "filter",
      element: "get orElse orElseGet orElseThrow join",
      mapped: "map thenApply",
      "flat-mapped": "flatMap thenCompose",
      primitive: "ifPresent isPresent isEmpty thenAccept set toString equals hashCode",
    }),
  },
  functions: byName({ same: "requireNonNull checkNotNull", wrapped: "Optional.of Optional.ofNullable" }),
  callbacks: words("Consumer BiConsumer Function BiFunction Predicate BiPredicate UnaryOperator"),
  classLiteral: { member: "class", type: "Class" },
  globals: words("Override Deprecated SuppressWarnings System Math String int long boolean double"),
};
