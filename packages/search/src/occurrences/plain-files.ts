import { baseOf } from "@fovea/graph";
import type { Zone } from "@fovea/model";

const PROSE =
  /\.(?:md|markdown|rst|adoc|asciidoc|rdoc|textile|org)$|^(?:readme|licen[cs]e|copying|changelog|changes|notice|authors)(?:\.txt)?$/i;
/** Only formats in which such a line is surely a comment. In a template, `#` and `//` are text like any other. */
const COMMENT_LINES: readonly (readonly [files: RegExp, line: RegExp])[] = [
  [
    /\.(?:ya?ml|toml|env|properties|ini|cfg|conf|tf|tfvars|hcl|mk|graphqls?|gql)$|^(?:dockerfile|makefile|justfile|\.env)/i,
    /^\s*#/,
  ],
  [/\.(?:proto|prisma|jsonc?|tf|hcl)$/i, /^\s*\/\//],
  [/\.sql$/i, /^\s*--/],
];

/** For a file that was not read as source code: whether a line is prose or a comment, or else text. */
export function plainZones(path: string): (text: string) => Zone {
  const name = baseOf(path);
  if (PROSE.test(name)) return () => "comment";
  const comments = COMMENT_LINES.filter(([files]) => files.test(name));
  return (text) => (comments.some(([, line]) => line.test(text)) ? "comment" : "text");
}
