import { hashText, type ImportFact } from "@fovea/model";

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A value of which nothing is known. */
export const UNKNOWN_VALUE = "<unknown>";

/** Text of the template that stands in the code as it is, at this line and column. */
export interface Copy extends Range {
  readonly line: number;
  readonly column: number;
}

interface Block {
  readonly kind: string;
  readonly closer: string;
  readonly start: number;
  /** The name of the definition that it is. */
  readonly defines: string | undefined;
}

/** Writes a template's code in its host language, and remembers where each line and each copied piece came from. */
export class Translator {
  readonly text: string;
  /** The language that the code is written in. */
  language: string;
  /** For each line of the code, the line of the template that it stands for. */
  readonly lines: number[] = [1];
  readonly copies: Copy[] = [];
  readonly comments: Range[] = [];
  /** Plain source code, as opposed to markup. */
  readonly scripts: Range[] = [];
  /** The markup cannot name what the scripts define or import. */
  hasClosedScripts = false;
  /** The line of the code from which it stands for a component's markup. */
  markupLine = Infinity;
  /** The real name behind each stand-in. */
  readonly names = new Map<string, string>();
  readonly imports: ImportFact[] = [];
  readonly definitions: (Range & { readonly name: string })[] = [];
  /** Why it could not be read in full. */
  problem: string | undefined;

  readonly #parts: string[] = [];
  readonly #lineAt: (offset: number) => number;
  readonly #blocks: Block[] = [];
  readonly #openCounts = new Map<string, number>();
  #column = 0;

  constructor(text: string, language: string, lineAt: (offset: number) => number) {
    this.text = text;
    this.language = language;
    this.#lineAt = lineAt;
  }

  /** Ends the blocks that are still open, and gives the code. */
  finish(): string {
    while (this.#blocks.length > 0) this.#closeLast(this.text.length);
    return this.#parts.join("");
  }

  /** Adds code that the template does not spell. It stands for the line of the offset `at`, or else for the current one. */
  write(code: string, at?: number): this {
    if (at !== undefined) this.#moveTo(at);
    return this.#add(code, 0);
  }

  copy(start: number, end: number): this {
    if (end <= start) return this;
    this.#moveTo(start);
    this.copies.push({ start, end, line: this.lines.length, column: this.#column });
    return this.#add(this.text.slice(start, end), 1);
  }

  /** Copies a range, with other code in the place of each match of a global pattern. */
  copyReplacing({ start, end }: Range, pattern: RegExp, replacement: (written: string) => string): this {
    let from = start;
    for (const { 0: written, index } of this.text.slice(start, end).matchAll(pattern)) {
      this.copy(from, start + index).write(replacement(written), start + index);
      from = start + index + written.length;
    }
    return this.copy(from, end);
  }

  /** An identifier that the facts will call `name`, which need not be one in the host language. What "" defines is no symbol. */
  standIn(name: string): string {
    const identifier = `fovea${(hashText(name) >>> 0).toString(36)}_`;
    this.names.set(identifier, name);
    return identifier;
  }

  get unknown(): string {
    return this.standIn(UNKNOWN_VALUE);
  }

  /** Writes the name in a range, even if the host language reserves or rejects it. */
  name({ start, end }: Range, name: string = this.text.slice(start, end)): this {
    this.#moveTo(start);
    this.copies.push({ start, end, line: this.lines.length, column: this.#column });
    return this.write(this.standIn(name));
  }

  importAll(specifier: string, at: number): void {
    this.imports.push({ specifier, name: "*", alias: "", line: this.#lineAt(at), within: -1 });
  }

  /** Notes a block that `closer` will end, so that the code is balanced however the template is. */
  open(kind: string, closer: string, start = 0, defines?: string): void {
    this.#blocks.push({ kind, closer, start, defines });
    this.#openCounts.set(kind, (this.#openCounts.get(kind) ?? 0) + 1);
  }

  /** Ends the innermost block of a kind, with those inside it. Gives whether there was one. */
  close(kind: string, end = 0): boolean {
    if (!this.#openCounts.get(kind)) return false;
    while (this.#closeLast(end) !== kind);
    return true;
  }

  get innermost(): string | undefined {
    return this.#blocks.at(-1)?.kind;
  }

  /** Notes that what starts at an offset never ends. */
  unclosed(what: string, at: number): void {
    this.problem ??= `the ${what} at line ${this.#lineAt(at)} is not closed`;
  }

  #closeLast(end: number): string {
    const { kind, closer, start, defines } = this.#blocks.pop()!;
    this.#openCounts.set(kind, this.#openCounts.get(kind)! - 1);
    if (defines !== undefined) this.definitions.push({ name: defines, start, end });
    this.write(closer);
    return kind;
  }

  #moveTo(offset: number): void {
    const line = this.#lineAt(offset);
    if (line === this.lines.at(-1)) return;
    if (this.#column > 0) this.#add("\n", 0);
    this.lines[this.lines.length - 1] = line;
  }

  /** `step` is how many lines of the template each line break passes. */
  #add(code: string, step: 0 | 1): this {
    this.#parts.push(code);
    for (let at = code.indexOf("\n"); at >= 0; at = code.indexOf("\n", at + 1))
      this.lines.push(this.lines.at(-1)! + step);
    const lastBreak = code.lastIndexOf("\n");
    this.#column = lastBreak < 0 ? this.#column + code.length : code.length - lastBreak - 1;
    return this;
  }
}
