import { Lines } from "@fovea/model";
import { inlineAngular, templateOf, Translator } from "@fovea/rules";

export interface Translation {
  readonly code: string;
  readonly out: Translator;
}

export const holdsTemplate = (language: string, text: string): boolean =>
  templateOf(language) !== undefined || inlineAngular.isIn(language, text);

/** The code of a text for which `holdsTemplate` is true. It never rejects: what was not read is the `problem`. */
export async function translate(language: string, text: string): Promise<Translation> {
  const template = templateOf(language);
  const lines = new Lines(text);
  const out = new Translator(text, template?.host ?? language, (offset) => lines.at(offset));
  const write = await (template ?? inlineAngular).load();
  try {
    write(out);
  } catch (error) {
    // Nesting that overflows the stack, for one.
    out.problem ??= error instanceof Error ? error.message : String(error);
  }
  return { code: out.finish(), out };
}
