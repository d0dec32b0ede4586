import { type Term, termsOf } from "@fovea/model";

/** Words that shape a question or a request, and say nothing of its subject. Other languages' are merely common. */
const FILLER = `a about add after all also an and any are as at be been before but by can could did do does doing done
  feat fix for from had happen has have how i if in into is it its me my no not of on or our please should so some
  support than that the their them then there these they this those to us use want was we were what when where
  whether which while who why will with would you your`;
/** These mostly say what kind of change is wanted, but now and then they are the subject. */
const WEAK = {
  words: `allow avoid better broken bug correctly during ensure feature implement improve incorrect instead introduce issue
    longer make more new now only perf prevent properly refactor via without wrong`,
  weight: 0.5,
};
/** The first line of a longer text is its title, or the error's message. */
const TITLE_WEIGHT = 2;
const MOST_PAIRS = 24;
const TRACE_WORDS = /Traceback \(most recent call last\)|File "|", line |<anonymous>/g;

export interface QuestionTerm extends Term {
  /** 1 for a word that is said once. */
  readonly weight: number;
}

/** The distinct terms of a question without its filler, the most stressed first. */
export function questionTerms(written: string): QuestionTerm[] {
  const text = written.replace(TRACE_WORDS, " ").replace(/\S+/g, withoutFolders);
  const [title = "", rest] = text.split("\n", 2);
  const inTitle = new Set(rest === undefined ? [] : termsOf(title).map(({ term }) => term));
  const counts = new Map<number, { first: Term; count: number }>();
  for (const first of termsOf(text)) {
    const known = counts.get(first.term);
    if (known) known.count++;
    else counts.set(first.term, { first, count: 1 });
  }
  const filler = new Set(termsOf(FILLER).map(({ term }) => term));
  const weak = new Set(termsOf(WEAK.words).map(({ term }) => term));
  const all = [...counts.values()].map(({ first, count }) => ({
    ...first,
    // Repeats count for less and less, and never for more than double.
    weight:
      ((2 * count) / (count + 1)) *
      (inTitle.has(first.term) ? TITLE_WEIGHT : 1) *
      (weak.has(first.term) ? WEAK.weight : 1),
  }));
  const telling = all.filter(({ term }) => !filler.has(term));
  return (telling.length > 0 ? telling : all).sort((a, b) => b.weight - a.weight);
}

/** Words side by side, as the one name that code would make of them: `smart playlist` for `SmartPlaylist`. */
export function joinedPairs(text: string, asked: readonly QuestionTerm[]): QuestionTerm[] {
  const telling = new Set(asked.map(({ term }) => term));
  const words = termsOf(text.split("\n", 1)[0]!).filter(({ compound }) => !compound);
  const pairs = words.slice(1, MOST_PAIRS + 1).flatMap((second, at) => {
    const first = words[at]!;
    const joined = telling.has(first.term) || telling.has(second.term) ? termsOf(first.word + second.word) : [];
    return joined.slice(-1).filter(({ term }) => !telling.has(term));
  });
  return [...new Map(pairs.map((pair) => [pair.term, { ...pair, weight: 1 }])).values()];
}

/** The folders of another machine, like those of a link, say nothing of the subject. A short route does. */
function withoutFolders(token: string): string {
  const segments = token.split(/[/\\]/);
  return segments.length > 3 && /\.\w/.test(token) ? segments.at(-1)!.replace(/\.\w+/, "") : token;
}

/** Mentioning a test is not enough: many a fault is reported by one. */
export const asksForTests = (text: string): boolean =>
  /^(?:(?:which|what|find|where (?:is|are)) (?:the )?)?(?:tests?|specs?) (?:for|of|that|covers?)\b|^(?:where|how|is)\b.*\btested\??$/i.test(
    text,
  );

/** A question wants its answer, where a request for a change wants every place that the change may touch. */
export const isQuestion = (text: string): boolean =>
  !text.includes("\n") && /^(?:where|what|which|why|who|how)\b|[?？]$/i.test(text);

/** A question about what leads to what, as opposed to where something is, or a request for a change. */
export const asksForFlow = (text: string): boolean =>
  !text.includes("\n") &&
  /^(?:how (?:does|do(?! (?:i|we|you)\b)|is|are)|what (?:happens|does|do|runs)|where (?:does|do)|trace|follow)\b|\b(?:flow|call chain|end to end)\b.*\?$/i.test(
    text,
  );

/** One identifier or path, as opposed to a word or a sentence. Scripts without spaces have no such names. */
export const isBareName = (text: string): boolean =>
  !/[\s\p{Lo}]/u.test(text) &&
  /[\p{L}\d][_./\\:#$-]+[\p{L}\d]|^[_$]|\p{L}\d|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}/u.test(text);
