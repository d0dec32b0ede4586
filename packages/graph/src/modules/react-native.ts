import { ALWAYS, both, not } from "@fovea/model";
import { NATIVE_PACKAGES, PLATFORM_ENDINGS } from "@fovea/rules";
import { baseOf } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import type { Unit } from "../link/unit.ts";

const SCRIPTS = [".ts", ".tsx", ".js", ".jsx"];
const ENDING = new RegExp(String.raw`(?:\.(?:${PLATFORM_ENDINGS.join("|")}))?\.[jt]sx?$`);

type Endings = Pick<ModuleResolver, "conditionOf" | "twinsOf"> & {
  /** What may follow a specifier, besides the usual extensions. */
  readonly extensions: readonly string[];
};

/** In React Native, `./Button` is `Button.ios.tsx` in one build and `Button.android.tsx` in another. */
export function platformEndings(program: Program): Endings {
  const isNative = program
    .manifests("package.json")
    .some(({ manifest }) => NATIVE_PACKAGES.some((name) => manifest.dependencies.includes(name)));
  if (!isNative) return { extensions: [], conditionOf: () => ALWAYS };

  const remembered = program.trace.memo<Unit[]>([]);
  /** The files of a module, in the order that a build tries them. */
  function filesOf({ path }: Unit): Unit[] {
    const stem = path.replace(ENDING, "");
    const stems = [...PLATFORM_ENDINGS.map((ending) => `${stem}.${ending}`), stem];
    return remembered(stem, () => stems.flatMap((one) => program.firstUnit(SCRIPTS.map((end) => one + end)) ?? []));
  }
  /** An import of `./Button.ios` means that file in every build. */
  const namesWithEnding = (from: Unit, { path, pathCondition }: Unit): boolean =>
    pathCondition !== ALWAYS &&
    from.facts.imports.some(({ specifier }) => baseOf(specifier).startsWith(baseOf(path).replace(/\.\w+$/, "")));

  return {
    extensions: PLATFORM_ENDINGS.flatMap((ending) => SCRIPTS.map((script) => `.${ending}${script}`)),
    conditionOf(unit) {
      const files = filesOf(unit);
      const preferred = files.slice(0, Math.max(0, files.indexOf(unit)));
      return preferred.map(({ pathCondition }) => not(pathCondition)).reduce(both, unit.pathCondition);
    },
    twinsOf(unit, _, from) {
      const others = filesOf(unit).filter((other) => other !== unit);
      return others.length === 0 || namesWithEnding(from, unit) ? [] : others;
    },
  };
}
