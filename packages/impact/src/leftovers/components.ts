// No edge leads from an attribute to a component's prop, event or slot. So a tag is held against the component's words.
import { groupBy, type NodeId } from "@fovea/graph";
import { termCount, termsOf } from "@fovea/model";
import { camelCase, componentNameOf, givenTo, templateOf } from "@fovea/rules";
import type { Sides } from "../breaks/break.ts";
import type { Comparison } from "../compare.ts";
import type { Leftover } from "./judge.ts";

/** A longer tag, with what it holds, is read only so far. */
const MOST_TAG_LINES = 200;

/** An edited single-file component. */
export interface ChangedComponent {
  readonly node: NodeId;
  /** Whether it had this word, and has it no more. */
  readonly hasLost: (name: string) => boolean;
}

export function changedComponents({ before, after, files, facts }: Sides): ChangedComponent[] {
  return files.flatMap(({ old, now, cosmetic }): ChangedComponent[] => {
    if (old < 0 || now < 0 || cosmetic || !templateOf(after.language(now))?.isComponent) return [];
    const [was, is] = [facts(before, old)?.words, facts(after, now)?.words];
    const node = after.symbolsOf(now).find((one) => after.name(one) === componentNameOf(after.paths[now]!));
    if (!was || !is || node === undefined) return [];
    const hasLost = (name: string): boolean => {
      const term = termsOf(camelCase(name)).at(-1)?.term;
      return term !== undefined && termCount(was, term) > 0 && termCount(is, term) === 0;
    };
    return [{ node, hasLost }];
  });
}

const tagsOf = ({ after }: Comparison, { node }: ChangedComponent): { file: number; line: number }[] =>
  after.edgesTo(node).filter(({ kind, file }) => kind !== "imports" && templateOf(after.language(file)));

/** The files whose lines `lostAttributes` needs. */
export const filesWithTags = (comparison: Comparison): number[] =>
  comparison.components.flatMap((component) => tagsOf(comparison, component).map(({ file }) => file));

/** What tags still give to a component that no longer knows it. */
export function lostAttributes(comparison: Comparison, texts: ReadonlyMap<number, readonly string[]>): Leftover[] {
  const { after, components } = comparison;
  return components.flatMap((component) => {
    const owner = after.name(component.node);
    const lost = tagsOf(comparison, component).flatMap(({ file, line: first }) => {
      const lines = texts.get(file) ?? [];
      const text = lines.slice(first - 1, first - 1 + MOST_TAG_LINES).join("\n");
      return givenTo(owner, text)
        .filter(({ name }) => component.hasLost(name))
        .map(({ name, offset }) => {
          const line = first + text.slice(0, offset).split("\n").length - 1;
          return { name, held: { path: after.paths[file]!, file, line, text: lines[line - 1]! } };
        });
    });
    return Array.from(
      groupBy(lost, ({ name }) => name),
      ([name, all]): Leftover => ({
        old: { name, of: "key", how: "removed", path: after.pathOf(component.node), owner },
        likely: all.map(({ held }) => held),
        unlikely: [],
      }),
    );
  });
}
