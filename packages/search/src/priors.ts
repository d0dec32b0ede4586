import type { Graph } from "@fovea/graph";
import type { FileRole } from "@fovea/model";
import { isNumberedMigration } from "./occurrences/text-roles.ts";

const ROLE_POINTS: Readonly<Record<FileRole, number>> = {
  production: 0,
  config: -2,
  example: -2,
  test: -3,
  docs: -3,
  fixture: -4,
  generated: -6,
  vendored: -6,
};

interface Kind {
  readonly has: (language: string, path: string) => boolean;
  readonly points: number;
  /** A question with such a word asks for this kind, which then gains instead. */
  readonly askedFor: RegExp;
}

const ASKED_POINTS = 1;
const TEMPLATES = new Set([
  "html",
  "erb",
  "haml",
  "slim",
  "razor",
  "jsp",
  "template",
  "jinja",
  "gotemplate",
  "angular",
]);

/** These are edited less often than their words suggest. A file is of the first kind that has it. */
const KINDS: readonly Kind[] = [
  { has: (_, path) => isNumberedMigration(path), points: -2.5, askedFor: /\bmigrations?\b/i },
  { has: (language) => language === "sql", points: -1, askedFor: /\b(?:sql|schemas?)\b/i },
  { has: (language) => language === "css", points: -1.5, askedFor: /\b(?:s?css|styles|stylesheets?)\b/i },
  {
    has: (language) => TEMPLATES.has(language),
    points: -1,
    askedFor: /\b(?:templates?|markup)\b/i,
  },
];
const CONFIG_ASKED_FOR = /\bconfigured\b|\b(?:config(?:uration)?|settings) files?\b|\b(?:ya?ml|toml|xml|dockerfile)\b/i;

/** The points that a file has for what it is, before any word is looked at. */
export function priorsFor(graph: Graph, question: string, wantsTests: boolean): (file: number) => number {
  const roles = {
    ...ROLE_POINTS,
    ...(wantsTests && { test: 0, production: ROLE_POINTS.test }),
    ...(CONFIG_ASKED_FOR.test(question) && { config: 0 }),
  };
  const points = KINDS.map((kind) => (kind.askedFor.test(question) ? ASKED_POINTS : kind.points));
  return (file) => {
    const kind = KINDS.findIndex(({ has }) => has(graph.language(file), graph.paths[file]!));
    return roles[graph.role(file)] + (points[kind] ?? 0);
  };
}
