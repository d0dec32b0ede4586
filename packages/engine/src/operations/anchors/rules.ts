import { type Shape, shapesOf } from "@fovea/anchors";
import { loadRulesReader, readWrittenRules, RULES_PATH } from "@fovea/extraction";
import { oneLine, plural, showPath } from "@fovea/rendering";
import { isPromoted, packOf, precisionOf } from "@fovea/rules";
import { Files } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { keyed } from "../../indexing/custom-rules.ts";
import type { Snapshot } from "../../indexing/root-index.ts";
import { plainAnswer, snapshotOf } from "../answering.ts";
import { BadRequest, type Operation } from "../operation.ts";

interface RuleEntry {
  readonly id: string;
  readonly langs: readonly string[];
  readonly pattern: string;
  readonly methods: string;
  readonly kind: "route";
}

export interface RulesDetails {
  /** The ids of the repository's own rules that are in use, and why each other one is not. */
  readonly own: readonly string[];
  readonly faults: readonly string[];
  readonly shapes: readonly (Pick<Shape, "sites" | "paths" | "files"> & {
    readonly rule: RuleEntry;
    readonly precision: number;
    readonly promoted: boolean;
    readonly example: string;
  })[];
  readonly adopted: readonly string[];
}

export const rules: Operation<{ readonly sigs?: boolean; readonly adopt?: boolean }, RulesDetails> = {
  summary: "Show the repository's own route rules, and those that its code suggests",
  parameters: {
    sigs: { type: "boolean", description: "Every unknown call shape that is given a path, by precision" },
    adopt: { type: "boolean", description: `Add the suggested rules to ${RULES_PATH}` },
  },
  run: Effect.fnUntraced(function* ({ sigs, adopt }, call) {
    const { graph, index, root } = yield* snapshotOf(call, ["linking"]);
    const written = yield* index.rules;
    if (adopt && written.key !== keyed(yield* readWrittenRules(root.path)).key)
      return yield* new BadRequest({
        message: `${RULES_PATH} was left as it is, because the rules in use are not its own`,
      });
    const applied = yield* index.applyRules(written, graph);
    const faults = written.fault ? [written.fault] : applied.faults;
    const own = [...applied.file.patterns, ...applied.file.filePatterns]
      .map(({ id }) => id)
      .filter((id) => !faults.some((fault) => fault.startsWith(`rule "${id}":`)));
    const shapes = shapesOf(graph)
      .map((shape) => ({
        rule: ruleFor(shape),
        sites: shape.sites,
        paths: shape.paths,
        files: shape.files,
        precision: precisionOf(shape),
        promoted: isPromoted(shape),
        example: `${graph.paths[shape.example.file]}:${shape.example.line}`,
      }))
      .filter(({ promoted }) => sigs || promoted)
      .sort((a, b) => b.precision - a.precision);

    const taken = new Set(applied.file.json?.rules?.map((entry) => (entry as { id?: unknown } | null)?.id));
    const fresh = adopt
      ? shapes.filter(({ promoted, rule }) => promoted && !taken.has(rule.id)).map(({ rule }) => rule)
      : [];
    if (adopt && (written.fault || !applied.file.json))
      return yield* new BadRequest({ message: `${RULES_PATH} was left as it is, because ${faults[0]}` });
    if (fresh.length > 0)
      yield* (yield* Files).write(
        root.path,
        RULES_PATH,
        (yield* Effect.promise(loadRulesReader)).withRules(written.text, fresh),
      );

    const lines = [
      written.key === "" && !written.fault
        ? `${RULES_PATH}: none`
        : `${RULES_PATH}: ${plural(own.length, "rule")} in use${own.length > 0 ? ` (${oneLine(own.join(", "))})` : ""}`,
      ...faults.map((fault) => `  left out: ${oneLine(fault)}`),
      `${sigs ? "unknown call shapes with paths" : "suggested rules"}:${shapes.length === 0 ? " none" : ""}`,
      ...shapes.map(
        ({ rule, sites, paths, files, precision, promoted, example }) =>
          `  ${rule.langs[0]}  ${oneLine(rule.pattern.replace("$M", rule.methods.slice(1, -1)))}  a path in ${paths} of ${plural(sites, "call")}, ${plural(files, "file")}, precision ${precision.toFixed(2)}${sigs && promoted ? ", suggested" : ""}  ${showPath(example)}`,
      ),
      ...(adopt
        ? [`Added ${plural(fresh.length, "rule")} to ${RULES_PATH}.`]
        : shapes.some(({ promoted }) => promoted)
          ? [`Keep them with ${call.wording.call("rules", { adopt: true })}`]
          : []),
    ];
    return plainAnswer(lines.join("\n"), { own, faults, shapes, adopted: fresh.map(({ id }) => id) });
  }),
};

/** What is wrong with the repository's own rules. */
export const ruleFaultsOf = Effect.fnUntraced(function* ({ index, graph }: Snapshot) {
  const written = yield* index.rules;
  return written.key === "" ? [written.fault ?? []].flat() : (yield* index.applyRules(written, graph)).faults;
});

function ruleFor({ language, name, isMember, isDecorator, slot }: Shape): RuleEntry {
  const { id, grammar } = packOf(language)!;
  const items = [...(slot > 0 ? ["$V"] : []), "$P", ...(isDecorator ? ["$$$"] : ["$$$H"])].join(", ");
  return {
    id: ["discovered", id, isDecorator && "decorator", isMember && "method", name, slot > 0 && "verb"]
      .filter(Boolean)
      .join("-"),
    langs: [grammar],
    pattern: `${isDecorator ? "@" : ""}${isMember ? "$R." : ""}$M(${items})`,
    methods: `^${name.replace(/[$?]/g, "\\$&")}$`,
    kind: "route",
  };
}
