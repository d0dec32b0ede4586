import { columnsOf } from "./words.ts";

/** `= 1`, `+= 1`, `++`, `: int = 1` and `[key] = 1`, but not `== 1`, `=> 1` or `=~ 1`. */
const ASSIGNS =
  /^(?:\[[^\]]*\])*\s*(?:(?::\s*[\w.[\]<>| ]+?\s+|[-+*/%&|^.:]|<<|>>>?|\*\*|\/\/|&&|\|\||\?\?)?=(?![=>~])|\+\+|--)/;
/** The rest of a list that is assigned to: `a.x, a.y = pair()`. */
const IN_TARGETS = /^(?:\s*,\s*[\w.$@*>[\]-]+)*\s*[)\]]?\s*:?=(?![=>~])/;
const STARTS_TARGETS = /^\s*[([]?[\w.$@*>, -]*$/;
/** An operator that changes the place after it, or hands it out to be changed. */
const CHANGES = /(?:\+\+|--|&mut |\b(?:del|delete|out|ref) |\bunset\()[\w.$@>-]*$/;
/** A key of an object or a record that is being made. */
const BEFORE_KEY = /(?:^|[{(,])\s*$/;
const AFTER_KEY = /^\s*:(?!:)/;
/** `?url=` and `&url=` in a link. */
const IN_QUERY_STRING = /\w[?&]$/;
const TAKES_APART = /[})]\s*=(?![=>])/;
/** The patterns above look at no more than this on each side. */
const REACH = 120;

/** Whether a line gives a field or variable a value. */
export const writesTo = (line: string, name: string): boolean =>
  columnsOf(line, name).some((column) => {
    const before = line.slice(Math.max(0, column - REACH), column);
    const after = line.slice(column + name.length, column + name.length + REACH);
    if (IN_QUERY_STRING.test(before)) return false;
    return (
      ASSIGNS.test(after) ||
      CHANGES.test(before) ||
      (STARTS_TARGETS.test(before) && IN_TARGETS.test(after)) ||
      (BEFORE_KEY.test(before) && AFTER_KEY.test(after) && !TAKES_APART.test(after))
    );
  });
