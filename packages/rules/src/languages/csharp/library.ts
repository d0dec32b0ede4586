import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({
    list: `List IList IReadOnlyList ICollection IReadOnlyCollection IEnumerable IAsyncEnumerable IQueryable HashSet ISet
      Queue Stack Span ReadOnlySpan ImmutableArray ImmutableList DbSet IOrderedEnumerable IOrderedQueryable Collection ReadOnlyCollection
      ObservableCollection LinkedList SortedSet ConcurrentQueue ConcurrentBag IEnumerator`,
    map: "Dictionary IDictionary IReadOnlyDictionary ConcurrentDictionary SortedDictionary ImmutableDictionary",
    wrapper: "Task ValueTask Lazy AsyncLocal ThreadLocal IOptions IOptionsSnapshot IOptionsMonitor Mock",
    tuple: "KeyValuePair Tuple",
    same: "Expression Nullable",
    any: "object Object dynamic notnull unmanaged",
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
        AsReadOnly Include AsNoTracking AsQueryable AsSpan ThenByDescending DistinctBy TakeWhile SkipWhile Except Union Append
        Prepend FindAll ToHashSet GetEnumerator`,
      element:
        "First FirstOrDefault Last LastOrDefault Single SingleOrDefault Find Dequeue Pop Peek ElementAt MaxBy MinBy Current",
      "wrapped-element": "FirstAsync FirstOrDefaultAsync SingleAsync SingleOrDefaultAsync FindAsync",
      wrapped: "ToListAsync ToArrayAsync",
      visited: "GroupBy ToDictionary ToLookup Max Min Average",
      mapped: "Select",
      "flat-mapped": "SelectMany",
      primitive:
        "ForEach Any All Count Sum RemoveAll Sort Exists FindIndex AnyAsync AllAsync CountAsync TryDequeue TryPop TryPeek Add AddRange Contains",
    }),
    map: byName({
      element: "GetValueOrDefault GetOrAdd",
      elements: "Values",
      keys: "Keys",
      primitive: "TryGetValue TryRemove TryAdd",
    }),
    wrapper: byName({
      same: "ConfigureAwait GetAwaiter AsTask",
      element: "Result GetResult Value CurrentValue Object",
      primitive: "Setup SetupGet Verify",
    }),
  },
  functions: byName({
    same: "GetRequiredService GetService Assert.IsType Assert.Throws Substitute.For Mock.Of It.IsAny It.Is",
    element: "Assert.Single",
    instance: "JsonConvert.DeserializeObject JsonSerializer.Deserialize Activator.CreateInstance",
    listed: "Cast OfType Array.Empty Enumerable.Empty",
    wrapped: "Task.FromResult AutoMocker.GetMock",
    visited: "AutoMocker.Setup AutoMocker.Verify",
  }),
  globals: words("Console Math string int long bool double"),
};
