import { countWords, type FileFacts, type FileFault, hashText, NO_EXPRESSIONS, NO_ZONES } from "@fovea/model";
import { decideLanguage, type LanguagePack, packOf } from "@fovea/rules";
import { applyMasks, findSecrets, type MaskPlaces } from "@fovea/secrets";
import * as Effect from "effect/Effect";
import * as Semaphore from "effect/Semaphore";
import { withNames } from "./conventions/index.ts";
import { readDocument } from "./documents/index.ts";
import { type Match, readMatches } from "./parser/matches.ts";
import { parseAll, type Parsed, type ParseError, type ParseJob, type ParseServices } from "./parser/run.ts";
import { disguised, type Language, prepareLanguage, readSource } from "./source/index.ts";
import { hasTaggedGraphql, withTaggedGraphql } from "./patterns/tagged-graphql.ts";
import { restoreFacts } from "./templates/restore.ts";
import { holdsTemplate, translate, type Translation } from "./templates/translate.ts";
import { plainText } from "./text/file-text.ts";
import { maskedFacts } from "./text/masked-facts.ts";

export interface ExtractionInput {
  /** As `languageOf` gives it. */
  readonly language: string;
  readonly bytes: Uint8Array;
}

/** What batches that run at the same time share. */
export class Extractor {
  /** Each language is prepared once. */
  readonly languages = new Map<string, Language>();
  /** One batch is read at a time. Read side by side, they would all end together, and leave the parser idle till then. */
  readonly turn = Semaphore.makeUnsafe(1);
}

const CONFLICT_MARKER = /^(?:<{7} |\|{7} |={7}$|>{7} ).*/gm;

/** The facts of each file, from one run of ast-grep. A file that cannot be read has a `fault`; it fails nothing. */
export const extractFacts = (
  inputs: readonly ExtractionInput[],
  extractor: Extractor = new Extractor(),
): Effect.Effect<FileFacts[], ParseError, ParseServices> => extractFactsWith(parseAll, inputs, extractor);

