// Translation keys: the catalogues that declare them, and i18next, vue-i18n, ngx-translate, Transloco, next-intl and FormatJS.
import { type Call, type Convention, declares, type Mark, refers } from "../../conventions/convention.ts";
import { declaredSpace, holdingSegment, type Place, type Space, withoutNamespace } from "../../conventions/space.ts";
import { CATALOGUE_LANGUAGES } from "./catalogues.ts";

const message = declaredSpace("message");

/** Where a key is in the catalogues that have such paths. */
export const messageIn = (files: RegExp, name: string): Place => ({ is: "declared", space: message.id, name, files });

const PLURAL_ENDINGS = ["", "_other", "_one"];
const DEFAULT_NAMESPACE = /\/(?:common|translation|en[-_]?(?:US)?)\.(?:json|ya?ml)$/i;
const ANY_NAMESPACE = /(?<!config\/locales\/.*)\.(?:json|ya?ml)$/;

const key: Space = {
  id: "translation",
  declaredAs: withoutNamespace,
  breaks: "lost",
  isComplete: true,
  places(name) {
    const [, namespace, rest = name] = /^([\w-]+):(.+)$/.exec(name) ?? [];
    const files =
      namespace === undefined ? [DEFAULT_NAMESPACE, ANY_NAMESPACE] : [holdingSegment(namespace), DEFAULT_NAMESPACE];
    return files.flatMap((some) => PLURAL_ENDINGS.map((ending) => messageIn(some, rest + ending)));
  },
};

/** What the hook that gave the function puts before each key. Undefined if that is computed. */
function prefixOf({ after }: Call): string | undefined {
  if (!after || !/^(?:use|get)Translations?$/.test(after.name)) return "";
  const [first, options] = after.arguments;
  const namespace = first && (first.items[0] ?? first.options.get("namespace") ?? first).text;
  if (first && namespace === undefined) return undefined;
  if (after.name.endsWith("s")) return namespace ? `${namespace}.` : "";
  const keyPrefix = options?.options.get("keyPrefix");
  if (keyPrefix && keyPrefix.text === undefined) return undefined;
  return (namespace ? `${namespace}:` : "") + (keyPrefix ? `${keyPrefix.text}.` : "");
}

function translated(call: Call): Mark[] {
  const [first, second] = call.arguments;
  const namespace = second?.options.get("ns")?.text;
  const prefix = namespace === undefined ? prefixOf(call) : `${namespace}:`;
  if (!first?.text || prefix === undefined) return [];
  const optional = second?.text !== undefined || second?.options.has("defaultValue") || second?.options.has("context");
  return [refers(key, first.text.includes(":") ? first.text : prefix + first.text, first, { optional })];
}

function formatted({ arguments: [descriptor] }: Call): Mark[] {
  const id = descriptor?.options.get("id");
  return id?.text ? [refers(key, id.text, id, { optional: descriptor!.options.has("defaultMessage") })] : [];
}

const KEY = String.raw`(?<name>[\w][\w.:-]{0,200})`;

export const spaces: Readonly<Record<string, Space>> = { message, key };

export const conventions: readonly Convention[] = [
  {
    languages: CATALOGUE_LANGUAGES,
    definitions: (entry) => [declares(message, entry.name, entry, { symbol: entry.symbol })],
  },
  {
    languages: ["javascript"],
    needs: /\btc?\(|[tT]ransl(?:at|oco)|formatMessage/,
    calls: [
      { names: "t $t tc $tc", marks: translated },
      { names: "instant get stream translate selectTranslate", on: /transl(?:at|oco)\w*$/i, marks: translated },
      { names: "formatMessage", marks: formatted },
    ],
  },
  {
    languages: ["javascript", "html"],
    needs: /\| {0,3}transl|i18nKey|keypath|translate=/,
    comments: /<!--[^]*?(?:-->|$)/g,
    patterns: [
      {
        space: key,
        pattern: new RegExp(String.raw`(?<!\+ {0,3})["']${KEY}["']\s{0,40}\| {0,3}transl(?:ate|oco)\b`, "g"),
      },
      { space: key, pattern: new RegExp(String.raw`\s(?:i18nKey|keypath|translate)="${KEY}"`, "g"), optional: true },
    ],
  },
];
