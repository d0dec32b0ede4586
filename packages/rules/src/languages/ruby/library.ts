import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: {},
  methods: {
    list: byName({
      same: "each select reject sort_by compact uniq reverse",
      element: "first last find detect",
      mapped: "map",
    }),
    any: byName({ same: "freeze dup clone", tapped: "tap" }),
  },
  inherited: byName({
    instance:
      "find find_by find_by! find_sole_by first first! last take create create! find_or_create_by find_or_create_by! find_or_initialize_by instance",
    same: "reload lock!",
  }),
  factories: words("create build build_stubbed"),
  globals: words("puts raise require private protected attr_reader attr_accessor include extend lambda proc loop"),
};
