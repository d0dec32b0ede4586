import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({
    list: `List IList IReadOnlyList ICollection IReadOnlyCollection IEnumerable IAsyncEnumerable IQueryable HashSet ISet
      Queue Stack Span ReadOnlySpan ImmutableArray ImmutableList DbSet`,
    map: "Dictionary IDictionary IReadOnlyDictionary ConcurrentDictionary",
    wrapper: "Task ValueTask",
    any: "object dynamic",
  }),
  scalars: byName({
    number: "byte short int long uint ulong float double decimal",
    character: "char",
    text: "string String",
    boolean: "bool",
  }),
  methods: {
    list: byName({
      same: `Where OrderBy OrderByDescending ThenBy Skip Take Distinct Reverse Concat ToList ToArray AsEnumerable
        AsReadOnly Include AsNoTracking ToListAsync`,
      element: "First FirstOrDefault Last LastOrDefault Single SingleOrDefault Find Dequeue Pop Peek ElementAt",
      "wrapped-element": "FirstAsync FirstOrDefaultAsync SingleAsync SingleOrDefaultAsync FindAsync",
      mapped: "Select",
      "flat-mapped": "SelectMany",
      primitive: "ForEach Any All Count Sum RemoveAll",
    }),
    map: byName({ element: "GetValueOrDefault" }),
    wrapper: byName({ same: "ConfigureAwait" }),
  },
  functions: byName({ same: "GetRequiredService GetService" }),
  callbacks: words("Action Func Predicate"),
  globals: words("Console Math string int long bool double"),
};
