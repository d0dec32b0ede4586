import type { SimpleCommand } from "@fovea/engine/shell";

const WRITES = [
  /^(?:mv|rm|cp|tee|patch|apply_patch|sd) /,
  /^(?:g?sed|perl|ruby|g?awk) (?:.* )?(?:-[a-z]*i|--in-place)/,
  /^(?:python[\d.]*|node|ruby|perl) (?:-[ce]? |-$)/,
  /^git (?:am|apply|checkout|cherry-pick|merge|mv|pull|rebase|reset|restore|revert|rm|stash)(?: |$)/,
  / --(?:write|fix|update-all)\b/,
  /(?:^xargs| -exec) .*\b(?:sed|perl|rm|mv)\b/,
];

/**
 * Whether a shell line is of a kind that agents edit with. A check after every line would slow them all, and what
 * another line writes is found at the next check, at the latest when the turn ends.
 */
export const mayWrite = (line: string, commands: readonly SimpleCommand[]): boolean =>
  // A line that is too long to parse holds a file, and so does a here-document.
  commands.length === 0 ||
  line.includes("<<") ||
  commands.some(
    ({ words, after }) => after === ">" || after === ">>" || WRITES.some((kind) => kind.test(words.join(" "))),
  );
