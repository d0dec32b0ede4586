import { byName } from "../library.ts";
import { type Callback, hierarchy, membersOf, tableOf, type Typing } from "../typing.ts";
import { words } from "../words.ts";

/** What Kotlin sees of Java's library too. */
export const JVM_SUPERTYPES = {
  String: "CharSequence Comparable Serializable",
  "StringBuilder StringBuffer": "CharSequence Appendable Comparable Serializable",
  "[]": "Cloneable Serializable",
  Collection: "Iterable",
  "List Set Queue": "Collection",
  Deque: "Queue",
  "ArrayList LinkedList": "List Cloneable Serializable",
  "LinkedList ArrayDeque": "Deque Cloneable Serializable",
  "HashSet TreeSet": "Set Cloneable Serializable",
  LinkedHashSet: "HashSet",
  SortedSet: "Set",
  TreeSet: "SortedSet",
  "HashMap TreeMap": "Map Cloneable Serializable",
  LinkedHashMap: "HashMap",
  "SortedMap ConcurrentMap": "Map",
  TreeMap: "SortedMap",
  ConcurrentHashMap: "ConcurrentMap Serializable",
  "Throwable Class URL Pattern Number": "Serializable",
  Exception: "Throwable",
  "RuntimeException IOException": "Exception",
  "IllegalArgumentException IllegalStateException UnsupportedOperationException": "RuntimeException",
  "File URI UUID Instant LocalDate LocalDateTime Date": "Comparable Serializable",
  "BigDecimal BigInteger": "Number Comparable",
  Path: "Comparable Iterable",
  Charset: "Comparable",
  "Closeable Stream": "AutoCloseable",
  "InputStream OutputStream Reader Writer": "Closeable",
  Writer: "Appendable",
  "ByteArrayInputStream FileInputStream BufferedInputStream": "InputStream",
  "ByteArrayOutputStream FileOutputStream": "OutputStream",
  "StringReader BufferedReader InputStreamReader": "Reader",
  "StringWriter PrintWriter": "Writer",
  "Iterator Optional": "",
};

export const JVM_CALLBACKS = tableOf<Callback>(
  ["Runnable", { parameters: [], isVoid: true }],
  ["Consumer", { parameters: [0], isVoid: true }],
  ["BiConsumer", { parameters: [0, 1], isVoid: true }],
  ["Supplier Callable", { parameters: [], result: 0 }],
  ["Predicate ToIntFunction ToLongFunction ToDoubleFunction", { parameters: [0] }],
  ["BiPredicate", { parameters: [0, 1] }],
  ["Function", { parameters: [0], result: 1 }],
  ["BiFunction", { parameters: [0, 1], result: 2 }],
  ["UnaryOperator", { parameters: [0], result: 0 }],
  ["BinaryOperator Comparator", { parameters: [0, 0] }],
);

export const JVM_PLAIN_BASES = words("Cloneable Serializable Comparable AutoCloseable Closeable Runnable");

const READABLE = words("Getter Data Value");

export const typing: Typing = {
  absent: "null",
  enumBase: "Enum",
  neverAbsent: words("byte short int long float double char boolean"),
  top: ["Object"],
  numberSuffixes: byName({ long: "l", float: "f", double: "d" }),
  promotions: words("int long float double"),
  supertypes: hierarchy({
    ...JVM_SUPERTYPES,
    byte: "short",
    "short char": "int",
    int: "long",
    long: "float",
    float: "double",
    boolean: "",
    "Byte Short Integer Long Float Double": "Number Comparable",
    "Character Boolean": "Comparable Serializable",
  }),
  boxes: tableOf(
    ...words("byte:Byte short:Short int:Integer long:Long float:Float double:Double char:Character boolean:Boolean")
      .map((pair) => pair.split(":") as [string, string])
      .flatMap(([plain, box]) => [[plain, box] as const, [box, plain] as const]),
  ),
  plainBases: JVM_PLAIN_BASES,
  results: byName({
    String: `toString getMessage getSimpleName Class.getName File.getName Charset.name System.getProperty ${membersOf("String", "format valueOf join trim strip substring replace replaceAll toLowerCase toUpperCase concat repeat formatted")}`,
    int: `Integer.MAX_VALUE Integer.MIN_VALUE Integer.compare hashCode ordinal compareTo Integer.parseInt list.size list.length list.indexOf map.size
      ${membersOf("String", "length indexOf lastIndexOf")}`,
    double: membersOf("Double", "NaN MAX_VALUE MIN_VALUE POSITIVE_INFINITY NEGATIVE_INFINITY parseDouble"),
    Charset: `Charset.forName ${membersOf("StandardCharsets", "UTF_8 UTF_16 US_ASCII ISO_8859_1")}`,
    Pattern: "Pattern.compile",
    Class: "getClass",
    long: "Long.MAX_VALUE Long.MIN_VALUE Long.parseLong System.currentTimeMillis System.nanoTime",
    char: "String.charAt",
    boolean: `equals list.isEmpty list.contains map.isEmpty map.containsKey
      ${membersOf("String", "isEmpty isBlank contains startsWith endsWith equalsIgnoreCase matches")}`,
    "[]": "list.toArray enum.values String.split String.getBytes String.toCharArray Files.readAllBytes",
    List: "toList list.subList list.getContent List.of Arrays.asList singletonList emptyList unmodifiableList",
    Set: "toSet Set.of singleton emptySet unmodifiableSet map.keySet map.entrySet",
    Collection: "map.values",
    Iterator: "list.iterator",
    Stream: `Stream.of Arrays.stream ${membersOf("list", "stream filter map flatMap sorted distinct limit skip")}`,
    Path: "File.toPath Path.of Paths.get",
    File: "Path.toFile",
  }),
  tupleMembers: tableOf(["getKey", 0], ["getValue", 1]),
  callbacks: JVM_CALLBACKS,
  callMethods: words("apply call"),
  elementParameters: tableOf(["sort sorted min max", [0, 1]]),
  lambdasImplement: true,
  restComesLast: true,
  // Lombok's.
  accessors: [
    { prefix: "get", decorators: READABLE, gives: "field" },
    { prefix: "is", decorators: READABLE, gives: "field" },
    { prefix: "set", decorators: words("Setter Data"), gives: "owner" },
    { prefix: "with", decorators: ["With"], gives: "owner" },
  ],
  builder: { decorators: words("Builder SuperBuilder"), start: words("builder toBuilder"), finish: "build" },
};
