import { groupBy } from "@fovea/graph";
import { roleOfPath } from "@fovea/rules";
import { isTranslation } from "@fovea/search";
import type { Past } from "../past.ts";
import type { Addition } from "./additions.ts";
import type { DiffEvidence } from "./evidence.ts";
import type { Place } from "./places.ts";

interface Bar {
  readonly share: number;
  readonly evidence: number;
  readonly listed: number;
}

/**
 * What a place must reach to be reported. A member that nothing uses yet is surely unfinished, and the question is only
 * where it belongs. One that has spread may be complete, and more so in a file that has it already.
 */
const BAR = {
  unused: { share: 0.3, evidence: 0.9, listed: 1 },
  spread: { share: 0.8, evidence: 2.5, listed: 4 },
  inFile: { share: 0.9, evidence: 4, listed: 6 },
} satisfies Record<string, Bar>;
/** Siblings whose rarities add up to this seldom meet by chance. */
const TELLING_EVIDENCE = 1.5;
/** What the siblings that went everywhere with a member must add up to: one rare name, or a few plain ones. */
const MODEL_EVIDENCE = 0.7;
/** A field's name that is this rare stands for its type. */
const OWN_NAME = 0.55;
const MOST_ELSEWHERE = 4;
/** Prose has any word, so it must list the siblings. */
const LISTED_IN_DOCS = 3;
const MOST_PLACES = 20;
/** After this many commits of a file, history can tell that others translate it later. */
const KNOWN_HABIT = 4;
const RECORD_OF_CHANGES = /(?:^|\/)(?:change(?:log|s)|history|news|releases?)\b[^/]*$/i;

/** A file's strongest place. */
export interface LackingFile extends Place {
  /** The names of all the members that the file lacks. */
  readonly lacked: readonly string[];
  readonly otherLines: readonly number[];
}

/** New members that are missing from the same places. */
export interface Lack {
  readonly members: readonly Addition[];
  /** The likeliest first. */
  readonly places: readonly LackingFile[];
  /** The other languages' files, for a translation key. */
  readonly translations: readonly LackingFile[];
  /** The siblings are in migrations, such as this one, and the members are in none. */
  readonly migration: { readonly path: string } | undefined;
}

/** How sure a place is, from 0 to 1. */
export const strengthOf = ({ share, evidence }: Place): number => share * Math.min(1, evidence / TELLING_EVIDENCE);

/** The places where a new member probably belongs. Each is given once, under the member that it fits best. */
export function lacksOf({ places, migrations, additions }: DiffEvidence, past: Pick<Past, "units">): Lack[] {
  const strong = places
    .filter((place) => isStrong(place) && !isTranslatedLater(place, past))
    .sort((a, b) => b.share * b.evidence - a.share * a.evidence);
  const byMember = groupBy(strong, ({ addition }) => addition);
  const lacking = additions.filter((addition) => byMember.has(addition) || migrations.has(addition));
  // Members that were added side by side belong in the same places.
  return [...groupBy(lacking, ({ path }) => path).values()].flatMap(sideBySide).map((members) => {
    const own = strong.filter(({ addition }) => members.includes(addition));
    const inFiles = [...groupBy(own, ({ path }) => path).values()].map((some): LackingFile => ({
      ...some[0]!,
      lacked: [...new Set(some.map(({ addition }) => addition.name))],
      otherLines: [
        ...new Set(
          some
            .filter(({ addition }) => addition === some[0]!.addition)
            .slice(1)
            .map(({ line }) => line),
        ),
      ],
    }));
    const path = members.map((member) => migrations.get(member)).find(Boolean);
    return {
      members,
      places: inFiles.filter((place) => !isTranslation(place.path)).slice(0, MOST_PLACES),
      translations: inFiles.filter((place) => isTranslation(place.path)),
      migration: path === undefined ? undefined : { path },
    };
  });
}

function sideBySide(members: readonly Addition[]): Addition[][] {
  const groups: Addition[][] = [];
  for (const member of members.toSorted((a, b) => a.line! - b.line!)) {
    const last = groups.at(-1)?.at(-1);
    const keys = new Set(last?.siblings.map(({ key }) => key));
    if (member.siblings.filter(({ key }) => keys.has(key)).length * 2 > member.siblings.length)
      groups.at(-1)!.push(member);
    else groups.push([member]);
  }
  return groups;
}

function isStrong(place: Place): boolean {
  const { addition, path, share, evidence, listed, names } = place;
  if (!addition.isDeclared || RECORD_OF_CHANGES.test(path)) return false;
  if (roleOfPath(path) === "docs" && listed < LISTED_IN_DOCS) return false;
  // The keys beside a translation's are alike in their language, and not in where they are used.
  if (isTranslation(addition.path) && !(isTranslation(path) && !place.isInFile)) return false;
  // Of a name that the repository had already, the spread tells nothing.
  if (addition.elsewhere > MOST_ELSEWHERE && !(addition.isUnused && addition.isField)) return false;
  if (!addition.isUnused && place.modelEvidence < MODEL_EVIDENCE) return false;
  // Many types have an `id`, a `name` and a `user_id`.
  if (addition.namingOwner?.has(path) === false && place.rarest < OWN_NAME) return false;
  const bar = barFor(place);
  const fewest = Math.min(2, addition.siblings.length);
  const isAll = names.length === addition.siblings.length && names.length > 1;
  return (
    names.length >= fewest &&
    share >= bar.share &&
    ((evidence >= bar.evidence && listed >= bar.listed) || (isAll && isShortList(place)))
  );
}

/** A list with few members cannot reach the bar, and all of them written alike are enough. */
const isShortList = ({ listed, names, evidence, isInFile }: Place): boolean =>
  !isInFile && listed === names.length && evidence >= TELLING_EVIDENCE;

function barFor({ addition, isInFile }: Place): Bar {
  if (addition.isUnused) return BAR.unused;
  return isInFile ? BAR.inFile : BAR.spread;
}

function isTranslatedLater({ addition, path }: Place, { units }: Pick<Past, "units">): boolean {
  if (!isTranslation(path)) return false;
  const commits = units.filter(({ files }) => files.includes(addition.path));
  return (
    commits.length >= KNOWN_HABIT && commits.filter(({ files }) => files.includes(path)).length * 2 < commits.length
  );
}
