import { type Call, type Convention, type Mark, refers } from "../../conventions/convention.ts";
import { slotsBy } from "../../conventions/slots.ts";
import { folderOf, type Space } from "../../conventions/space.ts";

const view: Space = {
  id: "asp-net-view",
  runs: true,
  // A library of Razor classes may have a view of the same name.
  breaks: "renamed",
  places(name, from) {
    if (name.endsWith(".cshtml")) return [{ is: "file", ending: name.replace(/^~?\//, "") }];
    const controller = /(\w+)Controller\.cs$/.exec(from)?.[1];
    const folders = [controller ? `Views/${controller}` : folderOf(from), "Views/Shared", "Pages/Shared"];
    return folders.map((folder) => ({ is: "file", ending: `${folder}/${name}.cshtml` }));
  },
};

/** With no name, an action shows the view that has its own. */
function shown({ arguments: [first], within, line }: Call): Mark[] {
  if (first?.text) return [refers(view, first.text, first)];
  return [refers(view, within.replace(/Async$/, ""), { line }, { implied: true })];
}

export const spaces: Readonly<Record<string, Space>> = { view };

export const conventions: readonly Convention[] = [
  { languages: ["csharp"], needs: /View\(/, calls: [{ names: "View PartialView", on: /^(?:this)?$/, marks: shown }] },
  {
    languages: ["razor"],
    comments: /@\*[^]*?(?:\*@|$)/g,
    slots: slotsBy(/\bRenderSection(?:Async)?\(\s*"(?<name>\w+)"/g, /@section\s+(?<name>\w+)/g),
    patterns: [
      {
        space: view,
        pattern: /(?:<partial\s+name=|\bLayout ?= ?|\bHtml\.(?:Render)?Partial(?:Async)?\()"(?<name>[\w~./-]+)"/g,
      },
    ],
  },
];
