import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { maskSecrets } from "../src/index.ts";

/** A file of cases, each under a line `== path (language)`. */
const casesOf = (name) =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .split(/^== /m)
    .slice(1)
    .map((entry) => {
      const [, path, language, text] = /^(\S+)(?: \((.+)\))?\n([^]*)/.exec(entry);
      return { path, language, text };
    });

/** As saved on each system. */
const savedForms = (text) => [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`, text.trimEnd()];

const run = (characters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength });
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const word = fc.tuple(run(LETTERS + LETTERS.toUpperCase(), 3, 6), run("0123456789", 1, 2), run(LETTERS, 3, 8));
const plain = word.map((parts) => parts.join(""));
const PUNCTUATION = ["$(", "!", "@", "#", "%", "^", "&", "*", "(", ")", "-", "_", "=", "+", "/", "$", "?", "~"];
const SECRETS = {
  "§": plain,
  "¤": fc.tuple(plain, fc.constantFrom(...PUNCTUATION), plain).map((parts) => parts.join("")),
  "¶": fc.array(run(LETTERS, 4, 7), { minLength: 2, maxLength: 4 }).map((words) => words.join(" ")),
};

describe("a generated secret is hidden in", () => {
  it.each(casesOf("layouts.txt"))("$path", ({ path, language, text }) => {
    const secrets = fc.tuple(...text.match(/[§¤¶]/g).map((mark) => SECRETS[mark]));
    const property = fc.property(secrets, (values) => {
      const filled = (shown) => {
        const left = [...values];
        return text.replace(/«([^»]*)»|[§¤¶]/g, (_, fixed) => shown(fixed ?? left.shift()));
      };
      const masked = savedForms(filled((secret) => "*".repeat(secret.length)));
      expect(savedForms(filled(String)).map((form) => maskSecrets(form, language, path))).toEqual(masked);
    });
    fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
  });
});

describe("nothing is hidden in", () => {
  it.each(casesOf("near-misses.txt"))("$path", ({ path, language, text }) => {
    for (const form of savedForms(text)) expect(maskSecrets(form, language, path)).toBe(form);
  });
});
