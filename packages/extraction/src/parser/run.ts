import {
  AstGrep,
  type AstGrepNotFound,
  type AstGrepProgram,
  Limits,
  Processes,
  Scratch,
  type ScratchError,
} from "@fovea/workspace";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { splitReports } from "./matches.ts";

/** Added to the time limit. Parsing runs at several megabytes a second, so only a parser that is stuck reaches it. */
const MS_PER_CHARACTER = 0.01;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
/** A failed batch is retried in this many pieces, until the file at fault stands alone. */
const RETRY_PIECES = 16;

/** Every run must report this file, which proves that the program is a working ast-grep. */
const WITNESS = { name: "0.json", text: "0" };
const WITNESS_RULE = JSON.stringify({
  id: "json-0",
  language: "Json",
  severity: "warning",
  message: "-",
  rule: { kind: "number" },
});

export class ParserError extends Data.TaggedError("ParserError")<{
  readonly command: string;
  readonly source: AstGrepProgram["source"];
  readonly detail: string;
}> {
  override get message(): string {
    const need = this.source === "packaged" ? " On Linux, the packaged one needs glibc 2.34 or later." : "";
    const advice = "Set FOVEA_AST_GREP to one that runs here, such as from `cargo install ast-grep` or conda-forge.";
    return `ast-grep (${this.command}) does not work: ${this.detail}.${need} ${advice}`;
  }
}

export interface ParseJob {
  readonly text: string;
  readonly extension: string;
  readonly ruleFile: string;
}

export type Parsed = { readonly report: readonly Uint8Array[] } | { readonly failure: string };
export type ParseError = AstGrepNotFound | ParserError | ScratchError;
export type ParseServices = AstGrep | Limits | Processes | Scratch;

/** One result for each job. A file that hangs or kills the parser costs only its own result. */
export const parseAll = Effect.fnUntraced(function* (
  jobs: readonly ParseJob[],
): Effect.fn.Return<Parsed[], ParseError, ParseServices> {
  if (jobs.length === 0) return [];
  const result = yield* scan(jobs);
  if (typeof result !== "string") return jobs.map((_, index) => ({ report: result.get(index + 1) ?? [] }));

  const rulesAlone = [...new Map(jobs.map((job) => [job.ruleFile, { ...job, text: "" }])).values()];
  const probe = yield* scan(rulesAlone);
  if (typeof probe === "string") {
    const { command, source } = yield* (yield* AstGrep).locate;
    return yield* new ParserError({ command, source, detail: probe });
  }
  if (jobs.length === 1) return [{ failure: result }];
  const size = Math.ceil(jobs.length / RETRY_PIECES);
  const pieces = Array.from({ length: Math.ceil(jobs.length / size) }, (_, index) =>
    jobs.slice(index * size, (index + 1) * size),
  );
  return (yield* Effect.forEach(pieces, parseAll, { concurrency: 2 })).flat();
});

/**
 * The matches by job number from 1, or why there are none. ast-grep sees staged copies under plain names, so no path,
 * encoding or setting of the repository can change what it does, and the text cannot change under it.
 */
const scan = Effect.fnUntraced(function* (jobs: readonly ParseJob[]) {
  const { command } = yield* (yield* AstGrep).locate;
  const sources = [WITNESS, ...jobs.map(({ text, extension }, index) => ({ name: `${index + 1}.${extension}`, text }))];
  const rules = [WITNESS_RULE, ...new Set(jobs.map(({ ruleFile }) => ruleFile))].join("\n---\n");
  const settings = [
    { name: "sgconfig.yml", text: "ruleDirs: [rules]" },
    { name: "rules/all.yml", text: rules },
  ];
  const cwd = yield* (yield* Scratch).stage([...settings, ...sources]);
  const characters = jobs.reduce((sum, { text }) => sum + text.length, 0);
  return yield* (yield* Processes)
    .run({
      // Batches run side by side, and threads within one would only contend.
      argv: [
        command,
        "scan",
        "--config",
        "sgconfig.yml",
        "--format",
        "github",
        "--threads",
        "1",
        ...sources.map(({ name }) => name),
      ],
      cwd,
      timeoutMs: Math.round((yield* Limits).parseTimeoutMs + characters * MS_PER_CHARACTER),
      maxOutputBytes: MAX_OUTPUT_BYTES,
    })
    .pipe(
      Effect.match({
        onFailure: ({ message }) => message.replace(command, "the parser"),
        onSuccess: ({ exitCode, stdout, stderr }) => {
          if (exitCode === null) return "the parser crashed";
          if (exitCode !== 0)
            return `the parser exited with code ${exitCode}: ${stderr.replace(/\s+/g, " ").trim().slice(0, 600)}`;
          const reports = splitReports(stdout);
          return reports.has(0) ? reports : "the parser reported nothing";
        },
      }),
    );
}, Effect.scoped);
