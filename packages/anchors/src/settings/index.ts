import { type Graph, groupBy } from "@fovea/graph";
import { roleOfPath, type SettingKind } from "@fovea/rules";
import { type SettingSite, sitesIn } from "./sites.ts";

export type { SettingSite };

/** An environment variable or a key of the configuration. */
export interface Setting {
  /** `ENV PORT` or `SETTING mail.host`. */
  readonly id: string;
  readonly name: string;
  readonly kind: SettingKind;
  /** Those outside tests come first. */
  readonly sites: readonly SettingSite[];
  /** The different values that readers outside tests fall back on. */
  readonly defaults: readonly string[];
}

/**
 * The settings in the masked lines of some files, by id. A name that only tests or other people's code use is none.
 * Nor is a key that no code reads, unless it was `asked` for.
 */
export function settingsIn(graph: Graph, texts: ReadonlyMap<string, readonly string[]>, asked?: string): Setting[] {
  const found = [...texts].flatMap(([path, lines]) => {
    const file = graph.fileAt(path);
    const isOwn = !/^(?:test|fixture|vendored)$/.test(file < 0 ? roleOfPath(path) : graph.role(file));
    return sitesIn(path, lines).map((one) => ({ ...one, isOwn }));
  });
  return [...groupBy(found, ({ site }) => `${site.kind.toUpperCase()} ${site.name}`)]
    .filter(([, all]) =>
      all.some(({ site, weak, isOwn }) => isOwn && (!weak || (site.kind === "setting" && site.name === asked))),
    )
    .map(([id, all]): Setting => {
      const sites = all
        .toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn) || Number(a.weak) - Number(b.weak))
        .map(({ site }) => site);
      const defaults = all.flatMap(({ site, isOwn }) => (isOwn ? (site.default ?? []) : []));
      const distinct = [...groupBy(defaults, (value) => value.replace(/^["']|["']$/g, "")).values()].map(
        ([first]) => first!,
      );
      return { id, name: sites[0]!.name, kind: sites[0]!.kind, sites, defaults: distinct };
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}
