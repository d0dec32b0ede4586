// Spring Data: a repository's method names its entity's fields, in its own name or in a query.
import {
  type Convention,
  declares,
  type Definition,
  type Mark,
  refers,
  type WholeFile,
} from "../../conventions/convention.ts";
import type { Place, Space } from "../../conventions/space.ts";

/** As JavaBeans name it: `URL` keeps its capital. */
const propertyName = (name: string): string => name.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());

/** `addressZipCode` is a field, or else `addressZip.code`, or `address.zipCode`. */
function pathsOf(name: string): string[][] {
  if (name.includes("_")) return [[name], name.split("_").map(propertyName)];
  const humps = Array.from(name.matchAll(/(?<=[a-z\d])[A-Z]/g), ({ index }) => index).reverse();
  return [[name], ...humps.map((at) => [name.slice(0, at), propertyName(name.slice(at))])];
}

// A getter can stand in for a field, so no loss is certain.
export const attribute: Space = {
  id: "spring-attribute",
  merges: true,
  places: (name) => pathsOf(name).map((path): Place => ({ is: "fields", space: attribute.id, path })),
};

const MAPPED = /^(?:Entity|MappedSuperclass|Embeddable|Document|Table)$/;
const DERIVED = /^(?:find|read|get|query|search|stream|count|exists|delete|remove)(?:[A-Z]\w*?)??By([A-Z]\w*)$/;
/** These mean the key, whatever its name. */
const RESERVED = /^(?:find|findAll|exists|delete|deleteAll|get|getReference)ById$/;
const OPERATOR =
  /(?:Is)?(?:Not)?(?:Between|Null|(?:Less|Greater)Than(?:Equal)?|Before|After|Like|(?:Start|End)(?:s|ing)With|Empty|Contain(?:s|ing)|In|Near|Within|(?:Matches)?Regex|Exists|True|False)$|(?:Is)?Not$|Is$|Equals$/;

/** The fields in `findByCityAndAgeLessThanOrderByNameDesc`. */
function derivedFields(method: string): string[] {
  const clauses = RESERVED.test(method) ? undefined : DERIVED.exec(method)?.[1];
  const [conditions = "", order = ""] = clauses?.replace(/(?:All)?Ignor(?:e|ing)Case/g, "").split("OrderBy") ?? [];
  return [
    ...conditions.split(/(?<=\w)(?:And|Or)(?=[A-Z])/).map((condition) => condition.replace(OPERATOR, "")),
    ...order.split(/(?:Asc|Desc)(?=[A-Z]|$)/),
  ]
    .filter(Boolean)
    .map(propertyName);
}

const QUERY = /@Query\(\s*(?:value ?= ?)?(?:"""[^]{0,20000}?"""|"(?:[^"\\\n]|\\.)*"|[\s+]){1,500}/g;
const BY_LINE = new WeakMap<WholeFile, ReadonlyMap<number, RegExpExecArray>>();

/** The fields that the query on a line names through an alias of the entity, each with its own line. */
function queriedFields(file: WholeFile, line: number, entity: string): { name: string; line: number }[] {
  if (!BY_LINE.has(file)) BY_LINE.set(file, new Map(file.matchesOf(QUERY).map((one) => [file.lineAt(one.index), one])));
  const query = BY_LINE.get(file)!.get(line);
  if (!query) return [];
  const aliases = new Set(
    Array.from(query[0].matchAll(/\b(\w+)(?= +(?:as +)?(\w+))/gi), ([, type, alias]) => type === entity && alias),
  );
  return [...query[0].matchAll(/(?<![\w.:#])(\w+)\.(\w+)/g)]
    .filter(([, alias]) => aliases.has(alias))
    .map(({ 2: name, index }) => ({ name: name!, line: file.lineAt(query.index + index) }));
}

function marksOf(definition: Definition, file: WholeFile): Mark[] {
  const { kind, name, symbol, parent, decorators } = definition;
  if (kind === "field" && parent?.decorators.some((one) => MAPPED.test(one.name)))
    return [declares(attribute, name, definition, { symbol })];
  const isQuery = kind === "method" && definition.isAbstract && parent?.kind === "interface";
  const entity = isQuery ? parent.bases.find((base) => base.name.endsWith("Repository"))?.items[0] : undefined;
  if (!entity) return [];
  const about = { symbol, subject: entity.expr };
  const query = decorators.find((one) => /Query$|^(?:Procedure|Aggregation)$/.test(one.name));
  if (!query) return derivedFields(name).map((field) => refers(attribute, field, definition, about));
  const fields = query.options.has("nativeQuery") ? [] : queriedFields(file, query.line, entity.name);
  return fields.map((field) => refers(attribute, field.name, field, about));
}

export const repositories: Convention = {
  languages: ["jvm"],
  needs: /Repository<|@(?:Entity|MappedSuperclass|Embeddable|Document|Table)\b/,
  definitions: marksOf,
};
