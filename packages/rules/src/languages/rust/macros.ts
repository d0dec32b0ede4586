// The grammar reads nothing inside a macro call. Where that holds plain items or expressions, it is shown them as such.
const TOKENS =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|\bb?r(#*)"[^]*?(?:"\1|$)|"(?:[^"\\]|\\[^])*(?:"|$)|'(?:[^'\\\n]|\\.[^'\n]{0,8})'|[([{)\]}]/g;
const MACRO_NAME = /(?:^|[^\w$])(\w+)!\s*$/;
const MACRO_DEFINITION = /macro_rules! *\w+\s*$/;
/** Enough of the text before a bracket to hold a macro's name or a block's header. */
const LOOK_BEHIND = 120;
/** Their input is code to be written out, or patterns. */
const NOT_RUN = /quote|stringify|matches|^cfg$/;

const ITEM = new RegExp(
  String.raw`\s*(?:#!?\[\]\s*)*(?:pub(?:\(\))?\s+)?(?:` +
    String.raw`(?:(?:const|async|unsafe|extern(?: "")?)\s+)*(?:fn|impl|trait|enum|mod)\b[^;{=]*(?:=[^;{=]+)*(?:\{\}|;)|` +
    String.raw`struct \w+\b(?!\s*:)[^;{]*(?:\{\}|;)|(?:use|type)\s[^;]+;|(?:const|static)(?: ref| mut)? \w+\s*:[^;]+;)`,
  "y",
);
const NO_EXPRESSION = /=>|;|[#@$]|(?:^|,|=)\s*[%?]|(?:^|,)\s*\w+\s*:(?!:)|\b(?:in|fn|where)\b|[\w")\]]\s+[\w"]|<\/|\/>/;
/** Keys in quotes, or elements of markup side by side. */
const NO_BLOCK = /""\s*:(?!:)|#\(|""\s+[\w"]|\{\}\s*(?!(?:Ok|Err|Some)\b)(?:""|[A-Z]\w*\s*[({])|<\/|\/>/;
const INFIX_WORDS = /\b(?:as|async|move|mut|ref|dyn|if|else|let|match|unsafe|return)\b/g;
/** Something that declares a variable. */
const BINDING = /(?:^|[,=]|\bmove)\s*\|[^|]+\||\b(?:let|match|for)\s/;
const CLOSURE_PARAMETERS = /\|[^|]*\|/g;
const HOLDS_ITEMS = /\b(?:mod|impl|trait|extern)\b[^;{}]*$/;

interface Group {
  readonly open: number;
  readonly macro: string | undefined;
  /** It lies in a macro's definition, or in code that is not run. */
  readonly isQuoted: boolean;
  /** Its text with strings, comments and inner brackets emptied. Kept only within a macro call. */
  outline: string | undefined;
  binds: boolean;
  /** Something within is no Rust. */
  isForeign: boolean;
  /** Something within is no expression. */
  isOdd: boolean;
}

interface MacroCall extends Group {
  readonly close: number;
  readonly outer: Group | undefined;
}

/** Inner calls come before those around them. */
function macroCalls(text: string): MacroCall[] {
  const calls: MacroCall[] = [];
  const groups: Group[] = [];
  let read = 0;
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    const group = groups.at(-1);
    if (group?.outline !== undefined) group.outline += text.slice(read, index) + emptied(token);
    const before = text.slice(Math.max(read, index - LOOK_BEHIND), index);
    read = index + token.length;
    if ("([{".includes(token)) groups.push(opened(index, before, group));
    else if (")]}".includes(token) && group) {
      groups.pop();
      const outer = groups.at(-1);
      if (group.outline === undefined) continue;
      group.binds ||= BINDING.test(group.outline);
      group.isForeign ||=
        /\$|#\w/.test(group.outline) || (text[group.open] === "(" && /^\s*\w+ in /.test(group.outline));
      group.isOdd ||= (text[group.open] === "{" ? NO_BLOCK : NO_EXPRESSION).test(
        group.outline.replace(CLOSURE_PARAMETERS, "|").replace(INFIX_WORDS, "+"),
      );
      if (outer?.outline !== undefined) {
        outer.isOdd ||= group.isOdd && !group.macro;
        outer.binds ||= group.binds;
        outer.isForeign ||= group.isForeign && !group.macro;
      }
      if (group.macro && !group.isQuoted && !group.isForeign) calls.push({ ...group, close: index, outer });
    }
  }
  return calls;
}

function opened(open: number, before: string, outer: Group | undefined): Group {
  const hasMark = before.includes("!");
  const name = hasMark ? MACRO_NAME.exec(before)?.[1] : undefined;
  const macro = name && /^(?:if|while|match|return|in|else)$/.test(name) ? undefined : name;
  const isQuoted = !!outer?.isQuoted || (hasMark && (MACRO_DEFINITION.test(before) || NOT_RUN.test(macro ?? "")));
  const outline = macro || outer?.outline !== undefined ? "" : undefined;
  return { open, macro, isQuoted, outline, binds: false, isForeign: false, isOdd: false };
}

const EMPTIED: Readonly<Record<string, string>> = {
  "(": "()",
  "[": "[]",
  "{": "{}",
  ")": "",
  "]": "",
  "}": "",
  "/": " ",
};
const emptied = (token: string): string => EMPTIED[token[0]!] ?? '""';

function isItemList(outline: string): boolean {
  let end = (ITEM.lastIndex = 0);
  while (ITEM.test(outline)) end = ITEM.lastIndex;
  return end > 0 && outline.slice(end).trim() === "";
}

function replaced(text: string, edits: readonly (readonly [at: number, character: string])[]): string {
  let [result, read] = ["", 0];
  for (const [at, characters] of edits.toSorted((a, b) => a[0] - b[0])) {
    result += text.slice(read, at) + characters;
    read = at + 1;
  }
  return result + text.slice(read);
}

/** `when_online! { fn dial() {} }` becomes `when_online! {} fn dial() {} ;`. */
export function withItemsOutsideMacros(text: string): string {
  if (!/\w!\s*\{/.test(text)) return text;
  const edits = macroCalls(text)
    .filter(({ open, outline }) => text[open] === "{" && isItemList(outline!))
    .filter(({ outer }) => !outer || text[outer.open] === "{")
    .flatMap(({ open, close }) => [[open, "{}"] as const, [close, ";"] as const]);
  return replaced(text, edits);
}

/** `check!(|a| …)` is shown as `check (|a| …)`, so that what it declares is found. */
export function withMacrosAsCalls(text: string): string {
  const standsAmongItems = ({ outer }: MacroCall): boolean =>
    !!outer && text[outer.open] === "{" && HOLDS_ITEMS.test(headerOf(text, outer.open));
  const edits = macroCalls(text)
    .filter(({ open, binds }) => binds && text[open] !== "{" && text[open - 1] === "!")
    .filter((call) => !call.isOdd && !standsAmongItems(call))
    .flatMap(({ open, close }) => [[open - 1, " "] as const, [open, "("] as const, [close, ")"] as const]);
  return replaced(text, edits);
}

/** Empty for a function, whose header may hold an `impl` too. */
function headerOf(text: string, open: number): string {
  const header = text.slice(Math.max(0, open - LOOK_BEHIND), open).replace(/\/\/.*/g, "");
  return /\bfn\b[^;{}]*$/.test(header) ? "" : header;
}
