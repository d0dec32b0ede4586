import { familyOf, type FileId, type Graph } from "@fovea/graph";
import type { NameFact } from "@fovea/model";
import { filledSlot, offeredSlot, OWN_LAYOUT, SLOT_LANGUAGES, type Space } from "@fovea/rules";
import { renderedBy } from "../rendered.ts";
import type { Break, Sides } from "./break.ts";

/** The slots of one side of a change. */
class Slots {
  readonly #graph: Graph;
  readonly #facts: Sides["facts"];
  #offered: ReadonlySet<string> | undefined;

  constructor({ facts }: Sides, graph: Graph) {
    this.#graph = graph;
    this.#facts = facts;
  }

  in(file: FileId, { id }: Space): NameFact[] {
    if (file < 0 || ![this.#graph.language(file), familyOf(this.#graph, file)].some((one) => SLOT_LANGUAGES.has(one)))
      return [];
    return (this.#facts(this.#graph, file)?.names ?? []).filter(({ space }) => space === id);
  }

  namesIn(file: FileId, space: Space): string[] {
    return this.in(file, space).map(({ name }) => name);
  }

  offeredBy(layouts: readonly FileId[]): Set<string> {
    return new Set(layouts.flatMap((layout) => this.namesIn(layout, offeredSlot)));
  }

  /** The first call reads every template. */
  isAnywhere(name: string): boolean {
    this.#offered ??= new Set(this.#graph.paths.flatMap((_, file) => this.namesIn(file, offeredSlot)));
    return this.#offered.has(name);
  }
}

/** Blocks and sections that a layout showed before the change, and that none shows now. */
export function unshownSlots(sides: Sides): Break[] {
  const { before, after, files, fileBefore } = sides;
  const [was, is] = [new Slots(sides, before), new Slots(sides, after)];
  const lostBy = (old: FileId, now: FileId, space: Space): string[] => {
    const kept = new Set(is.namesIn(now, space));
    return was.namesIn(old, space).filter((name) => !kept.has(name));
  };
  // A lost layout is reported where it is named.
  const edited = files.filter(({ old, now, cosmetic }) => old >= 0 && now >= 0 && !cosmetic);
  const isWithdrawn = edited.some(({ old, now }) => lostBy(old, now, offeredSlot).length > 0);

  return (isWithdrawn ? [...after.paths.keys()] : edited.map(({ now }) => now)).flatMap((file) => {
    const [old, fills] = [fileBefore[file]!, is.in(file, filledSlot)];
    if (fills.length === 0) return [];
    const [earlier, dropped] = [new Set(was.namesIn(old, filledSlot)), lostBy(old, file, filledSlot)];
    const layouts = renderedBy(after, file);
    const [hadPlace, hasPlace] = [was.offeredBy(renderedBy(before, old)), is.offeredBy(layouts)];
    // A new name is held against the layout only where it may have replaced one.
    const droppedFromLayout = dropped.some((name) => hadPlace.has(name));
    let droppedFromAny: boolean | undefined;
    const wasShown = (name: string): boolean =>
      earlier.has(name)
        ? isWithdrawn && was.isAnywhere(name)
        : (droppedFromAny ??= dropped.some((one) => was.isAnywhere(one)));
    const isUnshown = ({ name, scope }: NameFact): boolean => {
      if (earlier.has(name) ? hadPlace.has(name) : droppedFromLayout) return layouts.length > 0 && !hasPlace.has(name);
      return scope !== OWN_LAYOUT && wasShown(name) && !is.isAnywhere(name);
    };
    return fills.filter(isUnshown).map(({ name, line }): Break => ({
      file,
      line,
      within: after.fileNode(file),
      cause: { is: "unknown", name, lacks: "layout" },
      doubt: "defined-elsewhere",
    }));
  });
}
