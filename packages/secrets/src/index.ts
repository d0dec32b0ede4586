import { maskEnvFile, maskKubernetesSecrets } from "./blocks.ts";
import { Mask } from "./mask.ts";
import { maskNamedValues } from "./named-values.ts";
import { maskPrivateKeys, maskRandomRuns, maskUrlCredentials } from "./shapes.ts";

/**
 * The text with each secret overwritten by `*`. Length, lines, key names and syntax stay as they were.
 * A number under a secret name becomes a string of the same length, since bare stars would not parse.
 */
export function maskSecrets(text: string, language: string | undefined, path = ""): string {
  const mask = new Mask(text, language ?? (/(?:^|\/)\.env[^/]*$/.test(path) ? "env" : "text"));
  if (mask.language === "env") maskEnvFile(mask);
  if (mask.language === "yaml") maskKubernetesSecrets(mask);
  maskNamedValues(mask);
  maskUrlCredentials(mask);
  maskPrivateKeys(mask);
  maskRandomRuns(mask);
  return mask.apply();
}
