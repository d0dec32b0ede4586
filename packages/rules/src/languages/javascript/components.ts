/** The language that reads all the scripts of a component, given the `lang` of each. */
export function scriptLanguageOf(stated: ReadonlySet<string>): string {
  if (stated.has("tsx")) return "tsx";
  return stated.has("ts") || stated.has("typescript") ? "typescript" : "javascript";
}
