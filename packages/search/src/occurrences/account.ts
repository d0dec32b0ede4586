import { type Graph, groupBy, type NodeId, nodeRank, type Relations, type UseSite } from "@fovea/graph";
import { spellingKey } from "@fovea/model";
import { holdsTerm } from "./classify.ts";
import type { Occurrence, OtherMeaning, TextLine, Uncertainty } from "./occurrence.ts";
import { byImportance, isBulk } from "./text-roles.ts";
import { columnsOf, isDistinctive, wordsOfName } from "./words.ts";

/** Up to this many guesses, or lines of text, are listed whatever they look like. A plain word is mostly met by chance. */
const LISTED = { distinctive: 40, plain: 5 };
/** Of a plain word's lines that also name its owner, this many are listed. */
const MOST_TIED = 24;
/** How far before a name its receiver is looked for. */
const RECEIVER_REACH = 40;

/** A name, and what joins it to a member or a key. */
const RECEIVER = /(\w+)(?:[?&!]?\.|->|::|#|\[["':])$/;

export interface Site extends Omit<UseSite, "doubt"> {
  readonly doubt?: Uncertainty;
}

/** The lines that surely mean one definition. */
export interface Resolved {
  readonly uses: readonly Site[];
  readonly imports: readonly Site[];
}

/** Where every line that holds a name goes in the answer for some of its definitions. */
export interface Account {
  readonly name: string;
  readonly resolved: ReadonlyMap<NodeId, Resolved>;
  readonly possible: readonly Site[];
  readonly text: readonly TextLine[];
  /** Too many to list, and with little to tie them to the definitions. */
  readonly weak: { readonly possible: readonly TextLine[]; readonly text: readonly TextLine[] };
  readonly others: ReadonlyMap<OtherMeaning, readonly TextLine[]>;
  readonly comments: readonly TextLine[];
}

export interface AccountRequest {
  readonly name: string;
  /** The definitions that are answered in full. With none, all that is resolved counts by its owner. */
  readonly relations: ReadonlyMap<NodeId, Relations>;
  readonly occurrences: readonly Occurrence[];
  /** Lines that are known to be about them in another way, such as SQL on a column's table. */
  readonly confirmed?: readonly Place[] | undefined;
}

type Place = Pick<UseSite, "file" | "line">;
export const placeKey = ({ file, line }: Place): string => `${file} ${line}`;

export function accountFor(graph: Graph, { name, relations, occurrences, confirmed = [] }: AccountRequest): Account {
  const resolved = new Map([...relations].map(([node, known]) => [node, resolvedOf(graph, node, known, occurrences)]));
  const taken = new Set([...resolved.values()].flatMap(({ uses }) => uses.map(placeKey)));
  const open = occurrences.filter((one) => !taken.has(placeKey(one)));
  const ofClass = <Class extends Occurrence["is"]>(wanted: Class) =>
    open.filter((one): one is Occurrence & { is: Class } => one.is === wanted);

  // The linker's own guesses fit the definition in kind and in number of arguments.
  const guesses = new Map(
    [...relations.values()]
      .flatMap(({ uses }) => uses.filter((site) => site.doubt && !taken.has(placeKey(site))))
      .map((site) => [placeKey(site), site]),
  );
  const ties = new Ties(graph, name, [...relations.keys()], new Set(confirmed.map(placeKey)));
  const possible = ties.split(ofClass("possible"), (one) => guesses.has(placeKey(one)));
  const text = ties.split(ofClass("text").toSorted(byImportance(graph)), () => false);
  const whyOf = ({ why }: Occurrence & { is: "possible" }): Uncertainty =>
    relations.size > 0 && why === "type-unknown" ? "unfit" : why;
  // A guess may be made under another name, or in a file that was not searched.
  const searched = new Set(occurrences.map(placeKey));
  const unseen = isDistinctive(name) ? [...guesses.values()].filter((site) => !searched.has(placeKey(site))) : [];
  return {
    name,
    resolved,
    possible: inOrder(graph, [
      ...possible.listed.map((one) => guesses.get(placeKey(one)) ?? { ...siteOf(graph, one), doubt: whyOf(one) }),
      ...unseen,
    ]),
    text: text.listed,
    weak: { possible: possible.weak, text: text.weak },
    others: groupBy(ofClass("other"), ({ owner }) => owner),
    comments: ofClass("comment"),
  };
}

const siteOf = (graph: Graph, { file, line }: Place): Site => ({ file, line, within: graph.nodeAt(file, line) });

const inOrder = (graph: Graph, sites: readonly Site[]): Site[] =>
  sites.toSorted((a, b) => nodeRank(graph, a.within) - nodeRank(graph, b.within) || a.file - b.file || a.line - b.line);

function resolvedOf(graph: Graph, node: NodeId, known: Relations, occurrences: readonly Occurrence[]): Resolved {
  const uses = new Map<string, Site>(known.uses.flatMap((site) => (site.doubt ? [] : [[placeKey(site), site]])));
  const imports = new Map<string, Site>(known.importedBy.map((site) => [placeKey(site), site]));
  const family = new Set([node, ...known.contracts, ...known.implementations]);
  for (const one of occurrences) {
    if (one.is !== "use" || uses.has(placeKey(one))) continue;
    if (!family.has(one.of) && graph.parent(one.of) !== node) continue;
    const site = siteOf(graph, one);
    if (one.isImport) imports.set(placeKey(one), site);
    // The header of a subtype is listed as that subtype.
    else if (!known.implementations.includes(site.within)) uses.set(placeKey(one), site);
  }
  return { uses: inOrder(graph, [...uses.values()]), imports: inOrder(graph, [...imports.values()]) };
}

/** Tells the lines that are worth reading from those that only have the word. */
class Ties {
  readonly #graph: Graph;
  readonly #name: string;
  readonly #homes: ReadonlySet<number>;
  /** The types, or else the modules, that the definitions are in. */
  readonly #owners: readonly string[];
  readonly #confirmed: ReadonlySet<string>;

  constructor(graph: Graph, name: string, nodes: readonly NodeId[], confirmed: ReadonlySet<string>) {
    this.#graph = graph;
    this.#name = name;
    this.#confirmed = confirmed;
    this.#homes = new Set(nodes.map((node) => graph.fileOf(node)));
    this.#owners = nodes.map(
      (node) => graph.qualifiedName(node).split(".").at(-2) ?? graph.pathOf(node).replace(/^.*\/|\..*$/g, ""),
    );
  }

  split<Line extends TextLine>(all: readonly Line[], fits: (line: Line) => boolean): Record<"listed" | "weak", Line[]> {
    const isRare = isDistinctive(this.#name);
    const most = isRare ? LISTED.distinctive : LISTED.plain;
    const byHand = all.filter((line) => !isBulk(this.#graph, line));
    const written = all.length - byHand.length <= LISTED.plain ? all : byHand;
    const listed = new Set(written.length <= most ? written : []);
    if (written.length > most) {
      for (const line of written) if (this.#confirmed.has(placeKey(line)) || (isRare && fits(line))) listed.add(line);
      const tied = written.filter((line) => this.#followsOwner(line));
      for (const line of tied.slice(0, isRare ? most : MOST_TIED)) listed.add(line);
      const near = written.filter((line) => !listed.has(line) && (isRare || fits(line)) && this.#knowsOwner(line));
      if (near.length <= most) for (const line of near) listed.add(line);
    }
    return { listed: all.filter((line) => listed.has(line)), weak: all.filter((line) => !listed.has(line)) };
  }

  /** `host.name` or `@new_host.name`, for `Host.name`. */
  #followsOwner({ text }: TextLine): boolean {
    return columnsOf(text, this.#name).some((column) => {
      const [, receiver] = RECEIVER.exec(text.slice(Math.max(0, column - RECEIVER_REACH), column)) ?? [];
      const last = spellingKey(wordsOfName(receiver ?? "").at(-1) ?? "");
      return last !== "" && this.#owners.some((owner) => spellingKey(wordsOfName(owner).at(-1) ?? "") === last);
    });
  }

  #knowsOwner({ file }: TextLine): boolean {
    return this.#homes.has(file) || (file >= 0 && this.#owners.some((owner) => holdsTerm(this.#graph, file, owner)));
  }
}
