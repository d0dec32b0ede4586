// The project's own lint rules. Most keep knowledge of languages and frameworks in `packages/rules`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const RULES = join(import.meta.dirname, "../../packages/rules/src");
/** Frameworks whose ids are ordinary words too. */
const PLAIN_WORDS = new Set(["fetch", "requests"]);

/** The ids, or families, that the folders of a group declare. */
function namesIn(group, declaration) {
  const files = readdirSync(join(RULES, group)).map((folder) => join(RULES, group, folder, "index.ts"));
  const texts = files.filter((file) => existsSync(file)).map((file) => readFileSync(file, "utf8"));
  return new Set(texts.flatMap((text) => Array.from(text.matchAll(declaration), ([, name]) => name)));
}

/** Refuses a string that is one of the names, and a table or a regular expression that lists several. */
function refusing(names, advice) {
  const isName = (word) => names.has(word) && !PLAIN_WORDS.has(word);
  return {
    create(context) {
      const refuse = (node, words, allowed) => {
        const named = words.filter(isName);
        if (named.length > allowed) context.report({ node, message: `This names ${named.join(", ")}. ${advice}` });
      };
      return {
        Literal: (node) => (node.regex ? refuse(node, wordsOf(node.regex.pattern), 0) : refuse(node, [node.value], 0)),
        ObjectExpression: (node) =>
          refuse(
            node,
            node.properties.map(({ key }) => key?.name),
            1,
          ),
      };
    },
  };
}

/** The whole alternatives of a pattern such as `^(?:go|rust)$`. A list of file extensions does not start so. */
const wordsOf = (pattern) => /^\^(?:\(\?:)?([\w|]+)\)?\$$/.exec(pattern)?.[1].split("|") ?? [];

export default {
  meta: { name: "fovea" },
  rules: {
    "no-language-names": refusing(
      namesIn("languages", /\b(?:id|family): "([^"]+)"/g),
      "Give the language's folder a setting that says what differs.",
    ),
    "no-framework-names": refusing(
      namesIn("frameworks", /\bid: "([^"]+)"/g),
      "Give the framework's folder a setting that says what differs.",
    ),
    "no-v8-flags": {
      create: (context) => ({
        'Identifier[name="setFlagsFromString"]': (node) =>
          context.report({
            node,
            message: "V8's compiler reads its flags on another thread, and aborts if they change.",
          }),
      }),
    },
    "no-resolver-imports": {
      create: (context) => ({
        "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration"(node) {
          if (/^(?:\.\.\/)+modules\//.test(node.source?.value ?? ""))
            context.report({ node, message: "Resolvers build on the linker. It gets them from `Program.resolver`." });
        },
      }),
    },
  },
};
