import type { BreakRules } from "../languages/breaks.ts";
import type { Translator } from "./translator.ts";

/** A kind of file that holds code among other text. It is translated to its host language, whose reader does the rest. */
export interface Template {
  readonly id: string;
  /** The language whose names it can use. */
  readonly host: string;
  /** Matches the lower-case paths that surely are of this kind. */
  readonly paths: RegExp;
  /** Matches a text of this kind, where its path leaves that open. */
  readonly marks?: RegExp;
  /** The file is itself a definition, named after its path. */
  readonly isComponent?: boolean;
  readonly scope: TemplateScope;
  /** Absent where no break is certain. */
  readonly breaks?: BreakRules | undefined;
  /** Lazy, so that a repository pays only for the parsers that it needs. */
  readonly load: () => Promise<(out: Translator) => void>;
}

/** Where the names come from that a template does not bind. */
export interface TemplateScope {
  /** Matches those that whoever renders it may supply, so that nothing is known of their values. */
  readonly supplied?: RegExp;
  /** The framework's own, unless a helper or the class beside it has the name. */
  readonly builtIn?: readonly string[];
  /** It sees none of its host language's names. */
  readonly isolated?: boolean;
  /** Calls that declare its inputs, by a type argument. */
  readonly inputCalls?: readonly string[];
  /** The file of the class that it is rendered in, given its own path. */
  readonly companion?: (path: string) => string;
  /** Matches the files whose modules are mixed into it. The first group is the application, which must hold it too. */
  readonly helpers?: RegExp;
  /** The space in which code declares the functions that it hands to templates. */
  readonly exposedIn?: string;
  /** The files of the classes that may render it, likeliest first. The exposed names are then methods of that class. */
  readonly renderers?: (path: string) => readonly string[];
  /** A file whose imports hold for all templates in and below its folder. */
  readonly sharedImports?: string;
  /** A file with this ending is a component, which needs no import. */
  readonly componentEnding?: string;
}

/** What a component's facts call it, since they cannot know its path. */
export const UNNAMED_COMPONENT = "default";
