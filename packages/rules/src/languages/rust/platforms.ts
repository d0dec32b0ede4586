import { type Platforms, targetsOf } from "../platforms.ts";
import { words } from "../words.ts";

export const platforms: Platforms = {
  targets: [
    {
      ...targetsOf(
        words("aix android dragonfly freebsd fuchsia haiku illumos ios linux macos netbsd openbsd redox solaris"),
        "unix",
      ),
      ...targetsOf(["wasi", "windows"]),
    },
    targetsOf(words("aarch64 arm loongarch64 mips mips64 powerpc powerpc64 riscv32 riscv64 s390x wasm32 x86 x86_64")),
  ],
  attribute: {
    name: "cfg",
    plainKeys: ["target_os", "target_family", "target_arch"],
    itemWords: words("fn impl struct enum trait type let const static"),
  },
};
