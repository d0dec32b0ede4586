/** Words as the shell parts them, each with its quotes. */
const WORD = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;
/** What only the shell or a mask can make sense of, so that the script cannot be taken apart. */
const NOT_PLAIN = /[$`;|<>\n\\]|(?<!&)&(?!&)|\*{3}/;
const WATCHING = /^(?:watch|dev|--watch(?:All)?(?:=true)?)$/;
const TAKES_PATH =
  /^(?:-[crR]|--(?:config|import|require|(?:experimental-)?loader|env-?file|file|dir|root(?:Dir)?|project|workspace|exclude|ignore|setup\w*|preload|env(?:ironment)?|(?:test-)?reporters?|\w*(?:Directory|outputFile)))$/;
const LOOKS_LIKE_TESTS = /[/*]|\.[cm]?[jt]sx?["']?$|^["']?(?:tests?|spec|src|lib|e2e|__tests__|\.)["']?$/;

/** How a package's script runs a runner. */
export interface ScriptUse {
  /** Files can be added to its end, and then only they are run. */
  readonly takesFiles: boolean;
  /** It is the runner and nothing more. */
  readonly isBare: boolean;
  /** Its steps up to the runner, without files and watching. Undefined if it cannot be taken apart. */
  readonly steps: readonly string[] | undefined;
}

export function readScript(script: string, runner: { readonly script: RegExp; readonly program: string }): ScriptUse {
  if (NOT_PLAIN.test(script)) return { takesFiles: false, isBare: false, steps: undefined };
  const steps = script.split("&&").map((step) => step.trim());
  const at = steps.findLastIndex((step) => runner.script.test(step));
  const found = runner.script.exec(steps[at] ?? "");
  if (!found) return { takesFiles: false, isBare: false, steps: undefined };
  const end = found.index + found[0].length;
  const [start, words] = [steps[at]!.slice(0, end), [...(steps[at]!.slice(end).match(WORD) ?? [])]];
  const isValue = (word: string, option = ""): boolean =>
    /^-[^=]*$/.test(option) && (TAKES_PATH.test(option) || !LOOKS_LIKE_TESTS.test(word));
  const kept = words.filter(
    (word, place) => !WATCHING.test(word) && (/^-|^run$/.test(word) || isValue(word, words[place - 1])),
  );
  return {
    takesFiles: at === steps.length - 1 && kept.length === words.length,
    isBare: runner.program === `npx ${script}` || runner.program === `npx ${script} run` || runner.program === script,
    steps: [...steps.slice(0, at), [start, ...kept].join(" ")],
  };
}
