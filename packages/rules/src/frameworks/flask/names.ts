import {
  type Convention,
  declares,
  type Definition,
  type Mark,
  referringTo,
  type WholeFile,
} from "../../conventions/convention.ts";
import { holdingSegment, type Place, type Space } from "../../conventions/space.ts";
import { template } from "../django/names.ts";

/** The scope of a view whose blueprint is made in another file. Its path says which that is. */
const IMPORTED_BLUEPRINT = ".";

const BLUEPRINT = /\b(\w{1,60}) ?= ?(?:flask\.)?Blueprint\(\s*["'](\w+)/g;

const endpoint: Space = {
  id: "flask-endpoint",
  breaks: "renamed",
  places(qualified): Place[] {
    const [name = "", scope] = qualified.split(".").reverse();
    const declared = { is: "declared", space: endpoint.id, name } as const;
    if (scope === undefined) return [{ ...declared, scope: "" }];
    if (scope === "") return [declared];
    return [
      { ...declared, scope },
      { ...declared, scope: IMPORTED_BLUEPRINT, files: holdingSegment(scope) },
    ];
  },
};

function views({ decorators, name, symbol, line }: Definition, file: WholeFile): Mark[] {
  const route = decorators.find((call) => /^(?:route|get|post|put|patch|delete)$/.test(call.name) && call.on !== "");
  if (!route) return [];
  const variable = route.on.split(".").at(-1)!;
  const made = file.matchesOf(BLUEPRINT).find((match) => match[1] === variable)?.[2];
  const scope = made ?? (variable.endsWith("app") ? "" : IMPORTED_BLUEPRINT);
  return [declares(endpoint, route.options.get("endpoint")?.text ?? name, { line }, { symbol, scope })];
}

export const spaces: Readonly<Record<string, Space>> = { endpoint };

export const conventions: readonly Convention[] = [
  {
    languages: ["python"],
    needs: /\b(?:flask|quart)\b/,
    calls: [
      { names: "render_template stream_template", marks: referringTo(template, 0) },
      { names: "url_for", marks: referringTo(endpoint, 0) },
    ],
    definitions: views,
  },
  {
    languages: ["jinja", "html", "template"],
    needs: /url_for/,
    comments: /\{#[^]*?(?:#\}|$)/g,
    patterns: [{ space: endpoint, pattern: /\burl_for\(\s*["'](?<name>[\w.]+)["']\s*[,)]/g }],
  },
];
