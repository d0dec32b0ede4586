const DIRECTIVE = /^\s*#\s*(\w+)/;
const STRINGS_AND_COMMENTS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|\/\/.*|\/\*.*?\*\//g;
/** What the code before a member or statement ends with. */
const BETWEEN_ITEMS = ";{}]";

interface Block {
  isPastFirstBranch: boolean;
  /** Each branch so far holds whole members or statements, so that they can stand one after another. */
  isWhole: boolean;
  readonly depth: number;
}

/**
 * Where `#if` cuts through a declaration or an expression, its branches do not parse in a row. Only the first is read:
 * this gives the lines of the others.
 */
export function laterBranches(text: string): ReadonlySet<number> {
  const unread = new Set<number>();
  if (!/#\s*el(?:se|if)\b/.test(text)) return unread;
  const open: Block[] = [];
  let [last, depth] = [";", 0];
  for (const [index, line] of text.split("\n").entries()) {
    const word = DIRECTIVE.exec(line)?.[1];
    const block = open.at(-1);
    const isSkipped = !!block?.isPastFirstBranch && !block.isWhole;
    if (word === undefined && isSkipped) unread.add(index);
    else if (word === undefined) {
      const code = line.replace(STRINGS_AND_COMMENTS, "").trim();
      last = code.at(-1) ?? last;
      depth += code.split(/[({]/).length - code.split(/[)}]/).length;
    } else if (word === "if")
      open.push({ isPastFirstBranch: isSkipped, isWhole: !isSkipped && BETWEEN_ITEMS.includes(last), depth });
    else if (word === "endif") open.pop();
    else if (block && (word === "else" || word === "elif")) {
      block.isWhole &&= BETWEEN_ITEMS.includes(last) && depth === block.depth;
      block.isPastFirstBranch = true;
    }
  }
  return unread;
}
