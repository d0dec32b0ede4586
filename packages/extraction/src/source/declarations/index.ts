import type { Site } from "../sites.ts";
import { Kind, type Span, type Token } from "../tokens/tokens.ts";
import { declareInfixCall } from "../forms/infix.ts";
import { listLambdaContents } from "../forms/receivers.ts";
import { declareSmartCasts } from "../forms/smart-casts.ts";
import { declarePastedFunctions } from "../macros/pasted-functions.ts";
import { declareAssignment } from "./assignments.ts";
import { noteCaseList } from "./case-lists.ts";
import { declareFunction } from "./functions.ts";
import { declareExport, declareImport, declareImportPath } from "./imports.ts";
import { narrowByCases, narrowByTypeTests } from "./narrowing.ts";
import { declareBase, declareExtension, declareType, dotted } from "./types.ts";
import { declareVariable } from "./variables.ts";
import type { Walk } from "./walk.ts";

/** Walks the sites in source order, recording definitions and binding names. */
export function declareAll(walk: Walk, sites: readonly Site[]): void {
  const { reading } = walk;
  const { tokens } = reading;
  for (const site of sites) {
    const { fact, abstract } = site.rule;
    if (fact === "inner-commas") reading.noteInnerCommas(site);
    else if (fact === "argument") reading.argumentEnds.add(site.end);
    const isValue =
      fact === "function"
        ? !site.parts.name && !abstract && !site.rule.name
        : fact === "class" && tokens.text(site.start - 1) === "=";
    if (isValue || (fact === "class" && !site.parts.name)) walk.anonymous.set(site.start, site);
  }

  const types = sites.filter(({ rule }) => ["class", "interface", "type"].includes(rule.fact));
  const holdsAllTypes = ({ start, end }: Span): boolean =>
    types.length === 0 || (start <= types[0]!.start && types.at(-1)!.start < end);

  let next = tokens.texts.indexOf("return");
  let namespaceEnd = tokens.count;
  const noteReturnsBefore = (end: Token): void => {
    for (; next >= 0 && next < end; next = tokens.texts.indexOf("return", next + 1)) {
      if (tokens.kinds[next] !== Kind.keyword) continue;
      walk.moveTo(next);
      const container = walk.container;
      if (container && !walk.returns.get(container)?.push(next)) walk.returns.set(container, [next]);
    }
  };

  for (const site of sites) {
    noteReturnsBefore(site.start);
    walk.moveTo(site.start);
    const { rule, parts } = site;
    switch (rule.fact) {
      case "scope":
        walk.enterScope(site);
        break;
      case "function":
        declareFunction(walk, site);
        break;
      case "class":
      case "interface":
      case "type":
      case "module":
        declareType(walk, site, rule.fact);
        break;
      case "extension":
        declareExtension(walk, site);
        break;
      case "base":
        declareBase(walk, site);
        break;
      case "variable":
        declareVariable(walk, site);
        if (rule.typeCases && parts.pattern) narrowByCases(walk, site);
        break;
      case "assignment":
        declareAssignment(walk, site);
        break;
      case "import":
        declareImport(walk, site);
        break;
      case "import-path":
        declareImportPath(walk, site);
        break;
      case "export":
        declareExport(walk, site);
        break;
      case "namespace":
        if (!parts.name) break;
        if (rule.symbol && parts.body && !holdsAllTypes(site)) {
          declareType(walk, site, rule.symbol);
          break;
        }
        // A second namespace counts only where it lies within the first.
        if (site.start < namespaceEnd) reading.namespace += `${reading.namespace && "."}${dotted(site.texts.name!)}`;
        namespaceEnd = Math.min(namespaceEnd, parts.body ? site.end : rule.scope === "block" ? namespaceEnd : 0);
        reading.take({ start: site.start, end: parts.name.end });
        break;
      case "call":
        if (parts.name) reading.bareCalls.set(parts.name.end - 1, undefined);
        break;
      case "infix-call":
        declareInfixCall(walk, site);
        break;
      case "arguments":
        reading.bareCalls.set(site.start - 1, site);
        break;
      case "types":
        reading.afterScopes.push(() => (parts.type ? walk.types.read(parts.type.start) : walk.types.mentionAll(site)));
        break;
      case "accessor":
        reading.taken[site.start] = 1;
        break;
      case "cases":
        noteCaseList(reading, site);
        break;
      case "remark":
        reading.take(site);
        break;
      default:
    }
  }
  noteReturnsBefore(tokens.count);
  if (reading.has("macro-definition")) declarePastedFunctions(walk, sites);
  narrowByTypeTests(walk);
  if (reading.has("smart-cast")) declareSmartCasts(walk);
  if (reading.lambdas.length > 0) reading.lastOfAll.push(() => listLambdaContents(reading));
}
