import type { BreakRules } from "../breaks.ts";

export const breaks: BreakRules = {
  typing: "compiled",
  implementations: "same-count",
  suppliers: {
    builtInMembers:
      /^(?:ToString|Equals|ReferenceEquals|GetHashCode|GetType|MemberwiseClone|Deconstruct|PrintMembers|HasFlag)$/,
    // A struct has one without parameters.
    builtInConstructors: [0],
    libraryBases: {
      IDisposable: /^Dispose$/,
      IAsyncDisposable: /^(?:DisposeAsync|ConfigureAwait)$/,
      ICloneable: /^Clone$/,
      IComparable: /^CompareTo$/,
      IEquatable: /^Equals$/,
      IFormattable: /^ToString$/,
      Attribute: /^(?:TypeId|Match|Is\w+|GetCustom\w+)$/,
      Exception: /^(?:Message|Data|Source|StackTrace|InnerException|HelpLink|HResult|TargetSite|Get\w+)$/,
    },
    libraryNames:
      /^(?:System|Microsoft)\.|\.(?:Lock|Index|Range|HashCode|TimeProvider|PriorityQueue|DateOnly|TimeOnly|Unreachable\w+)$/,
    buildFiles: /\.(?:csproj|props|targets|sln)$|(?:^|\/)(?:global\.json|GlobalUsings\.cs)$/,
  },
};
