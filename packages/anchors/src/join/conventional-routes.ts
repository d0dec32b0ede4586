import type { ConventionNote } from "../notes.ts";

/** The controller, action and area of a method. */
export type RouteValues = Readonly<Record<string, string | undefined>>;

/** `{name:constraint=default}` and `{name?}`. */
const TOKEN = /^\{(\*{0,2})(\w+)(?::[^=?]*)?(?:=(.*)|(\?))?\}$/;

const isSame = (a: string | undefined, b: string | undefined): boolean => a?.toLowerCase() === b?.toLowerCase();

/** The paths at which a pattern such as `{controller=Home}/{action=Index}/{id?}` reaches a method. */
export function conventionalPaths({ pattern, defaults }: ConventionNote, values: RouteValues): string[] {
  const unplaced = new Set(Object.keys(values));
  const segments = pattern
    .split("/")
    .filter(Boolean)
    .map((written) => {
      const [, rest, name = "", inline, optional] = TOKEN.exec(written) ?? [];
      const fallback = inline ?? (Object.hasOwn(defaults, name) ? defaults[name] : undefined);
      if (unplaced.delete(name)) return { text: values[name], mayGo: isSame(fallback, values[name]) };
      return { text: name ? `{${name}}` : written, mayGo: !!rest || !!optional || fallback !== undefined };
    });
  if (segments.some(({ text }) => text === undefined)) return [];
  if ([...unplaced].some((name) => !isSame(defaults[name], values[name]))) return [];
  const shortest = segments.findLastIndex(({ mayGo }) => !mayGo) + 1;
  const texts = segments.map(({ text }) => text);
  return Array.from({ length: texts.length - shortest + 1 }, (_, more) => texts.slice(0, shortest + more).join("/"));
}
