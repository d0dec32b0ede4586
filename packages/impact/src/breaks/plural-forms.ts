import type { Edge, NodeId } from "@fovea/graph";
import { catalogueSyntax, keysBesideForm } from "@fovea/rules";
import type { Break, Sides } from "./break.ts";
import { causeOf } from "./uses.ts";

/** Uses of a translation key that still lead to it, though it has lost its text for one or for many. */
export function lostPluralForms(sides: Sides): Break[] {
  const { before, after, files, facts } = sides;
  const namesNoForm = ({ file, line }: Edge): boolean =>
    facts(after, file)?.names?.some((one) => one.does === "refers" && one.line === line && !keysBesideForm(one.name)) ??
    false;

  return files.flatMap(({ old, now }) => {
    if (old < 0 || now < 0 || !catalogueSyntax(before.language(old))) return [];
    const entries = (name: string): NodeId[] => after.named(name).filter((node) => after.fileOf(node) === now);
    return before.symbolsOf(old).flatMap((form) => {
      const others = keysBesideForm(before.name(form));
      if (!others || entries(before.name(form)).length > 0) return [];
      return others
        .flatMap(entries)
        .flatMap((node) => after.edgesTo(node).filter((edge) => edge.evidence === "convention" && namesNoForm(edge)))
        .map(({ file, line, from }): Break => ({
          file,
          line,
          within: from,
          cause: causeOf(sides, form),
          doubt: "dynamic",
        }));
    });
  });
}
