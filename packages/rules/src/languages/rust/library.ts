import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({
    list: "Vec VecDeque HashSet BTreeSet Iterator IntoIterator Iter IntoIter IndexSet BinaryHeap Peekable",
    map: "HashMap BTreeMap IndexMap FxHashMap DashMap",
    wrapper: "Option Result Mutex RwLock RefCell Cell OnceLock OnceCell Weak AsRef",
    // What dereferences to its argument, the extractors of web frameworks included. A future is used as its result is.
    same: `Box Rc Arc Cow Pin MutexGuard RwLockReadGuard RwLockWriteGuard Ref RefMut LazyLock LazyCell Lazy ManuallyDrop
      Future BoxFuture State Extension Data Json Form Query Path`,
    primitive: "str String bool char usize isize u8 u16 u32 u64 u128 i8 i16 i32 i64 i128 f32 f64",
  }),
  methods: {
    list: byName({
      same: `iter iter_mut into_iter drain filter rev skip take chain cloned copied peekable as_slice as_mut_slice to_vec
        collect take_while skip_while step_by inspect by_ref fuse split_off par_iter into_par_iter`,
      element: "remove swap_remove",
      "wrapped-element": `get get_mut first first_mut last last_mut pop pop_front pop_back front back next next_back nth
        find peek min_by_key max_by_key`,
      numbered: "enumerate",
      mapped: "map",
      "flat-mapped": "filter_map flat_map map_while",
      primitive: "for_each any all position retain sort_by sort_by_key sort_unstable_by_key try_for_each",
    }),
    map: byName({
      "wrapped-element": "get get_mut remove entry",
      elements: "values values_mut into_values",
      keys: "keys into_keys",
      entries: "iter iter_mut into_iter",
    }),
    wrapper: byName({
      same: `as_ref as_mut as_deref as_deref_mut take ok ok_or ok_or_else or or_else context with_context wrap_err
        wrap_err_with inspect_err cloned copied filter lock read write upgrade`,
      element: `unwrap expect unwrap_or unwrap_or_else unwrap_or_default borrow borrow_mut get_or_init get_or_insert_with
        or_insert or_insert_with or_default`,
      mapped: "map",
      "flat-mapped": "and_then",
      primitive: "is_some_and is_ok_and is_none_or",
    }),
    any: byName({ same: "clone to_owned map_err", instance: "default" }),
  },
  otherCallbacks: words("map_err unwrap_or_else or_else inspect_err"),
  functions: byName({
    same: "Box.new Rc.new Arc.new Arc.clone Rc.clone Box.pin mem.take mem.replace",
    wrapped: "Some Ok Mutex.new RwLock.new RefCell.new",
  }),
  globals:
    words(`Some None Ok Err Default From Into drop std core alloc vec format println eprintln write writeln assert
      assert_eq assert_ne panic unreachable matches derive cfg test`),
  opaqueResults: true,
};
