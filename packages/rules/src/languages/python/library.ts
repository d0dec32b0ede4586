import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({
    list: `list List set Set frozenset FrozenSet Sequence MutableSequence Iterable Iterator Generator Collection
        AbstractSet deque Deque AsyncIterator AsyncIterable AsyncGenerator`,
    map: "dict Dict Mapping MutableMapping defaultdict DefaultDict OrderedDict",
    wrapper: "Awaitable ContextManager AbstractContextManager",
    tuple: "tuple Tuple",
    same: "Final ClassVar Annotated Required NotRequired Mapped",
    either: "Optional Union",
    class: "type Type",
    callable: "Callable",
    primitive: "str int float bool bytes Literal",
    any: "Any object",
  }),
  methods: {
    list: byName({ same: "copy", element: "pop popleft" }),
    map: byName({ same: "copy", element: "get pop setdefault", elements: "values", keys: "keys", entries: "items" }),
  },
  functions: byName({
    same: "copy deepcopy replace partial",
    element: "next min max",
    iterated: "list tuple set frozenset sorted reversed iter",
    numbered: "enumerate",
    instance: "cast",
  }),
  globals: words(`abs all any bool bytes callable dict enumerate filter float format frozenset hasattr hash id int
      isinstance issubclass iter len list map max min next object open print range repr reversed round set setattr sorted
      str sum tuple type zip Exception ValueError TypeError KeyError RuntimeError`),
  modules: words(`abc argparse array ast asyncio base64 binascii bisect builtins calendar cmd code codecs collections
      concurrent configparser contextlib copy csv ctypes curses dataclasses datetime dbm decimal difflib dis doctest email
      encodings enum errno fnmatch fractions functools gc gettext glob gzip hashlib heapq hmac html http importlib inspect
      io ipaddress itertools json keyword locale logging mailbox math mimetypes multiprocessing numbers operator os
      pathlib pdb pickle pkgutil platform pprint profile queue random re resource sched secrets select selectors shlex
      shutil signal site socket sqlite3 ssl stat statistics string struct subprocess sys sysconfig syslog tarfile tempfile
      textwrap threading time timeit tkinter token tokenize tomllib trace traceback types typing unicodedata unittest
      urllib uuid venv warnings weakref wsgiref xml xmlrpc zipfile zlib zoneinfo`),
  fixtures: { decorator: "fixture", testPrefix: "test", sharedFile: "conftest.py" },
  typeVariable: "TypeVar",
};
