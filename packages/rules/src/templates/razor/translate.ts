// The file becomes a class, as it does for the compiler. Its markup is the body of one method.
import { groupsIn } from "../scanning.ts";
import { UNNAMED_COMPONENT } from "../template.ts";
import type { Range, Translator } from "../translator.ts";
import { RazorReader } from "./reader.ts";

const DIRECTIVE =
  /^[ \t]*@(using(?![ \t]*\(|[ \t]+var\b)|model|inject|inherits|implements|page|namespace|layout|attribute|typeparam|rendermode|preservewhitespace|(?:add|remove)TagHelper|tagHelperPrefix)(?![\w.(])[ \t]*(.*?);?[ \t]*$/dgm;

export function translate(out: Translator): void {
  const { text } = out;
  const directives = Array.from(text.matchAll(DIRECTIVE), ({ 1: name, indices }) => ({
    name: name!,
    start: indices![2]![0],
    end: indices![2]![1],
    line: { start: indices![0]![0], end: indices![0]![1] },
  }));
  const valuesOf = (...names: string[]): Range[] =>
    directives.filter(({ name, start, end }) => names.includes(name) && end > start);
  for (const { start, end } of valuesOf("using")) {
    const path = /^(?:static\s+)?([\w.]+)$/.exec(text.slice(start, end))?.[1];
    if (path === undefined) out.write("using ", start).copy(start, end).write(";\n");
    else out.importAll(path, start);
  }
  // Its namespace follows from a project file, so other code must not take it for a global name.
  out.write(`private class ${out.standIn(UNNAMED_COMPONENT)}`, 0);
  for (const [position, { start, end }] of valuesOf("inherits", "implements").entries())
    out.write(position === 0 ? " : " : ", ").copy(start, end);
  out.write(" {\n");
  for (const { start, end } of valuesOf("inject")) out.copy(start, end).write(";\n");
  out.write(`void ${out.standIn("")}() {\n`);
  for (const { start, end } of valuesOf("model").slice(0, 1)) out.copy(start, end).write(" Model;\n");
  for (const layout of valuesOf("layout"))
    if (groupsIn(/^[\w.]+$/d, text, layout))
      out.write("new ", layout.start).copy(layout.start, layout.end).write("();\n");

  const members: Range[] = [];
  const skipped = new Map(directives.map(({ line }) => [text.indexOf("@", line.start), line.end]));
  new RazorReader(out, skipped, members).markup(0, text.length);
  out.write("}\n");
  for (const { start, end } of members) new RazorReader(out, skipped, []).code(start, end);
  out.write("\n}", text.length);
}
