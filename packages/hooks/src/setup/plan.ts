// What setup would do to one file, worked out before anything is written.
import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";
import type { Payload } from "../hosts/events.ts";
import { holdersOf, SettingsText } from "./entries.ts";
import { formatOf } from "./formats.ts";
import { readReceipt, type Receipt } from "./receipt.ts";
import { MARK, type OwnFile, type Place, type SettingsFile } from "./wiring.ts";

const BOM = "\uFEFF";

export interface Plan {
  readonly file: SettingsFile | OwnFile;
  /** The file's text now, and as it should be. Nothing stands for no file. */
  readonly before?: string | undefined;
  readonly after?: string | undefined;
  /** Whether any of fovea is in the file now. */
  readonly isPresent?: boolean;
  readonly receipt?: Receipt | undefined;
  readonly settings?: Payload;
  readonly usersOwn?: readonly string[];
  /** Why the file must be left as it is. */
  readonly fault?: string;
}

export function planFile(file: SettingsFile | OwnFile, place: Place, goal: "add" | "remove"): Plan {
  try {
    refuseStrayLinks(file.path, place);
    const before = readText(file.path);
    const earlier = readReceipt(place, file.path);
    const plan = "content" in file ? planOwn(file, before, goal) : planSettings(file, before, goal, earlier);
    const fresh: Receipt = { folder: nearestExisting(dirname(file.path)), hadFile: false, kept: [], ...plan.receipt };
    return { ...plan, file, before, receipt: plan.isPresent ? earlier : fresh };
  } catch (error) {
    return { file, fault: (error as Error).message.replace(/\s+/g, " ").trim() };
  }
}

type Outcome = Omit<Plan, "file" | "receipt"> & { readonly receipt?: Partial<Receipt> };

function planOwn({ content, holds }: OwnFile, before: string | undefined, goal: "add" | "remove"): Outcome {
  if (before !== undefined && !before.includes(MARK)) return { after: before, usersOwn: [holds] };
  // A checkout may have changed the line ends of a project's copy.
  const current = before?.replaceAll("\r\n", "\n") === content ? before : content;
  return { after: goal === "add" ? current : undefined, isPresent: before !== undefined };
}

function planSettings(
  { path, entries }: SettingsFile,
  before: string | undefined,
  goal: "add" | "remove",
  earlier: Receipt | undefined,
): Outcome {
  const bom = before?.startsWith(BOM) ? BOM : "";
  const text = before?.slice(bom.length) ?? "";
  const open = (): SettingsText => new SettingsText(text, formatOf(path), entries);
  const [original, without] = [open(), open()];
  without.withdraw(entries, (at) => earlier?.kept.includes(at.join(".")) ?? false);
  const found = { isPresent: without.text !== text, settings: original.get([]) as Payload };

  if (goal === "remove") {
    const { usersOwn } = without;
    if (!found.isPresent) return { ...found, usersOwn, after: before };
    if (!without.isBlank) return { ...found, usersOwn, after: bom + without.text };
    return { ...found, usersOwn, after: earlier?.hadFile ? bom + (earlier.blank ?? without.text) : undefined };
  }
  const kept = entries.flatMap((entry) => {
    if (entry.is === "preamble") return original.get(entry.at) === undefined ? [] : [entry.at];
    return holdersOf(entry).filter((at) => original.isEmptyAt(at));
  });
  for (const entry of entries) original.add(entry);
  return {
    ...found,
    after: bom + original.text,
    usersOwn: original.usersOwn,
    receipt: {
      hadFile: before !== undefined,
      kept: kept.map((at) => at.join(".")),
      ...(text.trim() === "" && { blank: text }),
    },
  };
}

/** Text that would not be written back as the same bytes is refused. */
export function readText(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error("it is not a file");
  const bytes = readFileSync(path);
  const text = bytes.toString("utf8");
  if (!bytes.equals(Buffer.from(text)) || text.includes("\0")) throw new Error("it is not UTF-8");
  return text;
}

/** A user's links are followed. A repository's must not make setup write outside it. */
function refuseStrayLinks(path: string, { project }: Place): void {
  if (lstatSync(path, { throwIfNoEntry: false }) && !existsSync(path)) throw new Error("it is a link to nothing");
  const way = project && relative(realpathSync(project), realpathSync(nearestExisting(path)));
  if (way && (way.split(sep)[0] === ".." || isAbsolute(way))) throw new Error("a link leads out of the project");
}

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));
