import type { Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { generated: /\.(?:freezed|pbgrpc)\.\w+$/ },
  mainFunction: "also",
};
