import type { Graph } from "@fovea/graph";
import { termSet } from "./matches.ts";
import type { Ranking } from "./rank.ts";

const CATALOGUE =
  /(?:^|\/)(?:_?locales?|i18n|l10n|langs?|translations?|messages)(?:[/_.-].*)?\.(?:json|ya?ml|properties)$/i;
/** A key with its text, or one that opens a group: JSON, YAML and Java properties, one entry a line. */
const ENTRY = /^(\s*)["']?([\w.-]+)["']?\s*[:=](.*)$/;
const MAX_LINE = 500;
/** A label must be this share of the words that were found, and the question must hold this share of the label. */
const LEAST_SHARE = 0.5;
const LEAST_HELD = 0.7;

/** A text of the user interface, which code names by its key. */
export interface Label {
  readonly file: number;
  readonly line: number;
  readonly text: string;
  /** With the groups around it, joined by dots. */
  readonly key: string;
}

/** The file of translations that has most of a question's words. Of equals, English is most often the one in use. */
export function catalogueFor(graph: Graph, { found }: Ranking): number | undefined {
  const scored = graph.paths.flatMap((path, file) => {
    if (graph.role(file) !== "config" || !CATALOGUE.test(path)) return [];
    const worth = found.reduce((sum, term) => sum + (term.body.has(file) ? term.worth : 0), 0);
    return worth > 0 ? [{ file, worth, isEnglish: Number(/(?<![a-z])en(?:[-_]US)?[./]/.test(path)) }] : [];
  });
  return scored.sort((a, b) => b.worth - a.worth || b.isEnglish - a.isEnglish)[0]?.file;
}

/** The entry of a catalogue whose text a question quotes. */
export function quotedLabel(
  question: string,
  ranking: Ranking,
  file: number,
  lines: readonly string[],
): Label | undefined {
  const asked = termSet(question);
  const whole = ranking.found.reduce((sum, { worth }) => sum + worth, 0);
  const groups: { indent: number; name: string }[] = [];
  let [best, bestScore]: [Label | undefined, number] = [undefined, 0];
  for (const [index, line] of lines.entries()) {
    const [, spaces, name = "", value = ""] = (line.length <= MAX_LINE && ENTRY.exec(line.trimEnd())) || [];
    if (spaces === undefined) continue;
    while (groups.length > 0 && groups.at(-1)!.indent >= spaces.length) groups.pop();
    groups.push({ indent: spaces.length, name });
    const terms = termSet(value);
    const held = [...terms].filter((term) => asked.has(term)).length / terms.size;
    const share = ranking.found.reduce((sum, { term, worth }) => sum + (terms.has(term) ? worth : 0), 0) / whole;
    if (!(held >= LEAST_HELD && share >= LEAST_SHARE && held * share > bestScore)) continue;
    const text = value.trim().replace(/^["']|["'],?$/g, "");
    [best, bestScore] = [
      { file, line: index + 1, text, key: groups.map((group) => group.name).join(".") },
      held * share,
    ];
  }
  return best;
}
