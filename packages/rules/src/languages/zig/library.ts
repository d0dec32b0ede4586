import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({
    primitive: `bool noreturn anyerror anyopaque comptime_int comptime_float usize isize u1 u2 u4 u8 u16 u21 u32 u64 u128 i8
      i16 i32 i64 i128 f16 f32 f64 f128 c_char c_int c_uint c_long c_ulong`,
    any: "anytype type",
  }),
  globals: words("_ void"),
  modules: ["std", "builtin"],
};
