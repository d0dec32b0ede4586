import type { BreakRules } from "../breaks.ts";
import { JVM_BASES, JVM_BUILD_FILES } from "../java/breaks.ts";

const THROWABLE = /^(?:message|localizedMessage|cause|\w*[sS]tackTrace\w*|\w*[sS]uppressed\w*)$/;

export const breaks: BreakRules = {
  typing: "compiled",
  implementations: "same-count",
  exhaustiveMatches: true,
  suppliers: {
    // With those of data classes and enums, of compiler plugins, and the extensions that every value has.
    builtInMembers:
      /^(?:toString|equals|hashCode|copy|component\d+|values|valueOf|entries|name|ordinal|compareTo|serializer|writeToParcel|describeContents|let|run|also|apply|takeIf|takeUnless|to|use)$/,
    // A collection has hundreds of extensions.
    libraryBases: {
      Serializable: JVM_BASES.Serializable,
      Closeable: JVM_BASES.Closeable,
      AutoCloseable: JVM_BASES.AutoCloseable,
      Exception: THROWABLE,
      RuntimeException: THROWABLE,
    },
    libraryNames:
      /^(?:kotlinx?|java)\.|\.(?:Result|AutoCloseable|build(?:List|Map|Set|String)|runCatching|m(?:ax|in)Of|check\w*Null)$/,
    buildFiles: JVM_BUILD_FILES,
  },
};
