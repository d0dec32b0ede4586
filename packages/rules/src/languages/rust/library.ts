import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({
    list: "Vec VecDeque HashSet BTreeSet Iterator IntoIterator Iter IntoIter",
    map: "HashMap BTreeMap",
    wrapper: "Option Result Mutex RwLock RefCell Cell OnceLock Future",
    same: "Box Rc Arc Cow Pin MutexGuard Ref RefMut LazyLock",
    primitive: "str String bool char usize isize u8 u16 u32 u64 u128 i8 i16 i32 i64 i128 f32 f64",
  }),
  methods: {
    list: byName({
      same: "iter iter_mut into_iter drain filter rev skip take chain cloned copied peekable as_slice to_vec collect",
      element: "remove swap_remove",
      "wrapped-element": "get get_mut first last last_mut pop next find peek",
      numbered: "enumerate",
      mapped: "map",
      "flat-mapped": "filter_map flat_map",
      primitive: "for_each any all position retain sort_by sort_by_key",
    }),
    map: byName({
      "wrapped-element": "get get_mut remove",
      elements: "values values_mut",
      keys: "keys",
      entries: "iter iter_mut into_iter",
    }),
    wrapper: byName({
      same: "as_ref as_mut as_deref take ok ok_or ok_or_else context with_context cloned copied filter lock read write",
      element: "unwrap expect unwrap_or unwrap_or_else unwrap_or_default borrow borrow_mut get_or_init",
      mapped: "map",
      "flat-mapped": "and_then",
      primitive: "is_some_and",
    }),
    any: byName({ same: "clone to_owned map_err", instance: "default" }),
  },
  functions: byName({
    same: "Box.new Rc.new Arc.new Arc.clone Rc.clone",
    wrapped: "Some Ok Mutex.new RwLock.new RefCell.new",
  }),
  globals:
    words(`Some None Ok Err Default From Into drop std core alloc vec format println eprintln write writeln assert
      assert_eq assert_ne panic unreachable matches derive cfg test`),
  opaqueResults: true,
};
