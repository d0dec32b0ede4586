import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({
    list: "Seq",
    map: "Seq2",
    primitive: `string bool byte rune error int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr float32
        float64`,
    any: "any",
  }),
  functions: byName({ same: "append Clone", elements: "maps.Values Collect" }),
  globals: words(
    "append cap clear close copy delete len make max min new panic print println recover iota comparable _",
  ),
  opaqueResults: true,
  contextFirst: true,
};
