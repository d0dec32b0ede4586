import type { BreakRules } from "../breaks.ts";

const NONE = /^$/;
const THROWABLE = /^(?:get(?:Localized)?Message|(?:get|init)Cause|\w+StackTrace|(?:add|get)Suppressed)$/;
const COLLECTION =
  /^(?:(?:add|remove|retain|contains|replace|put|get|compute)(?:All|If|First|Last|Range|Key|Value|OrDefault|If\w+)?|set|size|isEmpty|clear|sort|\w*[iI]ndexOf|\w*[iI]terator|\w*[sS]tream|forEach|subList|toArray|reversed|trimToSize|ensureCapacity|modCount|merge|\w+Set)$/;

export const JVM_BASES = {
  Cloneable: NONE,
  Serializable: NONE,
  Comparable: /^compareTo$/,
  Closeable: /^close$/,
  AutoCloseable: /^close$/,
  Runnable: /^run$/,
  Iterable: /^(?:iterator|spliterator|forEach)$/,
  Iterator: /^(?:hasNext|next|remove|forEachRemaining)$/,
  ...Object.fromEntries(
    ["Exception", "RuntimeException", "IOException", "IllegalArgumentException"].map((base) => [base, THROWABLE]),
  ),
  ...Object.fromEntries(["List", "ArrayList", "Collection", "Map", "HashMap"].map((base) => [base, COLLECTION])),
};

export const JVM_BUILD_FILES = /(?:^|\/)(?:pom\.xml|BUILD(?:\.bazel)?)$|\.gradle(?:\.kts)?$|\.versions\.toml$/;

export const breaks: BreakRules = {
  typing: "compiled",
  implementations: "same-count",
  suppliers: {
    builtInMembers:
      /^(?:toString|equals|hashCode|clone|finalize|getClass|notify(?:All)?|wait|values|valueOf|name|ordinal|compareTo)$/,
    libraryBases: JVM_BASES,
    generators: {
      imports: /^lombok\b/,
      // A capital starts a constructor, a builder's class and the constants for fields.
      members: /^(?:(?:get|set|is|with)[A-Z]|[A-Z]|(?:builder|toBuilder|build|canEqual|log|of)$)/,
    },
    libraryNames:
      /^(?:javax?|jakarta)\.|\.(?:Optional|Objects|Function|Consumer|Supplier|Predicate|UncheckedIOException)$/,
    buildFiles: JVM_BUILD_FILES,
  },
};
