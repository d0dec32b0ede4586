import { createHash } from "node:crypto";

/** SHA-1 in hex. It tells contents apart; it guards nothing. */
export const contentHash = (content: Uint8Array | string): string => createHash("sha1").update(content).digest("hex");
