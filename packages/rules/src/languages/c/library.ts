import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({
    list: "vector list deque set unordered_set array span queue stack",
    map: "map unordered_map",
    same: "unique_ptr shared_ptr optional",
  }),
  scalars: byName({ number: "int long short unsigned float double size_t uint32_t uint64_t int64_t", boolean: "bool" }),
  methods: { list: byName({ element: "at front back top" }), map: byName({ element: "at" }) },
  functions: byName({ same: "make_unique make_shared move static_cast dynamic_cast reinterpret_cast const_cast" }),
  globals: words("NULL nullptr std int char assert"),
  opaqueResults: true,
};
