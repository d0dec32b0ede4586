import { counted, line, quoted } from "@fovea/rendering";
import { askedAbout } from "@fovea/search";
import * as Effect from "effect/Effect";
import { commitsSheets } from "./commits.ts";
import { coveringTestsSheet } from "./covering-tests.ts";
import type { Finding, FocusRequest, Interpreter } from "./finding.ts";
import { subjectsNamed } from "./subject.ts";

/** Up to so many namesakes are each answered. Of more, the reader must pick one. */
const MOST_ANSWERED = 3;
/** A sentence with more words of code than this is not about one thing. */
const MOST_WORDS = 6;

/** "Which tests cover X", "what changed in X" and "why … X", where X is a name, a file or a place. */
export const asAbout: Interpreter = Effect.fnUntraced(function* (request: FocusRequest) {
  const asked = askedAbout(request.query);
  if (!asked || asked.subjects.length > MOST_WORDS) return undefined;
  const meanings = yield* Effect.forEach(asked.subjects, (text) => subjectsNamed(request, text));
  const [subjects, ...others] = meanings.filter((some) => some.length > 0);
  if (!subjects || others.length > 0) return undefined;

  const matches = subjects.flatMap(({ nodes }) => nodes);
  const name = quoted(asked.subjects[meanings.indexOf(subjects)]!, 80);
  if (subjects.length > MOST_ANSWERED) {
    const rows = subjects.map(({ label, nodes }, at) => ({ text: label, nodes, rank: 1 + at }));
    const heading = counted(`${name} could be any of these; ask again with its place`);
    return { as: "ambiguous", sheet: [{ heading, rows }], matches } satisfies Finding as Finding;
  }
  const sheets =
    asked.wants === "tests"
      ? yield* Effect.forEach(subjects, (subject) => coveringTestsSheet(request.snapshot, subject))
      : yield* commitsSheets(request, subjects);
  const lead = subjects.length > 1 ? [line(`${name} could be any of ${subjects.length}; each is answered.`)] : [];
  return { as: asked.wants, sheet: [...lead, ...sheets.flat()], matches } satisfies Finding as Finding;
});
