import type { Setting, SettingSite } from "@fovea/anchors";
import { line, type Section } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { listSome, plural } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";

const MOST = { places: 3, defaults: 3, defaultLength: 60 };
const KINDS = { env: "an environment variable", setting: "a setting" } as const;

const defaultsOf = ({ defaults }: Setting): string[] =>
  defaults.length === 0
    ? []
    : [
        `${defaults.length > 1 ? "differing defaults" : "default"} ${listSome(
          defaults.map((value) => clip(oneLine(value), MOST.defaultLength)),
          MOST.defaults,
        )}`,
      ];

function placesOf({ sites }: Setting, role: SettingSite["role"], lead: string): string[] {
  const places = sites.filter((site) => site.role === role).map((site) => `${showPath(site.path)}:${site.line}`);
  return places.length === 0 ? [] : [`${lead} ${listSome(places, MOST.places)}`];
}

const summaryOf = (setting: Setting): string =>
  [...defaultsOf(setting), ...placesOf(setting, "reads", "read at"), ...placesOf(setting, "sets", "set at")].join(
    " · ",
  );

/** The first line of an answer about a setting. */
export const settingTitle = (setting: Setting): Section =>
  line(`${[`${setting.name} is ${KINDS[setting.kind]}`, ...defaultsOf(setting)].join(", with ")}.`);

/** For the answer about a symbol that has a setting's name. */
export const settingNote = (setting: Setting): Section =>
  line(`also ${KINDS[setting.kind]} (ask for "${setting.id}"): ${summaryOf(setting)}`, 1);

export const settingList = (settings: readonly Setting[], passedOver: number): string[] => [
  ...settings.map((setting) => `${setting.id}  ${summaryOf(setting)}`),
  ...(passedOver > 0 ? [`not searched for settings: ${plural(passedOver, "file")}, past the limit of one search`] : []),
];
