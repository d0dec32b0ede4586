import type { Rows, Table } from "@fovea/graph/linking";
import type { AnchorFact, AnchorKind, AnchorRole } from "@fovea/model";

/** Stands for a part of a path that could not be worked out. No source text holds it. */
export const HOLE = "\0";

/** A symbol in any file, in a form that outlives the numbering of nodes. */
export type SymbolAddress = readonly [path: string, symbol: number];

export interface Handler {
  readonly handler?: SymbolAddress | undefined;
  /** The lines of a handler that is written in place. */
  readonly inline?: readonly [number, number] | undefined;
}

export interface Placed extends Handler {
  readonly line: number;
  /** The symbol that it is written in, or -1. */
  readonly symbol: number;
  readonly rule: string;
  readonly doubt?: string | undefined;
}

/** A route or procedure below a router whose own place is yet to be found. */
export interface RouteNote extends Placed {
  readonly kind: AnchorKind;
  readonly router: string;
  readonly verb: string;
  readonly path: string;
  /** The unknown call shape that it was read from. It is a route only if that shape is promoted. */
  readonly shape?: string;
  /** What a procedure is called if no router holds it. */
  readonly name?: string;
  /** It is a method's, and its path lacks the prefix of each class that serves it. */
  readonly action?: ActionNote;
}

export interface ActionNote {
  /** What a path calls it. */
  readonly name: string;
  readonly hasPath: boolean;
  /** No decorator makes it a route. Only a pattern may. */
  readonly isImplied?: boolean;
}

/** What a class's own decorators say of the routes that it has or inherits. */
export interface ControllerNote {
  readonly rule: string;
  readonly symbol: number;
  readonly isMarked: boolean;
  readonly prefixes?: readonly string[] | undefined;
  readonly area?: string | undefined;
}

/** A pattern that reaches controllers by their names. */
export interface ConventionNote {
  readonly pattern: string;
  readonly defaults: Readonly<Record<string, string>>;
}

/** The routes of `child` are routes of `parent` too, below `prefix`. */
export interface LinkNote {
  readonly child: string;
  readonly parent: string;
  readonly prefix: string;
  /** The start of the child's paths that `prefix` replaces. */
  readonly replaced?: string;
  /** It holds only if nothing else is known of the child, and something is of the parent. */
  readonly fallback?: true;
}

/** What it means for a router that nothing mounts: a `part` waits to be, a `given` one comes from unseen code, and a `returned` one goes there. */
export type LooseEnd = "part" | "given" | "given-part" | "returned";

export interface RequestNote extends Placed {
  readonly kind: AnchorKind;
  readonly verb: string;
  readonly path: string;
  /** Only a route that fits it shows that it is a request. */
  readonly loose?: boolean;
}

export interface SiteNote extends Placed {
  readonly id: string;
  readonly kind: AnchorKind;
  readonly role: AnchorRole;
  /** It counts only if its id is both served and called. */
  readonly paired?: boolean;
}

/** What one file says about routes and protocols. Notes are kept with its links, and go stale with them. */
export interface Notes {
  readonly sites: SiteNote[];
  readonly routes: RouteNote[];
  readonly requests: RequestNote[];
  readonly links: LinkNote[];
  readonly ends: (readonly [router: string, end: LooseEnd])[];
  /** A prefix that a router was given after it was made. */
  readonly prefixes: (readonly [router: string, prefix: string])[];
  /** A prefix for all of a framework's routes but those with these ids. */
  readonly globals: (readonly [rule: string, prefix: string, except: readonly string[]])[];
  readonly controllers: ControllerNote[];
  readonly conventions: ConventionNote[];
  /** The routers that mount something which was not traced. */
  readonly blindMounts: (readonly [rule: string, router: string])[];
  /** A shape for each call that has a string and a handler, but no path. */
  readonly pathless: string[];
}

export const emptyNotes = (anchors: readonly AnchorFact[] = [], rule = ""): Notes => ({
  sites: anchors.map((anchor) => ({ ...anchor, rule })),
  routes: [],
  requests: [],
  links: [],
  ends: [],
  prefixes: [],
  globals: [],
  controllers: [],
  conventions: [],
  blindMounts: [],
  pathless: [],
});

export function encodeNotes(notes: Notes): Rows<"notes"> {
  const filled = Object.entries(notes).filter(([, list]: [string, unknown[]]) => list.length > 0);
  return { byte: filled.length === 0 ? [] : new TextEncoder().encode(JSON.stringify(Object.fromEntries(filled))) };
}

/** The notes of each file that has any. */
export function decodeNotes({ at, byte }: Table<"notes">): Map<number, Notes> {
  const [decoder, notes] = [new TextDecoder(), new Map<number, Notes>()];
  for (let file = 0; file + 1 < at.length; file++)
    if (at[file + 1]! > at[file]!)
      notes.set(file, { ...emptyNotes(), ...JSON.parse(decoder.decode(byte.subarray(at[file], at[file + 1]))) });
  return notes;
}
