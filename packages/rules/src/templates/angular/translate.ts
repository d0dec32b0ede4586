import { type Attribute, interpolated, interpolationsIn, type Tag, takerOf, tokensOf } from "../markup.ts";
import { closingBracket, endOf, groupsIn, isWholeCode, matchFrom } from "../scanning.ts";
import type { Range, Translator } from "../translator.ts";
import { type Word, wordsIn, writeExpression } from "./expression.ts";
import { ANGULAR_NAMES } from "./index.ts";

const BLOCK_HEAD = /@(if|else if|for|switch|case|defer)\s*\(|@let\s/g;
/** An attribute that may set an input or listen to an output. */
const BINDING = /^[[(]*(?!(?:class|id|style|click|ng[A-Z]\w*)\b)(\w+)[\])]*$/d;
const INLINE =
  /@Component\((?:(?!\bclass\s|@Component\()[^])*?\btemplate\s*:\s*(`(?:[^`\\$]|\\[^]|\$(?!\{))*`|'[^'\\\n]*'|"[^"\\\n]*")(?=\s*[,}])/dg;

export function translate(out: Translator): void {
  out.write("() => {");
  new AngularReader(out).read({ start: 0, end: out.text.length });
  out.write("}");
}

/** A source file, with a function in the place of each component's `template`. */
export function translateInline(out: Translator): void {
  let from = 0;
  const copyUpTo = (end: number): void => {
    out.scripts.push({ start: from, end });
    out.copy(from, end);
  };
  for (const { indices } of out.text.matchAll(INLINE)) {
    const [start, end] = indices![1]!;
    copyUpTo(start);
    out.write("[() => {");
    new AngularReader(out).read({ start: start + 1, end: end - 1 });
    out.write("}]", end);
    from = end;
  }
  copyUpTo(out.text.length);
}

/** The head of a block such as `@if (…)`, from after its bracket, or a whole `@let`. */
interface Head extends Range {
  readonly keyword: string;
}

class AngularReader {
  readonly #out: Translator;
  /** For each open element or block, its kind and its variables. */
  readonly #scopes: { kind: string; names: string[]; closer: string }[] = [];
  readonly #locals = new Map<string, number>();
  readonly #openCounts = new Map<string, number>();
  #hasOpenHead = false;

  constructor(out: Translator) {
    this.#out = out;
  }

  read(whole: Range): void {
    const out = this.#out;
    const heads = this.#headsIn(whole);
    const sorted: (Range | Head)[] = [...interpolationsIn(out.text, whole), ...heads].sort((a, b) => a.start - b.start);
    let reached = 0;
    const code = sorted.filter(({ start, end }) => start >= reached && (reached = end));
    const tokens = tokensOf(out, whole, code);
    const take = takerOf(code);
    this.#open("");
    // A reference can be used before its element.
    for (const token of tokens)
      for (const attribute of token.is === "open" ? token.attributes : [])
        this.#declare(groupsIn(/^(?:#|ref-)([\w$]+)$/d, out.text, attribute)?.[1]);
    for (const token of tokens) {
      if (token.is === "open") this.#readTag(token, take);
      else if (token.is === "close") this.#close(token.name);
      else if (!this.#openCounts.get("style") && !this.#openCounts.get("script"))
        this.#readText(token, interpolated(out, token, take));
    }
    this.#close("");
  }

  #headsIn({ start, end }: Range): Head[] {
    const text = this.#out.text.slice(start, end);
    const heads: Head[] = [];
    for (let at = 0, found; (found = matchFrom(BLOCK_HEAD, text, at));) {
      const from = endOf(found);
      at = found[1] === undefined ? text.indexOf(";", from) : closingBracket(text, from - 1);
      if (at < 0) {
        this.#out.unclosed(found[0].trim(), start + from);
        break;
      }
      heads.push({ keyword: found[1] ?? "let", start: start + from, end: start + at });
    }
    return heads;
  }

  #readText(whole: Range, code: readonly (Range | Head)[]): void {
    let from = whole.start;
    for (const range of code) {
      const marks = "keyword" in range ? 0 : "{{".length;
      this.#readBraces(from, range.start - marks);
      if ("keyword" in range) this.#readHead(range);
      else this.#statements(range);
      from = range.end + marks;
    }
    this.#readBraces(from, whole.end);
  }

  #readBraces(start: number, end: number): void {
    for (const [brace] of this.#out.text.slice(start, end).matchAll(/[{}]/g)) {
      if (brace === "}") this.#close("{");
      else if (!this.#hasOpenHead) this.#open("{");
      this.#hasOpenHead = false;
    }
  }

  #readHead(head: Head): void {
    const all = wordsIn(this.#out.text, head);
    if (head.keyword === "let") {
      if (all[0]?.isName) this.#bind(all[0], all, 2);
      return;
    }
    this.#open("{");
    this.#hasOpenHead = true;
    if (head.keyword === "for" && all[0]?.isName) this.#clauses(all, this.#loop(all[0], all, 2));
    else if (head.keyword !== "defer") this.#clauses(all, this.#value(all, 0));
    else for (const [at, { text }] of all.entries()) if (text === "when") this.#value(all, at + 1);
  }

  #readTag(tag: Tag, take: (within: Range) => Range[]): void {
    const out = this.#out;
    this.#open(tag.name);
    for (const { name, value } of tag.attributes) {
      const all = name.startsWith("*") && value ? wordsIn(out.text, value) : [];
      this.#clauses(all, all.length === 0 || all[0]!.text === "let" ? 0 : this.#value(all, 0));
    }
    // What the class is constructed with cannot be counted.
    if (tag.name.includes("-")) out.write(`${out.standIn(ANGULAR_NAMES.tag(tag.name))}(...[]);`, tag.start);
    for (const attribute of tag.attributes) {
      const bound = tag.name.includes("-") ? groupsIn(BINDING, out.text, attribute)?.[1] : undefined;
      if (bound)
        out
          .write(`${out.standIn(ANGULAR_NAMES.tag(tag.name) + ANGULAR_NAMES.bindings)}.`, bound.start)
          .name(bound)
          .write(";");
      this.#readAttribute(attribute, take);
    }
    for (const attribute of tag.attributes) this.#declare(groupsIn(/^let-([\w$]+)$/d, out.text, attribute)?.[1]);
    if (tag.isEmpty) this.#close(tag.name);
  }

  #readAttribute({ name, value, start }: Attribute, take: (within: Range) => Range[]): void {
    const out = this.#out;
    const directive = /^[[(*]*([a-z]+[A-Z]\w*)[\])]*$/.exec(name)?.[1];
    if (directive) out.write(`${out.standIn(ANGULAR_NAMES.attribute(directive))}(...[]);`, start);
    if (!value) return;
    for (const code of /^(?:[[(]|bind(?:on)?-|on-)/.test(name) ? [value] : take(value)) this.#statements(code);
  }

  #statements(range: Range): void {
    const all = isWholeCode(this.#out, range) ? wordsIn(this.#out.text, range) : [];
    for (let at = 0; at < all.length; at++) {
      at = this.#expression(all, at);
      this.#out.write(";");
    }
  }

  /** What follows a structural directive's or a block's first expression: `let a = b`, `key: value as name`. */
  #clauses(all: readonly Word[], from: number): void {
    for (let at = from, isInLet = false; at < all.length;) {
      const [word, next, third] = [all[at]!, all[at + 1], all[at + 2]];
      if (!word.isName) at++;
      else if (word.text === "let" && next?.isName && third?.text === "of") at = this.#loop(next, all, at + 3);
      else if (word.text === "let" || (isInLet && next?.text === "=")) {
        const name = word.text === "let" ? ++at : at;
        this.#declare(all[name]?.isName ? all[name] : undefined);
        at += all[name + 1]?.text === "=" ? 3 : 1;
        isInLet = true;
      } else if (next?.text === "as") {
        this.#declare(third?.isName ? third : undefined);
        at += 3;
      } else at = this.#value(all, at + (next?.text === ":" ? 2 : 1));
    }
  }

  /** An expression, which `as` may name. */
  #value(all: readonly Word[], first: number): number {
    const out = this.#out;
    const held = out.standIn("");
    out.write(`{const ${held} = `);
    let at = this.#expression(all, first);
    out.write(";");
    this.#scopes.at(-1)!.closer += "}";
    if (all[at]?.text === ";" && all[at + 1]?.text === "as") at++;
    const name = all[at]?.text === "as" ? all[at + 1] : undefined;
    if (name?.isName) this.#declare(name, held);
    return name ? at + 2 : at;
  }

  #bind(name: Word, all: readonly Word[], first: number): void {
    this.#out.write("let ", name.start).name(name).write(" = ");
    this.#expression(all, first);
    this.#out.write(";");
    this.#note(name.text);
  }

  #loop(item: Word, all: readonly Word[], first: number): number {
    const out = this.#out;
    const list = out.standIn("");
    const at = this.#value(all, first);
    out.write("for (const ", item.start).name(item).write(` of ${list}) {`);
    this.#scopes.at(-1)!.closer += "}";
    this.#note(item.text);
    return at;
  }

  #expression(all: readonly Word[], first: number): number {
    return writeExpression(this.#out, all, first, (name) => !!this.#locals.get(name));
  }

  #declare(name: Range | undefined, value: string = this.#out.unknown): void {
    if (!name) return;
    this.#out.write("let ", name.start).name(name).write(` = ${value};`);
    this.#note(this.#out.text.slice(name.start, name.end));
  }

  #note(name: string): void {
    this.#scopes.at(-1)!.names.push(name);
    count(this.#locals, name, 1);
  }

  #open(kind: string): void {
    this.#out.write("{");
    this.#scopes.push({ kind, names: [], closer: "}" });
    count(this.#openCounts, kind, 1);
  }

  #close(wanted: string): void {
    for (let isDone = !this.#openCounts.get(wanted); !isDone;) {
      const { kind, names, closer } = this.#scopes.pop()!;
      this.#out.write(closer);
      count(this.#openCounts, kind, -1);
      for (const name of names) count(this.#locals, name, -1);
      isDone = kind === wanted;
    }
  }
}

function count(counts: Map<string, number>, key: string, step: number): void {
  counts.set(key, (counts.get(key) ?? 0) + step);
}
