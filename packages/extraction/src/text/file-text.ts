import { maskSecrets } from "@fovea/secrets";
import { decodeText } from "@fovea/workspace";

/** A file with its secrets still in it. It may be searched and compared, but never shown or stored. */
export const plainText = (bytes: Uint8Array): string => decodeText(bytes).replaceAll("\r\n", "\n");

/** A file as the parsers see it: decoded, with plain line ends, and with its secrets masked. */
export const textOf = (bytes: Uint8Array, language: string): string => maskSecrets(plainText(bytes), language);

/** Any text file as an answer may show it. Its secrets are masked, and every line and column is where it was. */
export const shownText = (bytes: Uint8Array, path: string, language: string | undefined): string =>
  maskSecrets(plainText(bytes), language, path);
