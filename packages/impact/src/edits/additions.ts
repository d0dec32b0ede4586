import { groupBy } from "@fovea/graph";
import { nameParts, spellingKey } from "@fovea/model";
import { isNumberedMigration, wordsOfName } from "@fovea/search";
import { addedRows, type Edit } from "./edit.ts";
import type { Member } from "./members.ts";
import { keyOf } from "./names.ts";
import type { WordIndex } from "./word-index.ts";

/** What bounds the time that a sweeping change takes. Declared and rare names are kept. */
const MOST = { weighed: 120, kept: 40 };
/** The sibling this far down the list counts half as much as the nearest. */
const HALF_WAY = 4;
/** What a sibling's weight is multiplied by, if all the words of its name are the member's. */
const LIKE_NAME = 4;
/** And for each file that got the member and does not have the sibling. */
const ABSENT = 0.25;
/** Nearly every table has these, and a framework fills them, so they show nothing of where a new field belongs. */
const BOOKKEEPING = /^(?:id|(?:created|updated|deleted|inserted)(?:at|on))$/;

export interface Sibling {
  readonly name: string;
  readonly key: string;
  /** How good a model for the member it is. */
  readonly weight: number;
  readonly rarity: number;
  /** Every changed file that has the member has it too. */
  readonly isInAllHomes: boolean;
}

/** A new member, and the siblings that show where else it may belong. */
export interface Addition extends Omit<Member, "siblings"> {
  /** The best model first. */
  readonly siblings: readonly Sibling[];
  /** The changed files that hold it. */
  readonly homes: readonly string[];
  /** The files that hold the words of its owner's name, if it has an owner. */
  readonly namingOwner: ReadonlySet<string> | undefined;
  /** How many other files hold it. */
  readonly elsewhere: number;
  /** Migrations aside, the change writes it on one line alone. */
  readonly isUnused: boolean;
}

/** Weighs each member's siblings. A good model is near, named alike, and written wherever the member is. */
export function additionsOf(members: readonly Member[], edits: readonly Edit[], index: WordIndex): Addition[] {
  const changed = edits.map(({ path }) => path).filter((path) => !isNumberedMigration(path));
  const written = edits
    .filter(({ path }) => !isNumberedMigration(path))
    .flatMap((edit) => addedRows(edit).map((row) => spellingKey(edit.now[row]!)));
  const declaredFirst = members.toSorted((a, b) => Number(!a.isDeclared) - Number(!b.isDeclared));
  const additions = [...groupBy(declaredFirst, ({ key }) => key).values()]
    .slice(0, MOST.weighed)
    .map((lists): Addition => {
      const first = lists[0]!;
      const holders = index.holders(first.name);
      const homes = [...new Set([...lists.map(({ path }) => path), ...changed.filter((path) => holders.has(path))])];
      const siblings = new Map<string, Sibling>();
      for (const list of lists)
        for (const [at, name] of list.siblings
          .filter((one) => !(list.isField && BOOKKEEPING.test(keyOf(one))))
          .entries()) {
          const [key, rarity] = [keyOf(name), index.rarity(name)];
          const absences = homes.filter((path) => path !== list.path && !index.users(name).has(path)).length;
          const fit = LIKE_NAME ** sharedWords(name, first.name) * ABSENT ** absences;
          const weight = (fit * rarity) / (1 + at / HALF_WAY) + (siblings.get(key)?.weight ?? 0);
          siblings.set(key, {
            name: siblings.get(key)?.name ?? name,
            key,
            weight,
            rarity,
            isInAllHomes: absences === 0,
          });
        }
      return {
        ...first,
        siblings: [...siblings.values()].sort((a, b) => b.weight - a.weight),
        homes,
        namingOwner: first.owner === undefined ? undefined : index.holders(wordsOfName(first.owner).join(".")),
        isUnused: first.isDeclared === true && written.filter((line) => line.includes(first.key)).length <= 1,
        elsewhere: holders.size - homes.filter((path) => holders.has(path)).length,
      };
    });
  return additions
    .sort((a, b) => Number(!a.isDeclared) - Number(!b.isDeclared) || a.elsewhere - b.elsewhere)
    .slice(0, MOST.kept);
}

function sharedWords(one: string, other: string): number {
  const [own, others] = [nameParts(one), nameParts(other)];
  return own.filter((word) => others.includes(word)).length / Math.max(1, own.length, others.length);
}

/** The files that the index says hold most of a member's siblings, likeliest first. */
export function filesWithSiblings({ siblings }: Addition, index: WordIndex): string[] {
  const weights = new Map<string, number>();
  for (const { name, weight } of siblings)
    for (const path of index.users(name)) weights.set(path, (weights.get(path) ?? 0) + weight);
  return [...weights].sort((a, b) => b[1] - a[1]).map(([path]) => path);
}
