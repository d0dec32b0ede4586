import type { DoubtReason, NodeId } from "@fovea/graph";

/** A line of any listed text file, with its secrets masked. */
export interface TextLine {
  readonly path: string;
  /** Its number in the graph, or -1 for a file that is only searched as text. */
  readonly file: number;
  readonly line: number;
  readonly text: string;
}

/** Why a name in code may mean the symbol, and may not. */
export type Uncertainty =
  | DoubtReason
  | "form"
  | "overload"
  | "declared-twice"
  | "library-value"
  | "key"
  | "not-linked"
  | "unfit";

/** What a name surely is, if not the symbol: a namesake's node, a local, a library's name, or part of a module's path. */
export type OtherMeaning = NodeId | "local" | "library" | "module";

export type Meaning =
  | { readonly is: "definition" }
  | { readonly is: "use"; readonly of: NodeId; readonly isImport: boolean }
  | { readonly is: "possible"; readonly why: Uncertainty }
  /** A string, markup, configuration, code in another language, or a file in no known language. */
  | { readonly is: "text" }
  | { readonly is: "other"; readonly owner: OtherMeaning }
  /** Or prose. */
  | { readonly is: "comment" };

/** From what matters most. A line that holds the name several times counts as the first of these that it has. */
export const OCCURRENCE_CLASSES = ["definition", "use", "possible", "text", "other", "comment"] as const;
export type OccurrenceClass = Meaning["is"];

/** A line that holds a name, and what the name is there. */
export type Occurrence = TextLine & Meaning;
