import { ALWAYS, both, type Condition } from "@fovea/model";
import { type Platforms, targetsOf } from "../platforms.ts";
import { words } from "../words.ts";

const SYSTEMS = {
  ...targetsOf(words("aix darwin dragonfly freebsd hurd linux netbsd openbsd solaris"), "unix"),
  ...targetsOf(words("js nacl plan9 wasip1 windows zos")),
  android: "linux unix",
  illumos: "solaris unix",
  ios: "darwin unix",
};
const PROCESSORS = targetsOf(
  words(`386 amd64 amd64p32 arm arm64 arm64be armbe loong64 mips mips64 mips64le mips64p32 mips64p32le mipsle ppc ppc64
    ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm`),
);

export const platforms: Platforms = {
  targets: [SYSTEMS, PROCESSORS],
  neverSet: ["ignore"],
  ofPath,
  ofHeader,
  exact: true,
};

/** `name_linux.go`, `name_arm64.go` and `name_linux_arm64_test.go`, but not `linux.go`. */
function ofPath(path: string): Condition {
  const stem = path.slice(path.lastIndexOf("/") + 1).split(".")[0]!;
  const suffixes = stem
    .replace(/_test$/, "")
    .split("_")
    .slice(1);
  const processor = Object.hasOwn(PROCESSORS, suffixes.at(-1) ?? "") ? suffixes.pop()! : ALWAYS;
  return both(Object.hasOwn(SYSTEMS, suffixes.at(-1) ?? "") ? suffixes.at(-1)! : ALWAYS, processor);
}

/** In the older `// +build` lines, a space is "or" and a comma "and". */
function ofHeader(comments: readonly string[]): Condition {
  const after = (start: RegExp): string[] =>
    comments.filter((comment) => start.test(comment)).map((comment) => comment.replace(start, "").trim());
  const older = after(/^\/\/\s*\+build\s/).map((line) => words(line).join(" || ").replaceAll(",", " && "));
  return after(/^\/\/go:build\s/)[0] ?? older.reduce(both, ALWAYS);
}
