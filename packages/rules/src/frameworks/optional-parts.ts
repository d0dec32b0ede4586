/** The paths that one written path stands for, with and without each optional part. */
export type Spellings = (path: string) => string[];

/** A path with more optional parts than make this many spellings keeps the rest. */
const MAX_SPELLINGS = 16;

/** `optional` matches an innermost optional part, and its groups are what stays when that is present. */
function withAndWithout(optional: RegExp): Spellings {
  return (path) => {
    const all = new Set([path]);
    const finished: string[] = [];
    for (const one of all) {
      const [part, ...kept] = optional.exec(one) ?? [];
      if (part === undefined) {
        finished.push(one);
        continue;
      }
      all.add(one.replace(optional, () => kept.join("")));
      if (all.size < MAX_SPELLINGS * 2) all.add(one.replace(optional, ""));
    }
    return finished;
  };
}

/** `/users/:id?`, also with a pattern before the mark. */
export const markedParameters = withAndWithout(/([/.]:\w+(?:\([^/]*\)|\{[^/]*\})?)\?(?=[/.]|$)/);

/** `/users{/:id}`. Braces around digits repeat something. */
const bracedGroups = withAndWithout(/\{((?=[/.]|[^{}]*[:*])[^{}]*)\}/);

export const bracedOrMarked: Spellings = (path) => bracedGroups(path).flatMap(markedParameters);

/** `/photos(/:id(.:format))`. */
export const bracketedGroups = withAndWithout(/\(([^()]*)\)/);

/** `/docs/[[...slug]]`. */
export const doubledBrackets = withAndWithout(/\[(\[[^[\]]*\])\]/);

const LAST_OPTIONAL = /(?:^|\/)\{[^/]*(?:\?|=[^/()]*)\}\/*$/;

/** `/users/{id?}` and `/list/{page=1}`, which can be left out only from the end. */
export function lastParameters(path: string): string[] {
  const all = [path];
  while (LAST_OPTIONAL.test(all.at(-1)!) && all.length < MAX_SPELLINGS)
    all.push(all.at(-1)!.replace(LAST_OPTIONAL, ""));
  return all;
}
