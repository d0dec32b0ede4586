import { ALWAYS, type Condition } from "@fovea/model";
import { type Platforms, targetsOf } from "../platforms.ts";
import { words } from "../words.ts";

/** Each system has the macros that are defined for it, and for no other. */
const SYSTEMS = {
  ...targetsOf(words("hurd ibmi qnx"), "unix"),
  aix: "unix _AIX",
  android: "unix linux __linux__ __ANDROID__",
  cygwin: "unix __CYGWIN__",
  darwin: "unix __APPLE__",
  freebsd: "unix __FreeBSD__",
  haiku: "unix __HAIKU__",
  linux: "unix __linux__",
  netbsd: "unix __NetBSD__",
  openbsd: "unix __OpenBSD__",
  solaris: "unix __sun",
  windows: "_WIN32 WIN32",
  zos: "unix __MVS__",
};
/** What paths call a system, besides its own name. */
const OTHER_NAMES = new Map([
  ...words("win win32 win64 mswin").map((name) => [name, "windows"] as const),
  ...words("apple macos macosx osx").map((name) => [name, "darwin"] as const),
  ...words("unix posix").map((name) => [name, "unix"] as const),
  ["sunos", "solaris"],
  ["os390", "zos"],
]);

export const platforms: Platforms = { targets: [SYSTEMS], ofPath, directives: true, chosenByScript: true };

/** The system that a path names, or else the family: `src/win/fs.c`, `src/unix/linux.c`, `env_posix.cc`. */
function ofPath(path: string): Condition {
  const named = path
    .toLowerCase()
    .split(/[/_.-]/)
    .map((word) => (Object.hasOwn(SYSTEMS, word) ? word : OTHER_NAMES.get(word)));
  return named.findLast((system) => system && system !== "unix") ?? named.find(Boolean) ?? ALWAYS;
}
