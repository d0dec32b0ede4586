import { createHash } from "node:crypto";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** SHA-1 in hex. It tells contents apart; it guards nothing. */
export const contentHash = (content: Uint8Array | string): string => createHash("sha1").update(content).digest("hex");

/** A file's text: UTF-8, or what its BOM says. The BOM is dropped and a bad byte becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

export const lengthOf = (pieces: readonly Uint8Array[]): number => pieces.reduce((sum, { length }) => sum + length, 0);
