import { words } from "../../languages/words.ts";
import { closingBracket, endOf, matchFrom, VOID_ELEMENTS } from "../scanning.ts";
import type { Range, Translator } from "../translator.ts";

const IN_MARKUP = /@|<\/?(?<tag>[A-Za-z][\w.:-]*)|\/?>|"/g;
const IN_CODE =
  /[{};]|@\*|@:|@?<(?=[A-Za-z!])|@(?=[\w(])|@"(?:[^"]|"")*"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const STATEMENTS = new Set(words("if for foreach while switch do try lock using"));
const CONTINUATION = /\s*(?:else\b|catch\b|finally\b)/y;
/** `@onclick="Save"`, `@bind-Value="name"`: the value is C# with no mark. */
const CODE_ATTRIBUTE =
  /@(?:on\w+|bind[\w-]*|ref|key|attributes)(?<format>:(?:event|format))?(?::\w+)?(?:="(?<value>@?))?/y;
const MAX_DEPTH = 200;

/** Razor marks only where code starts. Where it ends follows from the syntax of C# and of HTML. */
export class RazorReader {
  readonly #out: Translator;
  readonly #text: string;
  /** Where each directive ends, by its `@`. */
  readonly #directives: ReadonlyMap<number, number>;
  /** Collects the blocks that hold members of the class. */
  readonly #members: Range[];
  #depth = 0;

  constructor(out: Translator, directives: ReadonlyMap<number, number>, members: Range[]) {
    this.#out = out;
    this.#text = out.text;
    this.#directives = directives;
    this.#members = members;
  }

  /** Reads up to `end`, or with `isElement` just the element that starts here. Gives the offset after it. */
  markup(start: number, end: number, isElement = false): number {
    const [out, text] = [this.#out, this.#text];
    let [outer, tag, depth, isQuoted] = ["", "", 0, false];
    for (let at = start, found; (found = matchFrom(IN_MARKUP, text, at)) && found.index < end;) {
      const { 0: written, index, groups } = found;
      at = endOf(found);
      if (written === "@") at = this.#transition(index, tag !== "" && !isQuoted);
      else if (written === '"') isQuoted = tag !== "" && !isQuoted;
      else if (isQuoted) continue;
      else if (groups!.tag !== undefined) {
        tag = written.slice(1);
        outer ||= tag;
        if (/^[A-Z]\w*[a-z][\w.]*$/.test(tag))
          out
            .write("new ", index)
            .copy(index + 1, at)
            .write("();");
      } else {
        if (tag === outer && written === ">" && !VOID_ELEMENTS.has(tag)) depth++;
        else if (tag === `/${outer}`) depth--;
        if (isElement && depth <= 0) return at;
        tag = "";
      }
    }
    if (isElement) out.unclosed(`<${outer}>`, start);
    return end;
  }

  /** Reads up to `end`, or with `isStatement` until its braces close. Gives the offset after it. */
  code(start: number, end: number, isStatement = false): number {
    const [out, text] = [this.#out, this.#text];
    let [from, depth] = [start, 0];
    for (let at = start, found; (found = matchFrom(IN_CODE, text, at)) && found.index < end;) {
      const { 0: written, index } = found;
      at = endOf(found);
      if (written === "{") depth++;
      else if (written === "}") depth--;
      const isEnd = (written === "}" || written === ";") && depth <= 0 && isStatement;
      const goesOn = matchFrom(CONTINUATION, text, at) || (written === "}" && text.startsWith("do", start));
      if (isEnd && !goesOn) {
        out.copy(from, at).write("\n");
        return at;
      }
      if (!/^(?:@[*:<]?|<)$/.test(written) || (written === "<" && !this.#startsStatement(from, index))) continue;
      out.copy(from, index);
      from = at = this.#within(written, index, end);
    }
    out.copy(from, end).write(`\n${"}".repeat(Math.max(0, depth))}`);
    if (isStatement) out.unclosed("block", start);
    return end;
  }

  /** Markup, or a needless `@`, among code. */
  #within(mark: string, at: number, end: number): number {
    if (mark === "@:") return this.markup(at + mark.length, endOf(matchFrom(/.*/y, this.#text, at)!));
    if (mark === "@" && !this.#startsStatement(0, at)) return at + 1;
    if (!mark.endsWith("<")) return this.#transition(at, false);
    if (this.#text.startsWith("<!--", at)) return endOf(matchFrom(/[^]*?(?:-->|$)/y, this.#text, at)!);
    // `@<p>…</p>` is a value.
    this.#out.write(mark === "<" ? "{" : "() => {", at);
    const after = this.#nested(at, () => this.markup(at + mark.length - 1, end, true));
    this.#out.write("}");
    return after;
  }

  #startsStatement(from: number, at: number): boolean {
    const before = this.#text.slice(Math.max(from, at - MAX_DEPTH), at);
    return /(?:^|[{};:]|\n)\s*$/.test(before);
  }

  #nested(at: number, read: () => number): number {
    if (this.#depth >= MAX_DEPTH) {
      this.#out.unclosed("block", at);
      return this.#text.length;
    }
    this.#depth++;
    const after = read();
    this.#depth--;
    return after;
  }

  /** What follows an `@`. Gives the offset after it. */
  #transition(at: number, isInTag: boolean): number {
    const [out, text, start] = [this.#out, this.#text, at + 1];
    const word = matchFrom(/[A-Za-z_]\w*/y, text, start)?.[0];
    if (this.#directives.has(at)) return this.#directives.get(at)!;
    if (text[start] === "@") return start + 1;
    if (text[start] === "*") {
      const end = text.indexOf("*@", start);
      if (end < 0) out.unclosed("@*", at);
      else out.comments.push({ start, end });
      return end < 0 ? text.length : end + "*@".length;
    }
    if (text[start] === "(") return this.#expression(start, this.#afterBracket(start));
    if (text[start] === "{") return this.#block(start);
    // An address, as in `sales@example.com`.
    if (word === undefined || /\w/.test(text[at - 1] ?? "")) return start;
    const attribute = isInTag ? matchFrom(CODE_ATTRIBUTE, text, at) : undefined;
    if (attribute) return this.#attribute(attribute);
    if (STATEMENTS.has(word)) return this.#nested(at, () => this.code(start, text.length, true));
    const header = matchFrom(/(?:code|functions)\s*\{|section\s+\w+\s*\{/y, text, start);
    if (header && word === "section") return endOf(header);
    if (!header) return this.#expression(start, this.#afterChain(start));
    const end = this.#afterBracket(endOf(header) - 1);
    this.#members.push({ start: endOf(header), end: end - 1 });
    return end;
  }

  /** Its variables outlive its braces. */
  #block(open: number): number {
    const end = this.#afterBracket(open);
    this.#nested(open, () => this.code(open + 1, end - 1));
    return end;
  }

  #attribute(attribute: RegExpExecArray): number {
    const start = endOf(attribute);
    if (attribute.groups!.value === undefined) return start;
    const isGroup = this.#text[start] === "(" && attribute.groups!.value === "@";
    const end = isGroup
      ? this.#afterBracket(start)
      : endOf(matchFrom(/(?:\((?:[^()"]|"[^"\n]*")*\)|[^"])*/y, this.#text, start)!);
    if (attribute.groups!.format === undefined && end > start) this.#expression(start, end);
    return end + 1;
  }

  #expression(start: number, end: number): number {
    this.#out.write("_ = ", start).copy(start, end).write(";");
    return end;
  }

  #afterChain(start: number): number {
    let at = endOf(matchFrom(/(?:await +)?\w+/y, this.#text, start)!);
    for (;;) {
      const link = matchFrom(/[?!]?\.[A-Za-z_]\w*|\??(?=[([])/y, this.#text, at);
      if (!link) return at;
      at = link[0].includes(".") ? endOf(link) : this.#afterBracket(endOf(link));
    }
  }

  #afterBracket(open: number): number {
    const close = closingBracket(this.#text, open);
    if (close < 0) this.#out.unclosed(this.#text[open]!, open);
    return close < 0 ? this.#text.length : close + 1;
  }
}
