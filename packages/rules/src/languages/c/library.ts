import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

const ITERATORS = "begin end cbegin cend rbegin rend find lower_bound upper_bound";

export const library: Library = {
  types: byName({
    list: "vector list forward_list deque set multiset unordered_set array span queue priority_queue stack",
    map: "map multimap unordered_map flat_hash_map",
    tuple: "pair",
    same: "unique_ptr shared_ptr weak_ptr optional",
  }),
  scalars: byName({ number: "int long short unsigned float double size_t uint32_t uint64_t int64_t", boolean: "bool" }),
  // An iterator is used as a pointer to an element is.
  methods: {
    list: byName({ element: `at front back top emplace_back data ${ITERATORS}` }),
    map: byName({ element: "at", entry: ITERATORS }),
  },
  pairMembers: ["first", "second"],
  functions: byName({
    same: "make_unique make_shared move forward static_pointer_cast dynamic_pointer_cast static_cast dynamic_cast reinterpret_cast const_cast",
  }),
  globals: words("NULL nullptr std int char assert"),
  opaqueResults: true,
};
