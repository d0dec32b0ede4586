import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({
    list: `Array ReadonlyArray Set ReadonlySet WeakSet Iterable IterableIterator Iterator AsyncIterable
      AsyncIterableIterator Generator AsyncGenerator ArrayLike`,
    map: "Map ReadonlyMap WeakMap",
    record: "Record",
    wrapper: "Promise PromiseLike",
    ref: "RefObject MutableRefObject",
    cell: "Ref ShallowRef ComputedRef WritableComputedRef",
    same: "Readonly Partial Required NonNullable Omit Pick Exclude Extract PropsWithChildren Mocked",
    unwrapped: "Awaited",
    "return-type": "ReturnType",
    "instance-type": "InstanceType",
    primitive: "string number boolean bigint symbol never",
    any: "any unknown object",
  }),
  methods: {
    list: byName({
      same: "filter slice concat sort toSorted reverse toReversed splice values flat",
      element: "find findLast at pop shift",
      numbered: "entries",
      mapped: "map",
      "flat-mapped": "flatMap",
      primitive: "forEach some every findIndex findLastIndex",
    }),
    map: byName({ element: "get", elements: "values", keys: "keys", entries: "entries", primitive: "forEach" }),
    wrapper: byName({ same: "catch finally", "flat-mapped": "then" }),
    any: byName({ same: "bind" }),
  },
  functions: byName({
    same: "useCallback useShallow memo forwardRef Object.freeze Object.assign structuredClone vi.mocked jest.mocked defineComponent defineNuxtComponent Vue.extend vue.extend defineProps withDefaults reactive",
    called: "useMemo",
    iterated: "Array.from",
    elements: "Object.values",
    entries: "Object.entries",
    wrapped: "Promise.resolve",
    "in-ref": "useRef createRef",
    "in-tuple": "useState",
    "in-cell": "ref shallowRef defineModel",
    "called-in-cell": "computed",
    "in-cells": "toRefs storeToRefs",
    "in-getter": "core.signal core.input input.required core.model",
    "called-in-getter": "core.computed",
    instance: "inject",
    delivered: "<|async>",
  }),
  wrappers: byName({
    direct: "memo forwardRef observer withRouter markRaw",
    curried: "connect withStyles withTranslation",
    loader: "lazy dynamic loadable defineAsyncComponent",
  }),
  stores: [
    { maker: /^(?:pinia\.)?defineStore$/, form: "described" },
    { maker: /^zustand(?:\/\w+)?(?:\.create(?:Store|WithEqualityFn)?)?$/, form: "selected", middleware: /^zustand\b/ },
  ],
  stateGetter: "getState",
  options: {
    groups: words("computed methods getters actions"),
    factories: words("data setup state"),
    hooks: words("watch"),
    registries: words("components filters"),
  },
  globals:
    words(`Array ArrayBuffer Blob Boolean Buffer Date Error File FormData Headers Intl JSON Map Math Number Object
    Promise Proxy Reflect RegExp Request Response Set String Symbol TextDecoder TextEncoder TypeError URL URLSearchParams
    Uint8Array WeakMap WeakSet AbortController atob btoa clearInterval clearTimeout console crypto decodeURIComponent
    document encodeURIComponent fetch localStorage navigator parseFloat parseInt performance process queueMicrotask
    requestAnimationFrame setInterval setTimeout structuredClone window describe it test expect vi jest beforeEach
    afterEach beforeAll afterAll`),
};
