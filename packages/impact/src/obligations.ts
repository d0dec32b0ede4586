/** A long session keeps this many entries, and lets the settled and the faintest go first. */
const MAX_ENTRIES = 2000;
const MAX_REASONS = 3;

/** Only `verified` is settled: to have read or edited a file is not to know that it works. */
export type ObligationStatus = "open" | "inspected" | "changed" | "verified";

/** A file that some change in this epoch may concern. */
export interface Obligation {
  readonly path: string;
  readonly status: ObligationStatus;
  /** The most heat that any cascade left in it. */
  readonly mass: number;
  /** Newest first. */
  readonly reasons: readonly string[];
  /** How often it has been edited since it was entered. */
  readonly generation: number;
}

/** What a session still owes. Only evidence moves an entry: neither time nor being shown does. */
export interface Ledger {
  readonly epoch: number;
  readonly cascades: number;
  /** Names the last cascade, so that asking again adds nothing. */
  readonly lastCascade?: string;
  /** Strongest first. */
  readonly entries: readonly Obligation[];
}

export interface EpochTotals extends Readonly<Record<ObligationStatus, number>> {
  readonly number: number;
  readonly cascades: number;
}

export interface Concern {
  readonly path: string;
  readonly mass: number;
  readonly reason: string;
}

export const emptyLedger = (epoch = 1): Ledger => ({ epoch, cascades: 0, entries: [] });

/** Enters what a change left to do. A file that was verified against an earlier change is owed again. */
export function withCascade(ledger: Ledger, cascade: string, concerns: readonly Concern[]): Ledger {
  if (concerns.length === 0) return ledger;
  const entries = new Map(ledger.entries.map((entry) => [entry.path, entry]));
  for (const { path, mass, reason } of concerns) {
    const earlier = entries.get(path);
    entries.set(path, {
      path,
      status: !earlier || earlier.status === "verified" ? "open" : earlier.status,
      mass: Math.max(mass, earlier?.mass ?? 0),
      reasons: [...new Set([reason, ...(earlier?.reasons ?? [])])].slice(0, MAX_REASONS),
      generation: earlier?.generation ?? 0,
    });
  }
  const isSettled = ({ status }: Obligation): number => Number(status === "verified");
  const kept = [...entries.values()]
    .sort((a, b) => isSettled(a) - isSettled(b) || b.mass - a.mass)
    .slice(0, MAX_ENTRIES);
  return {
    epoch: ledger.epoch,
    cascades: ledger.cascades + 1,
    lastCascade: cascade,
    entries: kept.sort((a, b) => b.mass - a.mass),
  };
}

export function withEvidence(
  ledger: Ledger,
  evidence: "read" | "edit" | "verified",
  paths: ReadonlySet<string>,
): Ledger {
  const moved = (entry: Obligation): Obligation => {
    if (evidence === "edit") return { ...entry, status: "changed", generation: entry.generation + 1 };
    if (evidence === "verified") return { ...entry, status: "verified" };
    return entry.status === "open" ? { ...entry, status: "inspected" } : entry;
  };
  if (!ledger.entries.some(({ path }) => paths.has(path))) return ledger;
  return { ...ledger, entries: ledger.entries.map((entry) => (paths.has(entry.path) ? moved(entry) : entry)) };
}

export const unresolved = ({ entries }: Ledger): Obligation[] => entries.filter(({ status }) => status !== "verified");

export function totalsOf({ epoch, cascades, entries }: Ledger): EpochTotals {
  const totals = { number: epoch, cascades, open: 0, inspected: 0, changed: 0, verified: 0 };
  for (const { status } of entries) totals[status]++;
  return totals;
}