/** The same with the parser run elsewhere, as a worker thread has it. */
export const extractFactsWith = Effect.fnUntraced(function* <Error, Needs>(
  parse: (jobs: readonly ParseJob[]) => Effect.Effect<readonly Parsed[], Error, Needs>,
  inputs: readonly ExtractionInput[],
  { languages, turn }: Extractor,
): Effect.fn.Return<FileFacts[], Error, Needs> {
  const results: FileFacts[] = [];
  const masks: MaskPlaces[] = [];
  const documents: { index: number; language: string; text: string; plain: string }[] = [];
  const sources: {
    index: number;
    language: Language;
    text: string;
    /** With the markup around the code. */
    shown: string;
    read: (matches: readonly Match[]) => FileFacts;
  }[] = [];

  for (const [index, { language: listed, bytes }] of inputs.entries()) {
    const plain = plainText(bytes);
    masks[index] = findSecrets(plain, listed);
    const text = applyMasks(plain, masks[index]);
    const id = decideLanguage(listed, text);
    if (isBinary(text)) results[index] = faulty(id, "", { reason: "malformed", detail: "it is binary, not text" });
    else if (!packOf(id)) documents.push({ index, language: id, text, plain });
    else {
      const template = holdsTemplate(id, text) ? yield* Effect.promise(() => translate(id, text)) : undefined;
      const plainTemplate = template && plain !== text ? yield* Effect.promise(() => translate(id, plain)) : undefined;
      const pack = packOf(template?.out.language ?? id)!;
      if (!languages.has(pack.id)) languages.set(pack.id, prepareLanguage(pack));
      const { code, fault, repaired } = forParser(template?.code ?? text, pack);
      const [language, shown] = [languages.get(pack.id)!, disguised(pack, code)];
      const factsOf = (source: string, matches: readonly Match[], translation: Translation | undefined): FileFacts => {
        const parsed = readSource(language, source, shown, matches);
        const facts = { ...parsed, digest: hashText(repaired, parsed.digest), ...(fault && { fault }) };
        return translation ? restoreFacts(id, translation.out, facts) : facts;
      };
      const read = (matches: readonly Match[]): FileFacts => {
        const facts = factsOf(code, matches, template);
        if (plain === text) return facts;
        const plainFacts = factsOf(forParser(plainTemplate?.code ?? plain, pack).code, matches, plainTemplate);
        return maskedFacts(facts, plainFacts, { masked: text, plain });
      };
      sources.push({ index, language, text, shown, read });
    }
  }

  const parsed = yield* parse(
    sources.map(({ language, shown }) => ({
      text: shown,
      extension: language.pack.extensions[0]!,
      ruleFile: language.ruleFile,
    })),
  );
  const readAll = Effect.gen(function* () {
    for (const [position, { index, text, read }] of sources.entries()) {
      const result = parsed[position]!;
      results[index] =
        "failure" in result
          ? faulty(decideLanguage(inputs[index]!.language, text), text, {
              reason: "parser-failed",
              detail: result.failure,
            })
          : withNames(read(readMatches(result.report)), text);
      if (hasTaggedGraphql(text))
        results[index] = yield* Effect.promise(() => withTaggedGraphql(results[index]!, text));
      // A host's own event loop must keep turning while a batch is read.
      if (position % 8 === 7) yield* Effect.yieldNow;
    }
    for (const { index, language, text, plain } of documents) {
      const facts = withNames(yield* Effect.promise(() => readDocument(language, text)), text);
      const plainFacts = plain === text ? undefined : yield* Effect.promise(() => readDocument(language, plain));
      results[index] = plainFacts ? maskedFacts(facts, plainFacts, { masked: text, plain }) : facts;
    }
  });
  yield* turn.withPermit(readAll);
  return results.map((facts, index) => ({ ...facts, masks: masks[index]! }));
});

/** Source may hold a stray NUL in a string, but not several near its start. */
const isBinary = (text: string): boolean => text.slice(0, 1024).split("\0", 5).length > 4;

/** Keeps every line in place, and both sides of a merge conflict. `repaired` is the text that was replaced. */
function forParser(
  text: string,
  { repairs = [], repair, unreadLines }: LanguagePack,
): { code: string; repaired: string; fault?: FileFault } {
  // oxlint-disable-next-line no-control-regex -- NUL ends the parser's input, and the other separates its captures.
  const plain = text.replace(/[\0\x1f]/g, " ").replaceAll("ast-grep-ignore", "ast-grep-IGNORE");
  let code = repair?.(plain) ?? plain;
  let repaired = "";
  for (const { pattern, replacement } of repairs)
    code = code.replace(new RegExp(pattern, "gm"), (written) => {
      repaired += written;
      return replacement;
    });
  const unread = unreadLines?.(code);
  if (unread?.size) {
    const lines = code.split("\n");
    for (const line of unread) {
      repaired += lines[line];
      lines[line] = "";
    }
    code = lines.join("\n");
  }
  const conflict = code.search(/^<{7} /m);
  if (conflict < 0 || !/^>{7} /m.test(code)) return { code, repaired };
  const detail = `it has conflict markers from line ${code.slice(0, conflict).split("\n").length}`;
  return { code: code.replace(CONFLICT_MARKER, ""), repaired, fault: { reason: "syntax-error", detail } };
}

const faulty = (language: string, text: string, fault: FileFault): FileFacts => ({
  language,
  lines: text.split("\n").length,
  doc: "",
  namespace: "",
  digest: hashText(text),
  generated: false,
  fault,
  symbols: [],
  imports: [],
  exports: [],
  conformances: [],
  literals: [],
  anchors: [],
  expressions: NO_EXPRESSIONS,
  words: countWords(text),
  zones: NO_ZONES,
});
