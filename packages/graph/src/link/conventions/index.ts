// Follows the names that frameworks link by. `rules` says where each may lead.
import { ANY_NAME } from "@fovea/model";
import { type Place, type Space, spaceOf } from "@fovea/rules";
import type { DoubtReason, EdgeKind } from "../../store/vocabulary.ts";
import { find } from "../inference/evaluate.ts";
import type { Ref } from "../values.ts";
import { declarationsOf } from "./declarations.ts";
import { type Asker, lookIn, subjectType } from "./places.ts";

export type Followed =
  /** A file is a `Ref` whose symbol is -1. */
  { readonly targets: readonly Ref[]; readonly kind: EdgeKind } | { readonly miss: DoubtReason };

/** Where a reference leads. Undefined if it turns out to be none. */
export function followName(asker: Asker): Followed | undefined {
  const { program, unit, reference } = asker;
  const { subject, name } = reference;
  const space = spaceOf(reference.space);
  if (space.yieldsToCode && subject && find(program, unit, subject).refs.length > 0) return undefined;
  const places = space.places(name, unit.path);
  for (const place of places) {
    const refs = lookIn(asker, place).filter((ref) => isVisible(asker, ref));
    if (refs.length > 0) return chosen(asker, space, place, refs);
  }
  // A message of an unknown type says nothing of its handler, and a lost type is reported where it is named.
  const needsType = subject && places.some(({ is }) => ["member", "fields", "handlers", "subject"].includes(is));
  if (places.length === 0 || (needsType && !subjectType(program, unit, subject))) return undefined;
  const isOpen = places.some(
    (place) => place.is === "declared" && declarationsOf(program, place.space, ANY_NAME).length > 0,
  );
  return { miss: isOpen ? "perhaps-undeclared" : "undeclared" };
}

/** What a test or an example declares is not there for production code. */
function isVisible({ program: { graph }, unit }: Asker, ref: Ref): boolean {
  const isApart = (file: number): boolean => ["test", "fixture", "example"].includes(graph.role(file));
  return isApart(unit.file) || !isApart(ref.unit.file);
}

function chosen({ unit }: Asker, { runs, merges }: Space, { is }: Place, refs: readonly Ref[]): Followed {
  // Several applications of one repository each have their own names, but messages cross from one to another.
  const nearness = refs.map((ref) => (is === "handlers" ? 0 : sharedFolders(unit.path, ref.unit.path)));
  const nearest = nearness.reduce((most, one) => Math.max(most, one));
  const targets = refs.filter((_, at) => nearness[at] === nearest);
  const isGuess = !merges && targets.some((ref) => ref.unit !== targets[0]!.unit);
  if (isGuess) return { targets, kind: "may-call" };
  return { targets, kind: runs ? "calls" : "uses" };
}

function sharedFolders(a: string, b: string): number {
  let shared = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === "/") shared++;
  return shared;
}
