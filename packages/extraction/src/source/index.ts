import { countWords, type FileFacts, type FileFault, mixHash } from "@fovea/model";
import type { LanguagePack } from "@fovea/rules";
import { compileRules, partsOf } from "../parser/compile-rules.ts";
import type { Match } from "../parser/matches.ts";
import { saysGenerated } from "../text/generated.ts";
import { joinAccessors } from "./declarations/accessors.ts";
import { Definitions } from "./declarations/definitions.ts";
import { declareAll } from "./declarations/index.ts";
import { Walk } from "./declarations/walk.ts";
import { Chain } from "./expressions/chain.ts";
import { readChains } from "./expressions/chains.ts";
import { TypeReader } from "./expressions/types.ts";
import { ValueReader } from "./expressions/values.ts";
import { type Forms, formsOf } from "./forms/index.ts";
import { literalsOf } from "./literals.ts";
import { recoverFunctions } from "./macros/recovered-functions.ts";
import { Reading } from "./reading.ts";
import { locateSites, type PreparedRule } from "./sites.ts";
import { Digests, directivesOf } from "./tokens/digest.ts";
import { type LexerTables, lexerTables } from "./tokens/lexer-tables.ts";
import { tokenize } from "./tokens/lexer.ts";
import { opaqueRanges } from "./tokens/opaque.ts";
import { zonesOf } from "./tokens/zones.ts";

/** A pack, with what is derived from it once for all its files. */
export interface Language {
  readonly pack: LanguagePack;
  readonly ruleFile: string;
  readonly rules: readonly PreparedRule[];
  readonly tables: LexerTables;
  readonly forms: Forms;
  readonly directives: RegExp;
}

export const prepareLanguage = (pack: LanguagePack): Language => ({
  pack,
  ruleFile: compileRules(pack),
  rules: pack.rules.map((rule) => ({ rule, parts: partsOf(rule) })),
  tables: lexerTables(pack),
  directives: directivesOf(pack.lexicon),
  forms: formsOf(pack.syntax.forms),
});

/** The text that the parser is given. */
export const disguised = ({ disguises = [], disguise }: LanguagePack, text: string): string =>
  disguises.reduce(
    (shown, { pattern, filler }) => shown.replace(new RegExp(pattern, "g"), ({ length }) => filler.repeat(length)),
    disguise?.(text) ?? text,
  );

/**
 * The facts of one source text, which the parser saw as `parsed`. Its matches say where the declarations, scopes and
 * imports are. One pass over the tokens reads the expressions between them, which is several times cheaper than a match
 * for every name.
 */
export function readSource(
  { pack, rules, tables, forms, directives }: Language,
  text: string,
  parsed: string,
  matches: readonly Match[],
): FileFacts {
  const tokens = tokenize(text, tables, opaqueRanges(parsed, pack, matches));
  const { sites: placed, unplaced } = locateSites(tokens, rules, matches, pack.lexicon.blockEnd, parsed);
  const joined = joinAccessors(tokens, placed);
  const sites = forms.listed.has("macro-definition") ? recoverFunctions(tokens, joined) : joined;
  const digests = new Digests(tokens, pack, directives);
  const reading = new Reading(pack, forms, tokens);
  const types = new TypeReader(reading);
  const values = new ValueReader(reading, types);
  const definitions = new Definitions(reading, sites, digests);

  declareAll(new Walk(reading, types, values, definitions), sites);
  runAll(reading.afterDeclarations);
  runAll(reading.afterScopes);
  readChains(new Chain(reading, types, values));
  runAll(reading.afterChains);
  runAll(reading.lastOfAll);

  const { conditions, caseLists } = reading;
  const fault = syntaxFault(matches) ?? placementFault(pack, unplaced);
  return {
    language: pack.id,
    lines: tokens.lines.at(-1) ?? 0,
    doc: definitions.docs.ofFile(),
    namespace: reading.namespace,
    // What no longer parses has changed, whatever its tokens.
    digest: mixHash(digests.ofFile, Number(fault !== undefined)),
    generated: saysGenerated(text),
    ...(fault && { fault }),
    ...(conditions.length > 0 && { conditions }),
    ...(caseLists.length > 0 && { caseLists }),
    symbols: reading.symbols,
    imports: reading.imports,
    exports: reading.exports,
    conformances: reading.conformances,
    literals: literalsOf(reading),
    anchors: [],
    expressions: reading.table.finish(tokens.lines, reading.owners),
    words: countWords(text),
    zones: zonesOf(tokens, pack.lexicon),
  };
}

function runAll(steps: readonly (() => void)[]): void {
  for (const step of steps) step();
}

function syntaxFault(matches: readonly Match[]): FileFault | undefined {
  const error = matches.find(({ rule }) => rule < 0);
  return error && { reason: "syntax-error", detail: `the parser stumbled at line ${error.line}` };
}

function placementFault({ rules }: LanguagePack, unplaced: readonly Match[]): FileFault | undefined {
  const [first] = unplaced;
  return first && { reason: "misread", detail: `the ${rules[first.rule]!.id} at line ${first.line} could not be read` };
}
