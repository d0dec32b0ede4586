/** The first that fits. */
const SINGULARS: readonly (readonly [RegExp, string])[] = [
  [/(news|series|species|ss)$/, "$1"],
  [/people$/, "person"],
  [/children$/, "child"],
  [/(^|_|wo)men$/, "$1man"],
  [/(status|alias|(?:^|_)bus)(?:es)?$/, "$1"],
  [/(analy|diagno|synop|(?:^|_)ba|the)s[ie]s$/, "$1sis"],
  [/(movie|zombie|database|cache|shoe|[th]ive)s$/, "$1"],
  [/(matr|append)ices$/, "$1ix"],
  [/(vert|ind)ices$/, "$1ex"],
  [/quizzes$/, "quiz"],
  [/(x|ch|ss|sh|o)es$/, "$1"],
  [/([^aeiouy]|qu)ies$/, "$1y"],
  [/([lr])ves$/, "$1f"],
  [/([^f])ves$/, "$1fe"],
  [/([ti])a$/, "$1um"],
  [/s$/, ""],
];

export function singular(word: string): string {
  const rule = SINGULARS.find(([pattern]) => pattern.test(word));
  return rule ? word.replace(...rule) : word;
}

export const camelCase = (name: string): string =>
  name.replace(/(?:^|_)([a-z\d])/g, (_, first: string) => first.toUpperCase());
