import { JVM_CALLBACKS, JVM_PLAIN_BASES, JVM_SUPERTYPES } from "../java/typing.ts";
import { byName } from "../library.ts";
import { hierarchy, membersOf, tableOf, type Typing } from "../typing.ts";
import { words } from "../words.ts";

export const typing: Typing = {
  absent: "null",
  enumBase: "Enum",
  neverAbsent: "marked",
  top: words("Any Object"),
  numberSuffixes: byName({ Long: "l", Float: "f" }),
  promotions: words("Int Long Float Double"),
  rangeType: "ClosedRange",
  // What Java calls them, and what differs only in being writable.
  synonyms: byName({
    "[]": "Array",
    Int: "int Integer",
    Long: "long",
    Float: "float",
    Double: "double",
    Boolean: "boolean",
    Char: "char Character",
    List: "MutableList",
    Set: "MutableSet",
    Map: "MutableMap",
    Collection: "MutableCollection",
  }),
  supertypes: hierarchy({
    ...JVM_SUPERTYPES,
    "Byte Short Int Long Float Double": "Number Comparable",
    // A whole number that is written out takes the type that is wanted.
    Int: "Long Short Byte",
    "Char Boolean": "Comparable Serializable",
    "Pair Triple Regex": "Serializable",
    "KClass ClosedRange Sequence Flow ByteArray IntArray CharArray": "",
  }),
  plainBases: JVM_PLAIN_BASES,
  commonMethods: words(`add addAll append appendLine clear close compareTo contains containsKey endsWith equals flush
    format get indexOf insert isEmpty iterator joinToString lastIndexOf map matches plus put putAll read remove
    removeAll replace resolve set split startsWith substring toString trim write`),
  results: byName({
    String: `toString readText System.getProperty joinToString buildString
      ${membersOf("String", "trim trimIndent trimMargin substring replace lowercase uppercase removePrefix removeSuffix take drop repeat padStart padEnd trimStart trimEnd substringBefore substringAfter substringBeforeLast substringAfterLast replaceFirstChar format orEmpty")}`,
    Int: "Int.MAX_VALUE hashCode toIntOrNull toInt list.size list.count list.indexOf map.size String.length",
    Long: "toLong Long.MAX_VALUE",
    Byte: "toByte",
    Short: "toShort",
    Char: "toChar String.first String.last",
    ByteArray: "toByteArray encodeToByteArray byteArrayOf",
    Double: "toDouble",
    Float: "toFloat",
    Boolean: "equals isEmpty isNotEmpty isBlank isNotBlank isNullOrEmpty isNullOrBlank list.contains list.any list.all",
    "[]": "arrayOf emptyArray toTypedArray enum.values enumValues",
    List: `listOf listOfNotNull mutableListOf emptyList buildList toList toMutableList asList enum.entries String.split
      String.lines`,
    Set: "setOf mutableSetOf emptySet toSet toMutableSet map.keys map.entries",
    Collection: "map.values",
    Map: `mapOf mutableMapOf emptyMap buildMap toMap map.mapKeys map.mapValues
      ${membersOf("list", "associate associateBy associateWith groupBy")}`,
    Sequence: "asSequence sequenceOf",
    Class: "KClass.java",
    Pair: "to",
    Regex: "toRegex",
    Path: "File.toPath",
    File: "Path.toFile",
  }),
  tupleMembers: tableOf(["first key", 0], ["second value", 1], ["third", 2]),
  callbacks: JVM_CALLBACKS,
  callMethods: ["invoke"],
  plusMethod: "plus",
  companion: "Companion",
  elementParameters: tableOf(["forEachIndexed mapIndexed filterIndexed fold", [1]], ["reduce zipWithNext", [0, 1]]),
  lambdaReceivers: byName({
    StringBuilder: "buildString",
    MutableList: "buildList",
    MutableSet: "buildSet",
    MutableMap: "buildMap",
    CoroutineScope: "launch async runBlocking withContext coroutineScope supervisorScope",
  }),
  lambdasImplement: true,
  // As Java sees a property.
  accessors: [
    { prefix: "get", gives: "field" },
    { prefix: "set", gives: "owner" },
  ],
  delegates: { method: "getValue", types: words("ReadOnlyProperty ReadWriteProperty Lazy State MutableState") },
  getterPrefixes: ["get"],
};
