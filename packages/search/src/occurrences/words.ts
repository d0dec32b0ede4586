/** As for `grep -w`: any other character ends a word. */
const WORD = /\w/;

/** The columns at which a line holds a text, with no letter, digit or underscore run on to it. */
export function columnsOf(line: string, name: string): number[] {
  const [opensWord, closesWord] = [WORD.test(name.charAt(0)), WORD.test(name.slice(-1))];
  const columns: number[] = [];
  for (let at = line.indexOf(name); at >= 0 && name !== ""; at = line.indexOf(name, at + 1)) {
    const runsOn =
      (opensWord && WORD.test(line.charAt(at - 1))) || (closesWord && WORD.test(line.charAt(at + name.length)));
    if (!runsOn) columns.push(at);
  }
  return columns;
}

export const holdsWord = (line: string, name: string): boolean =>
  line.includes(name) && columnsOf(line, name).length > 0;

/** `gift_note` and `GiftNote` have two. */
export const wordsOfName = (name: string): string[] =>
  name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+|\p{Lo}+/gu) ?? [];

/** A name of several words is seldom met by chance. */
export const isDistinctive = (name: string): boolean => wordsOfName(name).length > 1;

/** The longer names that a line has a text inside, such as `ACME_SSO_TENANT` for `ACME_SSO`. */
export function longerNamesIn(line: string, text: string): string[] {
  if (!/^\w+$/.test(text)) return [];
  return (line.match(/\w+/g) ?? []).filter((word) => word !== text && word.includes(text));
}
