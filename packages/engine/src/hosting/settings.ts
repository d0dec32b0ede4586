import { type Scope, SCOPES } from "@fovea/sync-provenance";
import { BUDGET, DEFAULT_BUDGET, FOCUS_BUDGET, type Parameter } from "../operations/operation.ts";
import { SYNC_BUDGET, SYNC_THRESHOLD } from "../operations/sync/parameters.ts";

export interface Settings {
  readonly defaultBudget: number;
  /** No key of its own: `defaultBudget` where that is given, and otherwise larger. */
  readonly focusBudget: number;
  readonly toolTimeoutMs: number;
  readonly sync: {
    readonly mode: "enabled" | "hidden" | "disabled";
    readonly scope: Scope;
    readonly budget: number;
    readonly steerThreshold: number;
    readonly pushFocus: boolean;
    readonly ackClean: boolean;
    readonly warmMutations: boolean;
  };
  readonly grep: {
    readonly mode: "augment" | "replace" | "off";
    readonly augmentBudget: number;
  };
}

export type Setting = Parameter & {
  readonly fallback: string | number | boolean;
  /** Another key that sets the same thing. */
  readonly alias?: string;
};

export type SettingKey =
  | "defaultBudget"
  | "toolTimeoutMs"
  | `sync.${keyof Settings["sync"]}`
  | `grep.${keyof Settings["grep"]}`;

/** Every setting of every adapter. The Schema is made from this table, and a settings screen can be. */
export const SETTINGS: Readonly<Record<SettingKey, Setting>> = {
  defaultBudget: {
    type: "integer",
    min: BUDGET.min,
    max: BUDGET.max,
    fallback: DEFAULT_BUDGET,
    alias: "tools.defaultBudget",
    description: `Most tokens in a tool's answer, unless the call says otherwise. While unset, focus has ${FOCUS_BUDGET}`,
  },
  toolTimeoutMs: {
    type: "integer",
    min: 1000,
    max: 2_147_483_647,
    fallback: 120_000,
    description: "Longest time for a tool call",
  },
  "sync.mode": {
    type: "string",
    choices: ["enabled", "hidden", "disabled"],
    fallback: "enabled",
    description: "Updates go to the model and the transcript, to the model only, or nowhere",
  },
  "sync.scope": {
    type: "string",
    choices: SCOPES,
    fallback: "session",
    description: "Report changes in the top-level folders that the agent has entered, or everywhere",
  },
  "sync.budget": SYNC_BUDGET,
  "sync.steerThreshold": SYNC_THRESHOLD,
  "sync.pushFocus": {
    type: "boolean",
    fallback: true,
    description: "An update shows the main changed symbol and its uses, in place of a call to make",
  },
  "sync.ackClean": { type: "boolean", fallback: false, description: "Say so when a change has no new consequence" },
  "sync.warmMutations": {
    type: "boolean",
    fallback: true,
    description: "Prepare the next check in the background after an edit",
  },
  "grep.mode": {
    type: "string",
    choices: ["augment", "replace", "off"],
    fallback: "augment",
    alias: "tools.grepMode",
    description: "A search for a symbol gets the graph's answer after its matches, in their place, or not at all",
  },
  "grep.augmentBudget": {
    type: "integer",
    min: 256,
    max: 8192,
    fallback: 512,
    alias: "tools.grepAugmentBudget",
    description: "Most tokens added to a search's matches",
  },
};

/** Checked values by their dotted keys: what one settings file says. */
export type SettingsLayer = Readonly<Partial<Record<SettingKey, string | number | boolean>>>;

/** The defaults under some layers, each of which wins over those before it. `FOVEA_TURN_SYNC` wins over all. */
export function resolveSettings(
  layers: readonly SettingsLayer[],
  env: Readonly<Record<string, string | undefined>>,
): Settings {
  const given: SettingsLayer = Object.assign({}, ...layers, isSyncTurnedOff(env) && { "sync.mode": "disabled" });
  const settings: Record<string, unknown> = { focusBudget: given.defaultBudget ?? FOCUS_BUDGET, sync: {}, grep: {} };
  for (const [key, { fallback }] of Object.entries(SETTINGS)) {
    const [first, second] = key.split(".") as [string, string?];
    const holder = (second === undefined ? settings : settings[first]) as Record<string, unknown>;
    holder[second ?? first] = given[key as SettingKey] ?? fallback;
  }
  return settings as unknown as Settings;
}

export const isSyncTurnedOff = (env: Readonly<Record<string, string | undefined>>): boolean =>
  /^(?:off|0|false)$/i.test(env.FOVEA_TURN_SYNC?.trim() ?? "");
