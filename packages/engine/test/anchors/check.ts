import { placedMarkers, withoutMarkers } from "@fovea/rules/testing";
import { expect } from "vitest";
import { filesOf, project } from "../fixture.ts";

/** Checks the `anchors` operation against markers, written as in a framework's case. */
export async function checkAnchors(text: string) {
  const marked = filesOf(text);
  const opened = project(withoutMarkers(marked));
  const { anchors } = (await opened.ask("anchors")).details;
  const actual = anchors
    .filter(({ role }) => role !== "declares")
    .map(({ file, line, doubt, role, id, handler }) =>
      [`${file}:${line}`, doubt && "?", role === "calls" && role, id, handler && `→ ${handler.name}`]
        .filter(Boolean)
        .join(" "),
    );
  expect(actual.sort()).toEqual(placedMarkers(marked));
  return { ...opened, anchors };
}
