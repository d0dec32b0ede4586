import { maskCommands } from "./layouts/commands.ts";
import { maskCredentialFile } from "./layouts/credential-files.ts";
import { maskEnvFile } from "./layouts/env.ts";
import { maskKubernetesSecrets } from "./layouts/kubernetes.ts";
import { Mask } from "./mask.ts";
import { maskNamedValues } from "./named/index.ts";
import { applyMasks, type MaskPlaces } from "./places.ts";
import { maskPasswordHashes, maskPrivateKeys } from "./shapes/keys.ts";
import { maskRandomRuns } from "./shapes/random.ts";
import { maskUrlCredentials } from "./shapes/urls.ts";

const PASSES = [
  maskCredentialFile,
  maskEnvFile,
  maskKubernetesSecrets,
  maskNamedValues,
  maskCommands,
  maskUrlCredentials,
  maskPrivateKeys,
  maskPasswordHashes,
  maskRandomRuns,
];

/**
 * The text with each secret overwritten by `*`. Length, lines, key names and syntax stay as they were.
 * A number under a secret name becomes a string of the same length, since bare stars would not parse.
 * Without a language, the path says what kind of file it is.
 */
export const maskSecrets = (text: string, language: string | undefined, path = ""): string =>
  applyMasks(text, findSecrets(text, language, path));

export function findSecrets(text: string, language: string | undefined, path = ""): MaskPlaces {
  const mask = new Mask(text, language, path);
  for (const pass of PASSES) pass(mask);
  return mask.places();
}

export { isMaskedByPath } from "./file-kind.ts";
export { applyMasks, type MaskPlaces };
