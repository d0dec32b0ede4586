// An entry of its own, `@fovea/engine/settings`, because loading effect/Schema would slow every command's start.
import { readFile } from "node:fs/promises";
import { decodeText } from "@fovea/workspace";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import * as SchemaIssue from "effect/SchemaIssue";
import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { BadRequest, type Parameter } from "../operations/operation.ts";
import { SETTINGS, type SettingsLayer } from "./settings.ts";

type Field = Schema.Codec<unknown, unknown>;

function fieldOf(parameter: Parameter): Field {
  const message = (expected: string): { message: string } => ({ message: `must be ${expected}` });
  if (parameter.type === "string")
    return Schema.Literals(parameter.choices!).annotate(message(`one of ${parameter.choices!.join(", ")}`));
  if (parameter.type !== "integer" && parameter.type !== "number")
    return Schema.Boolean.annotate(message("true or false"));
  const { type, min, max } = parameter;
  const complaint = message(`a ${type === "integer" ? "whole " : ""}number from ${min} to ${max}`);
  const inRange = Schema.Number.annotate(complaint).check(Schema.isBetween({ minimum: min, maximum: max }, complaint));
  return type === "integer" ? inRange.check(Schema.isInt(complaint)) : inRange;
}

/** Each dotted key, both as it is and as nested objects. Every key may be left out. */
function structOf(fields: readonly (readonly [string, Field])[]): Field {
  const names = new Set(fields.flatMap(([key]) => [key.split(".")[0]!, key]));
  const below = (name: string): Field =>
    fields.find(([key]) => key === name)?.[1] ??
    structOf(
      fields.flatMap(([key, field]) => (key.startsWith(`${name}.`) ? [[key.slice(name.length + 1), field]] : [])),
    );
  return Schema.Struct(Object.fromEntries([...names].map((name) => [name, Schema.optionalKey(below(name))]))).annotate({
    message: "must be an object",
    messageUnexpectedKey: "is not a setting",
  });
}

/** What a settings file, or a host's configuration block, may hold. */
export const settingsSchema = (): Field =>
  structOf(
    Object.entries(SETTINGS).flatMap(([key, setting]) =>
      [key, ...(setting.alias ? [setting.alias] : [])].map((name) => [name, fieldOf(setting)] as const),
    ),
  );

/** Checks one file's settings, for `resolveSettings`. Throws a `BadRequest` that names each unknown key and bad value. */
export function decodeSettings(input: unknown): SettingsLayer {
  const decode = Schema.decodeUnknownResult(settingsSchema(), { onExcessProperty: "error", errors: "all" });
  const result = decode(input ?? {});
  if (Result.isFailure(result)) {
    const { issues } = SchemaIssue.makeFormatterStandardSchemaV1()(result.failure.issue);
    const complaints = issues.map(({ path, message }) => `${path?.map(String).join(".") || "settings"} ${message}`);
    throw new BadRequest({ message: [...new Set(complaints)].join("; ") });
  }
  const follow = (names: readonly string[]): unknown =>
    names.reduce<unknown>((value, name) => (value as Record<string, unknown>)?.[name], result.success);
  const valueAt = (key: string): unknown => {
    const [dotted, nested] = [follow([key]), follow(key.split("."))];
    if (dotted !== undefined && nested !== undefined && dotted !== nested)
      throw new BadRequest({ message: `${key} is set twice, to different values` });
    return dotted ?? nested;
  };
  const entries = Object.entries(SETTINGS).map(([key, { alias }]) => [key, valueAt(key) ?? (alias && valueAt(alias))]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as SettingsLayer;
}

/** The same for a file's text: JSON, with comments and trailing commas. */
export function parseSettings(text: string): SettingsLayer {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (!errors[0]) return decodeSettings(value);
  const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
  const fault = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, " $&");
  throw new BadRequest({ message: `line ${line} is not JSON: ${fault.toLowerCase()}` });
}

export async function readSettingsFile(file: string): Promise<SettingsLayer> {
  try {
    return parseSettings(decodeText(await readFile(file)));
  } catch (error) {
    throw new BadRequest({ message: `cannot use the settings in ${file}: ${(error as Error).message}` });
  }
}
