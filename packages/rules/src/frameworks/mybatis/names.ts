import {
  type Convention,
  defines,
  type Definition,
  type Mark,
  referringTo,
  refers,
  type WholeFile,
} from "../../conventions/convention.ts";
import { declaredSpace, type Space } from "../../conventions/space.ts";

/** Statements, fragments and result maps, by their namespace and id. */
const statement = declaredSpace("mybatis-statement", { runs: true, merges: true, breaks: "lost" });
const type: Space = { id: "mybatis-type", breaks: "lost", places: (path) => [{ is: "type", family: "jvm", path }] };
// A statement with no method does no harm, unless the method lives on under another name.
const method: Space = {
  id: "mybatis-method",
  breaks: "renamed",
  places(name) {
    const dot = name.lastIndexOf(".");
    return [{ is: "type", family: "jvm", path: name.slice(0, dot), member: name.slice(dot + 1) }];
  },
};

const PACKAGE = /^package ([\w.]+)/gm;
const ELEMENT =
  /<(?<tag>select|insert|update|delete|sql|resultMap)\s[^<>]{0,500}?\bid=["'](?<id>[\w-]+)["'][^<>]{0,500}>/g;
const REFERENCE = /\s(?:refid|resultMap|select|extends)=["'](?<id>[\w.-]+)["']/g;

function mapperFile({ text, lineAt }: WholeFile): Mark[] {
  const found = /<mapper\s+namespace=["']([\w.]+)["']/.exec(text);
  if (!found) return [];
  const namespace = found[1]!;
  const elements = [...text.matchAll(ELEMENT)];
  const definitions = elements.flatMap(({ groups, index }, at): Mark[] => {
    const { tag = "", id = "" } = groups!;
    const length = text.slice(index, elements[at + 1]?.index).indexOf(`</${tag}>`);
    const [name, place] = [`${namespace}.${id}`, { line: lineAt(index) }];
    const definition = defines(statement, name, place, {
      defines: { name: id, endLine: lineAt(index + Math.max(0, length)) },
    });
    return tag === "sql" || tag === "resultMap" ? [definition] : [definition, refers(method, name, place)];
  });
  const references = Array.from(text.matchAll(REFERENCE), ({ 1: id = "", index }) =>
    refers(statement, id.includes(".") ? id : `${namespace}.${id}`, { line: lineAt(index + 1) }),
  );
  return [refers(type, namespace, { line: lineAt(found.index) }), ...definitions, ...references];
}

/** A method of a mapper that has no SQL in an annotation needs a statement of its name. */
function mapperMethod(
  { name, kind, parent, decorators, isAbstract, symbol, line }: Definition,
  file: WholeFile,
): Mark[] {
  if (kind !== "method" || !isAbstract || parent?.kind !== "interface") return [];
  if (decorators.some((one) => /^(?:Select|Insert|Update|Delete)/.test(one.name))) return [];
  const path = [file.matchesOf(PACKAGE)[0]?.[1], parent.name, name].filter(Boolean).join(".");
  return [refers(statement, path, { line }, { symbol, implied: true })];
}

export const spaces: Readonly<Record<string, Space>> = { statement, type, method };

export const conventions: readonly Convention[] = [
  {
    languages: ["xml"],
    needs: /<mapper\s+namespace=/,
    comments: /<!--[^]*?(?:-->|$)/g,
    patterns: [
      {
        space: type,
        pattern: /\s(?:(?:result|parameter|of|java)Type|type|typeHandler)=["'](?<name>\w+(?:\.\w+)+)["']/g,
      },
    ],
    whole: mapperFile,
  },
  {
    languages: ["jvm"],
    needs: /\binterface \w*(?:Mapper|Dao|DAO|Repository)\b|ibatis|[sS]qlSession/,
    calls: [
      {
        names: "selectOne selectList selectMap insert update delete",
        on: /session/i,
        marks: referringTo(statement, 0),
      },
    ],
    definitions: mapperMethod,
  },
];
