import * as aspNet from "../frameworks/asp-net/names.ts";
import * as celery from "../frameworks/celery/names.ts";
import * as django from "../frameworks/django/names.ts";
import * as flask from "../frameworks/flask/names.ts";
import * as i18n from "../frameworks/i18n/names.ts";
import * as laravel from "../frameworks/laravel/names.ts";
import * as mediatr from "../frameworks/mediatr/names.ts";
import * as mybatis from "../frameworks/mybatis/names.ts";
import * as rails from "../frameworks/rails/names.ts";
import * as spring from "../frameworks/spring/names.ts";
import * as goTemplates from "../templates/go/names.ts";
import type { Convention, Member, Respelling } from "./convention.ts";
import type { Space } from "./space.ts";

export type { Block, Call, Convention, Definition, Mark, Respelling, Term, WholeFile } from "./convention.ts";
export { filledSlot, offeredSlot, OWN_LAYOUT } from "./slots.ts";
export type { Place, Space } from "./space.ts";
export {
  catalogueLanguage,
  catalogueSyntax,
  keysBesideForm,
  SOURCE_LOCALE,
  withoutLocale,
} from "../frameworks/i18n/catalogues.ts";

const ALL = [aspNet, celery, django, flask, goTemplates, i18n, laravel, mediatr, mybatis, rails, spring];

export const CONVENTIONS: readonly Convention[] = ALL.flatMap(({ conventions }) => conventions);

export const SLOT_LANGUAGES: ReadonlySet<string | undefined> = new Set(
  CONVENTIONS.flatMap(({ slots, languages }) => (slots ? languages : [])),
);

const SPACES = new Map(ALL.flatMap(({ spaces }) => Object.values(spaces).map((space) => [space.id, space] as const)));

/** The names that may be declared for one that code writes so. */
export const declaredSpellings = (written: string): string[] => [
  ...new Set([written, ...[...SPACES.values()].flatMap(({ declaredAs }) => declaredAs?.(written) ?? [])]),
];

export const respellingsOf = (family: string, member: Member): Respelling[] =>
  CONVENTIONS.flatMap(({ languages, respelled }) => (languages.includes(family) && respelled?.(member)) || []);

export const spaceOf = (id: string): Space => SPACES.get(id)!;
