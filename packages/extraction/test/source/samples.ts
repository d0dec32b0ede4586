import { casesOf, foldersOf } from "@fovea/rules/testing";

const SAMPLES = foldersOf("languages").flatMap((folder) => casesOf("languages", folder, "sample"));
const caseOf = (language: string) => SAMPLES.find(({ name }) => name.endsWith(`/${language}.sample.txt`))!;

/** A file that uses every rule of a language's pack. */
export const sampleOf = (language: string) => caseOf(language).text;

export const outlinePathOf = (language: string) => caseOf(language).path.replace(/sample\.txt$/, "outline.txt");
