import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({ primitive: "string int float bool", any: "mixed object array iterable callable" }),
  classLiteral: { member: "class", type: "class-string" },
  functions: byName({ instance: ".app .resolve App.make Mockery.mock createMock createStub" }),
  inherited: byName({
    instance: "from tryFrom findOrFail firstOrFail firstOrCreate updateOrCreate",
    same: "refresh fresh load loadMissing",
  }),
  globals: words("isset empty count array unset class"),
};
