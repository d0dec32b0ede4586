import { ALWAYS } from "@fovea/model";
import type { Platforms } from "../platforms.ts";

/** Only a project that depends on one of these picks files by their endings. */
export const NATIVE_PACKAGES: readonly string[] = ["react-native", "expo"];

/** As in `Button.ios.tsx`. A build takes the first that fits it, and else the file without an ending. */
export const PLATFORM_ENDINGS: readonly string[] = ["ios", "android", "macos", "windows", "web", "native"];

const ENDING = new RegExp(String.raw`\.(${PLATFORM_ENDINGS.join("|")})\.[jt]sx?$`);

export const platforms: Platforms = {
  targets: [{ ios: "native", android: "native", macos: "native", windows: "native", web: "" }],
  ofPath: (path) => ENDING.exec(path)?.[1] ?? ALWAYS,
};
