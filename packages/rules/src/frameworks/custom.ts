import type { AnchorKind } from "@fovea/model";

/** A place that a pattern of the repository's own rules matched. */
export interface PatternHit {
  readonly rule: string;
  readonly kind: AnchorKind;
  readonly line: number;
  readonly endLine: number;
  /** What `$M` and `$P` matched, and `$P` of the nearest prefix pattern before it. */
  readonly method: string;
  readonly path: string;
  readonly prefix: string;
}

/** A file whose path is a route. */
export interface FileRoute {
  readonly rule: string;
  /** The part of the file's path that is the route's. */
  readonly written: string;
  readonly prefix: string;
  /** A script is a route only if it has a default export. */
  readonly needsDefault?: boolean | undefined;
  readonly verbs: "exports" | "suffix" | "page";
}

/** What the repository's own rules found. */
export interface CustomRules {
  /** Changes with the rules. */
  readonly key: string;
  readonly hitsIn: (path: string) => readonly PatternHit[];
  readonly fileRouteOf: (path: string) => FileRoute | undefined;
}
