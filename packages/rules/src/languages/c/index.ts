import type { LanguagePack } from "../pack.ts";
import { words } from "../words.ts";
import { library } from "./library.ts";
import { platforms } from "./platforms.ts";
import { cppSemantics, semantics } from "./semantics.ts";
import { cNotation, cppNotation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const c: LanguagePack = {
  id: "c",
  label: "C",
  family: "c",
  grammar: "C",
  extensions: ["c"],
  ...cNotation,
  semantics,
  library,
  tooling,
  platforms,
};

/** Headers are read as C++, whose grammar takes nearly all of C. */
export const cpp: LanguagePack = {
  id: "cpp",
  label: "C++",
  family: "c",
  grammar: "Cpp",
  extensions: words("cpp cc cxx c++ h hpp hh hxx h++ inl ipp tpp tcc txx cppm ixx cu cuh"),
  ...cppNotation,
  semantics: cppSemantics,
  library,
  tooling,
  platforms,
};
