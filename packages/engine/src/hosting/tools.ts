import type { CallWording } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { type OperationName, OPERATIONS } from "../operations/index.ts";
import { checkInput } from "../operations/input.ts";
import { BadRequest, BUDGET, type Operation, type Parameter } from "../operations/operation.ts";
import type { Settings } from "./settings.ts";

const PREFIX = "fovea_";
const ROOT: Parameter = { type: "string", description: "Another project folder; code outside it is not seen" };
const FOLDER: Parameter = { type: "string", description: "Only this folder" };

/** How a host presents the tools. */
export interface ToolStyle {
  /** `maxTokens` or `max_tokens`. */
  readonly names: "camelCase" | "snake_case";
  /** Each tool takes a `root`. Without it, the tree takes a `path` inside the agent's own root. */
  readonly root?: boolean;
  /** The tree's default budget, for a host that would cut the usual one. */
  readonly treeBytes?: number;
}

export interface Tool {
  /** Such as `fovea_focus`. */
  readonly name: string;
  readonly operation: OperationName;
  /** One line for a person. */
  readonly summary: string;
  readonly description: string;
  /** JSON Schema. It states no ranges, because a number outside its range is clamped. */
  readonly inputSchema: {
    readonly type: "object";
    readonly properties: Record<string, PropertySchema>;
    readonly required: string[];
    readonly additionalProperties: false;
  };
}

interface PropertySchema {
  readonly type: "string" | "integer" | "number" | "boolean" | "array";
  readonly description: string;
  readonly enum?: string[];
  readonly items?: { readonly type: "string" };
}

type AnyOperation = Operation<Record<string, unknown>, unknown>;

/** A tool call, checked and in the operation's own words. */
export interface ToolRequest {
  readonly name: OperationName;
  readonly operation: AnyOperation;
  readonly input: Record<string, unknown>;
  readonly root: string | undefined;
  /** The folder to map, which must lie inside the agent's own root. */
  readonly folder: string | undefined;
}

const offered = (): [OperationName, AnyOperation][] =>
  (Object.entries(OPERATIONS) as [OperationName, AnyOperation][]).filter(([, { tool }]) => tool !== undefined);

/** The operations that are offered to a model. */
export const toolsOf = (style: ToolStyle): Tool[] =>
  offered().map(([name, operation]) => {
    const parameters = parametersOf(name, operation, style);
    return {
      name: PREFIX + name,
      operation: name,
      summary: operation.summary,
      description: operation.tool!,
      inputSchema: {
        type: "object",
        properties: Object.fromEntries(parameters.map(({ spelled, parameter }) => [spelled, schemaOf(parameter)])),
        required: parameters.flatMap(({ spelled, parameter }) => (parameter.required ? [spelled] : [])),
        additionalProperties: false,
      },
    };
  });

/** Hints that name the host's own tools and arguments, in the answers of one operation. */
export const wordingOf = (style: ToolStyle, answering?: OperationName, root?: string): CallWording => ({
  option: (key) => spell(answering, key, style),
  call(operation, input = {}) {
    const spelled = Object.entries({ ...input, ...(root !== undefined && { root }) }).map(([key, value]) => {
      const isList = (OPERATIONS[operation as OperationName] as AnyOperation).parameters[key]?.type === "strings";
      return [spell(operation, key, style), isList ? String(value).split(",") : value];
    });
    return `${PREFIX}${operation}${spelled.length > 0 ? `(${JSON.stringify(Object.fromEntries(spelled))})` : ""}`;
  },
});

/** Mends the usual slips, and names the first other thing wrong with the arguments as the model spelled it. */
export const readToolCall = Effect.fnUntraced(function* (
  tool: string,
  args: object,
  style: ToolStyle,
  { defaultBudget, focusBudget }: Pick<Settings, "defaultBudget" | "focusBudget">,
): Effect.fn.Return<ToolRequest, BadRequest> {
  const found = offered().find(([name]) => PREFIX + name === tool);
  if (!found) return yield* new BadRequest({ message: `there is no tool ${JSON.stringify(tool)}` });
  const [name, operation] = found;
  const parameters = parametersOf(name, operation, style);
  const bySpelling = new Map(parameters.map((one) => [one.spelled, one]));
  // A model that has used the command line says `budget`.
  const given = Object.entries(args).map(([word, value]) => {
    const one = bySpelling.get(word) ?? parameters.find(({ key }) => key === word);
    return [one?.spelled ?? word, one ? mend(one.parameter, value) : value];
  });
  const checked = yield* checkInput<Record<string, unknown>>(
    Object.fromEntries(parameters.map(({ spelled, parameter }) => [spelled, parameter])),
    Object.fromEntries(given),
  );
  const { root, folder, ...input } = Object.fromEntries(
    Object.entries(checked).map(([spelled, value]) => [bySpelling.get(spelled)!.key, value]),
  );
  if (name === "focus") input.budget ??= focusBudget;
  if (operation.parameters.budget?.description === BUDGET.description) input.budget ??= defaultBudget;
  if (name === "tree" && style.treeBytes !== undefined) input.budget ??= style.treeBytes;
  return { name, operation, input, root: root as string | undefined, folder: folder as string | undefined };
});

function parametersOf(
  name: OperationName,
  { parameters }: AnyOperation,
  style: ToolStyle,
): { key: string; spelled: string; parameter: Parameter }[] {
  const place = style.root ? { root: ROOT } : name === "tree" && { folder: FOLDER };
  return Object.entries({ ...parameters, ...place })
    .filter(([, { advanced }]) => !advanced)
    .map(([key, parameter]) => ({ key, spelled: spell(name, key, style), parameter }));
}

/** A tool's argument names its unit, which a command's help can say for it. */
function spell(operation: string | undefined, key: string, { names }: ToolStyle): string {
  const budget = operation === "tree" ? "maxBytes" : "maxTokens";
  const name = { budget, uncommitted: "includeUncommitted", folder: "path" }[key] ?? key;
  return names === "camelCase" ? name : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Models fill an unused argument with "", give one item without its list, and overshoot a range. */
function mend(parameter: Parameter, value: unknown): unknown {
  if (value === "" && !parameter.required) return undefined;
  if (typeof value === "string" && parameter.type === "strings") return [value];
  if (typeof value !== "number" || !("min" in parameter)) return value;
  return Math.min(parameter.max, Math.max(parameter.min, parameter.type === "integer" ? Math.floor(value) : value));
}

function schemaOf(parameter: Parameter): PropertySchema {
  const { type, description } = parameter;
  if (type === "strings") return { type: "array", items: { type: "string" }, description };
  return { type, ...(type === "string" && parameter.choices && { enum: [...parameter.choices] }), description };
}
