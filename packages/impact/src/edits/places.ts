import { groupBy } from "@fovea/graph";
import { spellingKey } from "@fovea/model";
import type { Addition, Sibling } from "./additions.ts";
import { namesIn, slotOf, type Written } from "./names.ts";

/** Siblings are named together while no more lines than this lie between them. */
const GAP = 15;

/** A file's lines, and where each name is written in them. */
export class NamedLines {
  readonly path: string;
  readonly lines: readonly string[];
  readonly mentions: ReadonlyMap<string, readonly (Written & { readonly row: number })[]>;
  #folded: readonly string[] | undefined;

  constructor(path: string, lines: readonly string[]) {
    this.path = path;
    this.lines = lines;
    const all = lines.flatMap((line, row) =>
      namesIn(line).map(({ text, key, column }) => ({ text, key, column, row })),
    );
    this.mentions = groupBy(all, ({ key }) => key);
  }

  /** The rows that have a name in any spelling, also inside a longer name or a comment. */
  rowsHolding(key: string): number[] {
    this.#folded ??= this.lines.map(spellingKey);
    return this.#folded.flatMap((line, row) => (line.includes(key) ? [row] : []));
  }
}

/** A stretch of a file that names siblings of a new member, and not the member. */
export interface Place {
  readonly addition: Addition;
  readonly path: string;
  /** The line of the best model, and its text. */
  readonly line: number;
  readonly text: string;
  /** The siblings as they are spelled here, the model first. */
  readonly names: readonly string[];
  /** Their share of the weight of all the siblings. */
  readonly share: number;
  /** The sum of their rarities: how unlikely it is that they meet by chance. */
  readonly evidence: number;
  /** The same, of those that are also wherever the member is. */
  readonly modelEvidence: number;
  /** The rarity of the rarest. */
  readonly rarest: number;
  /** The most of them that are written alike, as in a list. */
  readonly listed: number;
  /** The file has the member in some other place. */
  readonly isInFile: boolean;
}

export function placesLacking(addition: Addition, file: NamedLines): Place[] {
  const mentions = addition.siblings
    .flatMap((sibling) => (file.mentions.get(sibling.key) ?? []).map((at) => ({ sibling, at })))
    .sort((a, b) => a.at.row - b.at.row);
  if (mentions.length === 0) return [];
  const stretches: (typeof mentions)[] = [];
  for (const [at, mention] of mentions.entries())
    if (at > 0 && mention.at.row - mentions[at - 1]!.at.row <= GAP) stretches.at(-1)!.push(mention);
    else stretches.push([mention]);

  const own = file.rowsHolding(addition.key);
  const total = sum(addition.siblings, "weight");
  return stretches.flatMap((stretch): Place[] => {
    const [first, last] = [stretch[0]!.at.row - GAP, stretch.at(-1)!.at.row + GAP];
    if (own.some((row) => row >= first && row <= last)) return [];
    const lists = [...groupBy(stretch, ({ at }) => slotOf(file.lines[at.row]!, at)).values()]
      .map((some) => ({ some, size: new Set(some.map(({ sibling }) => sibling)).size }))
      .sort((a, b) => b.size - a.size);
    // Of a sibling's lines, the one in the longest list is the model.
    const named = [
      ...groupBy(
        lists.flatMap(({ some }) => some),
        ({ sibling }) => sibling,
      ).values(),
    ]
      .map((some) => some[0]!)
      .sort((a, b) => b.sibling.weight - a.sibling.weight);
    const siblings = named.map(({ sibling }) => sibling);
    const { row } = named[0]!.at;
    return [
      {
        addition,
        path: file.path,
        line: row + 1,
        text: file.lines[row]!,
        names: named.map(({ at }) => at.text),
        share: sum(siblings, "weight") / (total || 1),
        evidence: sum(siblings, "rarity"),
        modelEvidence: sum(
          siblings.filter(({ isInAllHomes }) => isInAllHomes),
          "rarity",
        ),
        rarest: Math.max(...siblings.map(({ rarity }) => rarity)),
        listed: lists[0]!.size,
        isInFile: own.length > 0,
      },
    ];
  });
}

const sum = (siblings: readonly Sibling[], field: "weight" | "rarity"): number =>
  siblings.reduce((total, sibling) => total + sibling[field], 0);
