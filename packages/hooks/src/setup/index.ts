import { relative, sep } from "node:path";
import { BadRequest } from "@fovea/engine";
import { escapeControls } from "@fovea/rendering";
import { HOST_NAMES, type HostName } from "../hosts/dialects.ts";
import { WIRINGS } from "../hosts/wirings.ts";
import { applyPlan, removeFolders } from "./apply.ts";
import { isInstalled, placeHere } from "./place.ts";
import { type Plan, planFile } from "./plan.ts";
import type { Place, Wiring } from "./wiring.ts";

export interface SetupOptions {
  readonly project?: boolean;
  readonly dryRun?: boolean;
  readonly remove?: boolean;
  readonly check?: boolean;
}

export interface SetupReport {
  readonly text: string;
  /** False if a file had to be left, or a check found something wrong. */
  readonly ok: boolean;
}

interface HostReport {
  readonly status: string;
  readonly lines: readonly string[];
  readonly ok: boolean;
}

/** Wires, unwires or checks the hosts that are named, or else those that are installed. */
export function setup(named: readonly string[], options: SetupOptions): SetupReport {
  const place = placeHere(options.project ?? false);
  const hosts =
    named.length > 0 ? named.map(hostNamed) : HOST_NAMES.filter((name) => isInstalled(WIRINGS[name], place));
  if (hosts.length === 0) throw new BadRequest({ message: `found no host; name one of ${HOST_NAMES.join(", ")}` });
  const reports = [...new Set(hosts)].map((name) => {
    const wiring = WIRINGS[name];
    return { title: wiring.title, ...(options.check ? check(wiring, place) : change(wiring, place, options)) };
  });
  const lines = reports.flatMap((one) => [`${one.title}: ${one.status}`, ...one.lines.map((line) => `  ${line}`)]);
  if (place.project && place.fovea.length > 1 && !options.remove)
    lines.push("fovea is not on PATH, so these settings name this machine's copy. Install it before you share them.");
  return { text: lines.map(escapeControls).join("\n"), ok: reports.every(({ ok }) => ok) };
}

function hostNamed(word: string): HostName {
  const name = HOST_NAMES.find((one) => one === word || WIRINGS[one].programs.includes(word));
  if (!name) throw new BadRequest({ message: `there is no host ${word}; name one of ${HOST_NAMES.join(", ")}` });
  return name;
}

function change(wiring: Wiring, place: Place, { remove, dryRun }: SetupOptions): HostReport {
  const goal = remove ? "remove" : "add";
  const planned = wiring.files(place).map((file) => planFile(file, place, goal));
  if (!remove && planned.some(hasPlugin))
    return { status: "wired by its plugin, so left as it is", lines: [], ok: true };
  const plans = planned.map((plan) => (dryRun || !isChange(plan) ? plan : carryOut(plan, place, goal)));
  const changed = plans.filter(isChange);
  if (remove && !dryRun) changed.toReversed().forEach(removeFolders);

  const verbOf = ({ isPresent }: Plan): string => {
    if (remove) return dryRun ? "would remove" : "removed";
    if (isPresent) return dryRun ? "would update" : "updated";
    return dryRun ? "would add" : "added";
  };
  const advice = !remove && changed.length > 0 ? wiring.advice?.(place) : undefined;
  const lines = [
    ...changed.map((plan) => `${verbOf(plan)} ${plan.file.holds}: ${show(plan, place)}`),
    ...plans.flatMap((plan) => remarksOn(plan, place)),
    ...(remove ? [] : plans.flatMap((plan) => obstaclesIn(plan, place))),
    ...(advice ? [advice] : []),
  ];
  if (plans.some(({ fault }) => fault)) return { status: "not finished", lines, ok: false };
  if (changed.length === 0) return { status: remove ? "nothing to remove" : "already wired", lines, ok: true };
  if (dryRun) return { status: "nothing written", lines, ok: true };
  return { status: remove ? "unwired" : "wired, from its next start", lines, ok: true };
}

function carryOut(plan: Plan, place: Place, goal: "add" | "remove"): Plan {
  try {
    applyPlan(plan, place, goal);
    return plan;
  } catch (error) {
    return { file: plan.file, fault: (error as Error).message };
  }
}

function check(wiring: Wiring, place: Place): HostReport {
  const plans = wiring.files(place).map((file) => planFile(file, place, "add"));
  const isPresent = plans.some((plan) => plan.isPresent);
  const remarks = plans.flatMap((plan) => remarksOn(plan, place));
  const obstacles = plans.flatMap((plan) => obstaclesIn(plan, place));
  if (plans.some(hasPlugin)) {
    const twice = isPresent ? ["fovea setup has wired it too; take that out with --remove"] : [];
    return { status: "wired by its plugin", lines: [...twice, ...obstacles], ok: !isPresent && obstacles.length === 0 };
  }
  if (!isPresent && plans.some((plan) => plan.fault || isChange(plan)))
    return { status: "not wired", lines: remarks, ok: false };
  const lacking = plans.filter(isChange).map((plan) => {
    const state = plan.isPresent ? "incomplete, or written for another copy of fovea" : "missing";
    return `${plan.file.holds} ${state}: ${show(plan, place)}`;
  });
  const ok = lacking.length === 0 && obstacles.length === 0 && !plans.some(({ fault }) => fault);
  const advice = lacking.length > 0 ? "Run fovea setup again." : wiring.advice?.(place);
  const lines = [...lacking, ...remarks, ...obstacles, ...(advice ? [advice] : [])];
  return { status: ok ? "wired" : "partly wired", lines, ok };
}

const isChange = ({ before, after }: Plan): boolean => before !== after;

const hasPlugin = ({ file, settings }: Plan): boolean =>
  "entries" in file && settings !== undefined && file.hasPlugin?.(settings) === true;

function obstaclesIn(plan: Plan, place: Place): string[] {
  const obstacle = "entries" in plan.file && plan.settings && plan.file.obstacleIn?.(plan.settings);
  return obstacle ? [`cannot work while ${obstacle}: ${show(plan, place)}`] : [];
}

function remarksOn(plan: Plan, place: Place): string[] {
  if (plan.fault) return [`left ${show(plan, place)} as it is: ${plan.fault}`];
  return plan.usersOwn?.length ? [`kept your own ${plan.usersOwn.join(", ")}: ${show(plan, place)}`] : [];
}

function show({ file: { path } }: Plan, { home, project }: Place): string {
  if (project) return relative(project, path);
  return path.startsWith(home + sep) ? `~${path.slice(home.length)}` : path;
}
