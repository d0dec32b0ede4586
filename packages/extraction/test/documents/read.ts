import { Expressions } from "@fovea/model";
import { maskSecrets } from "@fovea/secrets";
import { expect } from "vitest";
import { documentLanguage, readDocument } from "../../src/documents/index.ts";

/** The facts of a file, which must be the same when it is saved with a BOM and CRLF. */
export async function read(path, text) {
  const language = documentLanguage(path);
  const facts = await readDocument(language, maskSecrets(text, language));
  expect(await readDocument(language, maskSecrets(`\uFEFF${text.replaceAll("\n", "\r\n")}`, language))).toEqual(facts);
  return facts;
}

export const literals = (facts) => facts.literals.map(({ line, kind, text }) => `${line} ${kind} ${text}`);

const nameOf = (facts, index) => facts.symbols[index]?.name ?? "-";

export const symbols = (facts) =>
  facts.symbols.map(({ line, endLine, kind, parent, ownerName, name, signature, doc }) => {
    const qualified = `${ownerName ?? nameOf(facts, parent)}.${name}`.replace("-.", "");
    return `${line}-${endLine} ${kind} ${qualified} | ${signature}${doc && ` | ${doc}`}`;
  });

export const anchors = (facts) =>
  facts.anchors.map(({ line, role, id, symbol }) => `${line} ${role} ${id} on ${nameOf(facts, symbol)}`);

export function references(facts) {
  const table = new Expressions(facts.expressions);
  return Array.from({ length: table.count - 1 }, (_, index) => index + 1).map(
    (row) => `${table.line(row)} ${nameOf(facts, table.owner(row))} -> ${table.text(row)}`,
  );
}
