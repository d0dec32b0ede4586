import type { LanguagePack, PatternHit } from "@fovea/rules";
import {
  AstGrep,
  type AstGrepNotFound,
  decodeText,
  Processes,
  type ProcessResult,
  Scratch,
  type ScratchError,
} from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import type { ParseServices } from "../parser/run.ts";
import type { Pattern } from "./rules-file.ts";

/** Many times what parsing takes, so that only a pattern that explodes runs into it. */
const TIMEOUT = { baseMs: 4000, msPerCharacter: 0.003 };
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
/** ast-grep's exit code for a rule that it cannot parse. */
const REFUSED_RULE = 8;

/** Text around a pattern that does not parse as what it means when it stands alone. */
const CONTEXTS: readonly { grammars: RegExp; pattern: RegExp; around: readonly [string, string]; selector: string }[] =
  [
    { grammars: /^Go$/, pattern: /\)$/, around: ["func _() { _ = ", " }"], selector: "call_expression" },
    {
      grammars: /^(?:TypeScript|Tsx|JavaScript)$/,
      pattern: /^@.*\)$/,
      around: ["class _ { ", " _() {} }"],
      selector: "decorator",
    },
    { grammars: /^Python$/, pattern: /^@.*\)$/, around: ["", "\ndef _(): pass"], selector: "decorator" },
    { grammars: /^Java$/, pattern: /^@.*\)$/, around: ["", " class A {}"], selector: "annotation" },
  ];

interface Report {
  readonly file: string;
  readonly ruleId: string;
  readonly range: Readonly<Record<"start" | "end", { readonly line: number }>>;
  readonly metaVariables?: { readonly single: Readonly<Record<string, { readonly text: string } | undefined>> };
}

export interface PatternScan {
  /** For each source. */
  readonly hits: PatternHit[][];
  /** Why a pattern gave no answer, by its position. */
  readonly failures: Map<number, ScanFailure>;
}

interface ScanFailure {
  readonly reason: string;
  /** The pattern is at fault. Otherwise the scan was cut short, and may work another time. */
  readonly isRefusal: boolean;
}

/** Runs each pattern in a process of its own, so that a bad or slow one costs only its own matches. */
export const scanPatterns = Effect.fnUntraced(function* (
  patterns: readonly Pattern[],
  sources: readonly { readonly pack: LanguagePack; readonly text: string }[],
): Effect.fn.Return<PatternScan, AstGrepNotFound | ScratchError, ParseServices | Scope> {
  const { command } = yield* (yield* AstGrep).locate;
  const files = sources.map(({ pack, text }, index) => ({ name: `${index}.${pack.extensions[0]}`, text, pack }));
  const settings = patterns.flatMap((pattern, index) => [
    { name: `config-${index}.yml`, text: `ruleDirs: [rules-${index}]` },
    { name: `rules-${index}/rule.yml`, text: compile(pattern) },
  ]);
  const cwd = yield* (yield* Scratch).stage([...settings, ...files]);
  const scan: PatternScan = { hits: sources.map(() => []), failures: new Map() };
  for (const [index, pattern] of patterns.entries()) {
    const own = files.filter(({ pack }) => pattern.packs.some(({ id }) => id === pack.id));
    if (own.length === 0) continue;
    const timeoutMs = Math.round(
      own.reduce((sum, { text }) => sum + text.length * TIMEOUT.msPerCharacter, TIMEOUT.baseMs),
    );
    const argv = [
      command,
      "scan",
      "--config",
      `config-${index}.yml`,
      "--json=stream",
      ...own.map(({ name }) => name),
    ] as const;
    const reports = yield* (yield* Processes).run({ argv, cwd, timeoutMs, maxOutputBytes: MAX_OUTPUT_BYTES }).pipe(
      Effect.match({
        onFailure: ({ message }) => ({ reason: message.replace(command, "ast-grep"), isRefusal: false }),
        onSuccess: readReports,
      }),
    );
    if (Array.isArray(reports)) collect(pattern, reports, scan.hits);
    else scan.failures.set(index, reports);
  }
  return scan;
}, Effect.scoped);

function readReports({ exitCode, stdout, stderr }: ProcessResult): Report[] | ScanFailure {
  if (exitCode === 0)
    return decodeText(stdout)
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line) as Report);
  if (exitCode !== REFUSED_RULE) return { reason: "ast-grep crashed", isRefusal: false };
  return { reason: `ast-grep refuses it: ${stderr.trim().split("\n").at(-1)!.replace(/^\W+/, "")}`, isRefusal: true };
}

function compile({ packs, pattern, prefixPattern = [] }: Pattern): string {
  const rules = packs.flatMap(({ grammar }) =>
    [pattern, ...[prefixPattern].flat()].map((written, index) => {
      const context = CONTEXTS.find((one) => one.grammars.test(grammar) && one.pattern.test(written));
      // Further arguments may be none, but ast-grep would still want the comma before them.
      const forms = [...new Set([written, written.replace(/, *\$\$\$\w*\)$/, ")")])];
      const rule = {
        any: forms.map((form) => ({
          pattern: context ? { context: context.around.join(form), selector: context.selector } : form,
        })),
      };
      return JSON.stringify({
        id: `${index === 0 ? "path" : "prefix"}-${grammar}-${index}`,
        language: grammar,
        severity: "warning",
        rule,
      });
    }),
  );
  return rules.join("\n---\n");
}

function collect({ id, kind = "route", methods }: Pattern, reports: Report[], hits: PatternHit[][]): void {
  const prefixes = new Map<string, string>();
  for (const { file, ruleId, range, metaVariables } of reports.sort(
    (a, b) => a.range.start.line - b.range.start.line,
  )) {
    const [path = "", method = ""] = [metaVariables?.single["P"]?.text, metaVariables?.single["M"]?.text];
    if (ruleId.startsWith("prefix")) prefixes.set(file, path);
    else if (method === "" || (methods?.matcher(method).find() ?? true))
      hits[Number(/\d+/.exec(file)![0])]!.push({
        rule: id,
        kind,
        line: range.start.line + 1,
        endLine: range.end.line + 1,
        method,
        path,
        prefix: prefixes.get(file) ?? "",
      });
  }
}
