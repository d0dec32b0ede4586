// The grammars know `#if` only around whole declarations and statements. Elsewhere they lose all that is around it.
const STRINGS_AND_COMMENTS = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)'|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const DIRECTIVE = /^\s*#\s*(\w*)/;
/** What the code before a declaration or statement ends with. */
const BETWEEN_ITEMS = ";{}:";
/** A longer branch that ends oddly is taken to end with a macro. */
const MAX_FRAGMENT_LINES = 12;
/** As deep as a compiler must go. */
const MAX_NESTING = 63;

/** How far the code has come: its last character, and how many brackets are open. */
interface Position {
  readonly last: string;
  readonly depth: number;
}

interface Block {
  readonly start: Position;
  /** The lines of its own directives. */
  readonly directives: number[];
  afterFirstBranch?: Position;
  secondBranch?: number;
  codeLines: number;
  cuts: boolean;
  /** Its branches would not parse one after another. */
  clashes: boolean;
}

/** The lines, from 0, of the `#if`s that cut through something, and of those later branches that cannot follow the first. */
function cuttingLines(text: string): { directives: Set<number>; branches: Set<number> } {
  const [directives, branches] = [new Set<number>(), new Set<number>()];
  if (!/#\s*if/.test(text)) return { directives, branches };
  const lines = text.replace(STRINGS_AND_COMMENTS, blanked).split("\n");
  const open: Block[] = [];
  let at: Position = { last: ";", depth: 0 };
  for (let index = 0; index < lines.length; index++) {
    const code = lines[index]!.trim();
    const word = DIRECTIVE.exec(code)?.[1];
    const block = open.at(-1);
    if (word === undefined) {
      if (code === "") continue;
      if (block?.codeLines === 0) block.cuts ||= !BETWEEN_ITEMS.includes(at.last) || /^else\b/.test(code);
      if (block) block.codeLines++;
      at = { last: code.at(-1)!, depth: at.depth + code.split(/[({]/).length - code.split(/[)}]/).length };
      continue;
    }
    const own = [index];
    while (lines[index]!.trimEnd().endsWith("\\") && index + 1 < lines.length) own.push(++index);
    if (open.length > MAX_NESTING) break;
    if (word.startsWith("if")) open.push({ start: at, directives: own, codeLines: 0, cuts: false, clashes: false });
    if (!block || !/^(?:el|endif)/.test(word)) continue;
    endBranch(block, at);
    block.directives.push(...own);
    block.secondBranch ??= index + 1;
    at = word === "endif" ? block.afterFirstBranch! : block.start;
    if (word !== "endif") continue;
    open.pop();
    if (block.cuts) for (const line of block.directives) directives.add(line);
    for (let line = block.secondBranch; block.clashes && line < index; line++)
      if (!DIRECTIVE.test(lines[line]!) && !lines[line - 1]!.trimEnd().endsWith("\\")) branches.add(line);
  }
  return { directives, branches };
}

function endBranch(block: Block, end: Position): void {
  const isUnbalanced = end.depth !== block.start.depth;
  const isFragment = block.codeLines > 0 && !BETWEEN_ITEMS.includes(end.last);
  block.cuts ||= isUnbalanced || isFragment;
  block.clashes ||= isUnbalanced || (isFragment && end.last !== "," && block.codeLines <= MAX_FRAGMENT_LINES);
  block.afterFirstBranch ??= end;
  block.codeLines = 0;
}

/** A string stays an operand. */
const blanked = (text: string): string => (text.startsWith("/") ? text.replace(/[^\n]/g, " ") : "0");

export const clashingBranches = (text: string): ReadonlySet<number> => cuttingLines(text).branches;

export function withoutCuttingDirectives(text: string): string {
  const { directives } = cuttingLines(text);
  if (directives.size === 0) return text;
  const hide = (line: string): string => line.replace(/^.*?(?=\/\*|$)/, ({ length }) => " ".repeat(length));
  return text
    .split("\n")
    .map((line, index) => (directives.has(index) ? hide(line) : line))
    .join("\n");
}
