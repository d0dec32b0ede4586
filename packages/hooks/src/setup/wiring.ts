// How a host's folder describes what `fovea setup` writes for that host.
import { isPayload, type Payload } from "../hosts/events.ts";

/** A whole file that holds this is setup's to replace or delete. */
export const MARK = "Written by fovea setup, which may replace or delete it while this line is here.";

export interface Place {
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The project whose settings are meant, in place of the user's. */
  readonly project: string | undefined;
  /** The words that start this fovea. */
  readonly fovea: readonly string[];
}

export interface Wiring {
  readonly title: string;
  /** The host is installed if one of these is on PATH, or if the user has its folder. */
  readonly programs: readonly string[];
  folderOf(place: Place): string;
  files(place: Place): (SettingsFile | OwnFile)[];
  /** What only the user can do, or should know. */
  advice?(place: Place): string | undefined;
}

/** A JSON, JSONC or TOML file of the user's. */
export interface SettingsFile {
  readonly path: string;
  /** What fovea has in it, for a person. */
  readonly holds: string;
  readonly entries: readonly Entry[];
  /** A setting of the user's that keeps fovea from working. */
  obstacleIn?(settings: Payload): string | undefined;
  /** Whether a plugin wires the host already. */
  hasPlugin?(settings: Payload): boolean;
}

/** A file that is wholly fovea's. Its content holds `MARK`. */
export interface OwnFile {
  readonly path: string;
  readonly holds: string;
  readonly content: string;
}

export type Entry = { readonly at: readonly string[] } & (
  | { readonly is: "server"; readonly value: Payload }
  /** A key that the file needs, whoever else has entries in it. */
  | { readonly is: "preamble"; readonly value: unknown }
  /** One of the list at `at`. An item that the user wrote for the same job stands in for it, and is left alone. */
  | { readonly is: "item"; readonly value: unknown; authorOf(item: unknown): "setup" | "user" | undefined }
);

export type Key = string | number;

export const valueAt = (value: unknown, at: readonly Key[]): unknown =>
  at.reduce<unknown>(
    (holder, key) => (isPayload(holder) || Array.isArray(holder) ? (holder as Payload)[key] : undefined),
    value,
  );
