import { returnedKey } from "../laravel/config.ts";

/** `env` is an environment variable, and `setting` a key of a framework's configuration. */
export type SettingKind = "env" | "setting";

/** One way to read or set a variable or a key, on one line. Lines are matched, since templates and data have them too. */
export interface SettingRule {
  readonly id: string;
  readonly kind: SettingKind;
  readonly role: "reads" | "sets";
  /** The paths that it holds for. */
  readonly files: RegExp;
  /** Captures `name`, and perhaps the `fallback`. */
  readonly pattern: RegExp;
  /** It counts only for a name that another rule shows to be a setting. */
  readonly weak?: true;
}

/** A construct of several lines whose entries each read an environment variable. */
export interface SettingBlock {
  readonly id: string;
  readonly files: RegExp;
  readonly block: RegExp;
  /** Captures an entry's `name`, and perhaps its `fallback`. A match with no name is passed over. */
  readonly entry: RegExp;
  /** For entries that are not spelled as their variables: a word that such a file has, and the variable's name. */
  readonly respelled?: {
    readonly word: string;
    readonly variable: (name: string, entry: string, block: string) => string;
  };
}

/** A file in which a key is written as nested parts, one a line. */
export interface NestedSettings {
  readonly id: string;
  /** A group, if there is one, captures the first part of every key. */
  readonly files: RegExp;
  readonly separator: string;
  /** For one that is code: the space in which its facts declare its keys, less that first part. */
  readonly space?: string;
}

const pattern = (...parts: string[]): RegExp => new RegExp(parts.join(""), "g");

const ENV = String.raw`(?<name>[A-Z][A-Z\d_]{1,99})\b`;
const QUOTED_ENV = `["']${ENV}["']`;
const DOTTED = String.raw`(?<name>[A-Za-z][\w-]{0,60}(?:\.[\w-]{1,60}){1,10})`;
const LITERAL = String.raw`"[^"\n]{0,200}"|'[^'\n]{0,200}'|(?:-?\d[\d._]{0,20}|true|false|True|False|null|None|nil|[A-Z][A-Z\d]*_[A-Z\d_]+)(?![\w.([]| ?[-+*/] )`;
/** A second argument, or what follows a missing value: `|| 80`, `or "a"`, `.unwrap_or("a")`, `{ "a" }`. */
const FALLBACK = String.raw`(?:(?:,(?: ?(?:cast ?= ?)?(?:int|bool|str|float),)? ?(?:default(?:Value)? ?[=:] ?)?|[)\]] ?(?:\|\||\?\?|\?:|or|\{) ?|\)\.(?:unwrap_or(?:_else)?|orElse)\((?:\|_?\| ?)?)(?<fallback>${LITERAL}))?`;
const NOT_ASSIGNED = String.raw`(?!["']?\]? ?=(?![=~>]))`;
const SHELL_FALLBACK = String.raw`(?::?[-=](?<fallback>[^{}]{0,200})\})?`;
const SPRING_FALLBACK = String.raw`(?::(?<fallback>[^{}]{0,200})\}|[:}])`;

const CODE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|go|rs|rb|rake|ru|erb|php|java|kts?|scala|groovy|gradle|cs|exs?|lua|dart|swift|c|cc|cpp|h|hpp|prisma)$|(?:^|\/)(?:Gemfile|Rakefile|config\/[\w/]+\.yml)$/;
const JVM = /\.(?:java|kt|scala|groovy)$/;
const SPRING_FILE = /(?:^|\/)(?:application|bootstrap)[\w.-]*\.(?:ya?ml|properties)$/;
const COMPOSE_FILE = /(?:^|\/)[\w.-]*compose[\w.-]*\.ya?ml$/;
const ENV_FILE = /(?:^|\/)\.env(?!.*\.[cm]?[jt]s$)[^/]*$|[./]env(?:\.(?:example|sample|template|dist))?$/;
const SHELL =
  /\.(?:sh|bash|service)$|(?:^|\/)(?:[\w.-]*(?:Docker|Container)file[\w.-]*|Makefile|Procfile|package\.json)$/;
const DEPLOYMENT = /\.(?:ya?ml|toml|tf)$|(?:^|\/)(?:launchSettings|app|devcontainer|vercel|[\w-]*task[\w-]*)\.json$/;

const readsEnv = (id: string, files: RegExp, ...parts: string[]): SettingRule => ({
  id,
  kind: "env",
  role: "reads",
  files,
  pattern: pattern(...parts),
});
const setsEnv = (id: string, files: RegExp, ...parts: string[]): SettingRule => ({
  ...readsEnv(id, files, ...parts),
  role: "sets",
  weak: true,
});
const readsKey = (id: string, files: RegExp, ...parts: string[]): SettingRule => ({
  ...readsEnv(id, files, ...parts),
  kind: "setting",
});

/** Of the rules that find a name on a line, the first counts. */
export const SETTING_RULES: readonly SettingRule[] = [
  setsEnv(
    "env-write",
    CODE,
    String.raw`(?:(?:(?:[Ss]et|[Pp]ut|stub)_?[Ee]nv|set_var|SetEnvironmentVariable|environ\.setdefault)\(["']|(?:environ|ENV|\benv)(?:\[["']|\.)(?=\w+["']?\]? ?=(?![=~>])))`,
    ENV,
  ),
  readsEnv(
    "env-call",
    CODE,
    String.raw`(?:\b(?:[gG]et_?|[Ll]ookup_?|read_?|must_?|require_?|fetch_|option_)?(?:[eE]nv|ENV)(?:iron(?:ment)?)?(?:_?(?:[Vv]ar(?:iable|_os)?|[Ii]nt|[Bb]ool|[Ss]tr(?:ing)?|[Ll]ist|[Oo]r(?:_?[Dd]efault)?))?!?`,
    String.raw`|GetEnvironmentVariable|(?:\benviron|\bENV|\b[eE]nv|\bconfigService)(?:\.|::)(?:get(?:OrThrow)?|fetch|var(?:_os)?|str|int|bool|list|float|url|db))(?:<\w{1,20}>)?\( ?`,
    QUOTED_ENV,
    FALLBACK,
  ),
  readsEnv(
    "env-index",
    CODE,
    String.raw`(?:\benviron|\bENV|\$_ENV|\benv|\benvironment)\[`,
    QUOTED_ENV,
    NOT_ASSIGNED,
    FALLBACK,
  ),
  readsEnv(
    "env-member",
    CODE,
    String.raw`\b(?:process|meta|Bun|c|context|ctx)\.env\??\.`,
    ENV,
    NOT_ASSIGNED,
    String.raw`(?:(?:!| as string|\))? ?(?:\|\||\?\?) ?(?<fallback>${LITERAL}))?`,
  ),
  readsEnv(
    "env-tag",
    /\.(?:go|rs)$/,
    String.raw`\benv(?:config)?(?::| = )"`,
    ENV,
    String.raw`(?:[^\x60\]]{0,100}(?:efault:|default_value = )(?<fallback>"[^"]{0,200}"))?`,
  ),
  readsEnv(
    "env-constant",
    /\.(?:go|rs|java|kt|cs)$/,
    String.raw`\b(?:[eE]nv[A-Z]\w{0,60}|ENV_\w{1,60})(?:: &str)? {1,60}= `,
    QUOTED_ENV,
  ),
  readsEnv("compose", COMPOSE_FILE, String.raw`(?<!\$)\$\{`, ENV, SHELL_FALLBACK),
  readsEnv("spring-env", SPRING_FILE, String.raw`\$\{`, ENV, SPRING_FALLBACK),
  { ...readsEnv("shell", SHELL, String.raw`\$[{(]?`, ENV, SHELL_FALLBACK), weak: true },

  readsKey("spring-value", JVM, String.raw`"[^"]{0,100}?\$\{`, DOTTED, SPRING_FALLBACK),
  readsKey("spring-reference", SPRING_FILE, String.raw`\$\{`, DOTTED, SPRING_FALLBACK),
  readsKey(
    "property",
    JVM,
    String.raw`\b(?:env|environment|[cC]onfig\w{0,20})\.get(?:Required)?Property\("`,
    DOTTED,
    '"',
    FALLBACK,
  ),
  readsKey(
    "laravel",
    /\.php$/,
    String.raw`(?:(?<![\w>:$])config|Config::(?:get|string|integer|boolean|array))\(['"]`,
    DOTTED,
    `['"](?! ?\\.)`,
    FALLBACK,
  ),
  readsKey(
    "node-config",
    /\.[cm]?[jt]s$/,
    String.raw`\bconfig(?:Service)?\.get(?:OrThrow)?(?:<\w{1,20}>)?\(['"]`,
    DOTTED,
    `['"]`,
    FALLBACK,
  ),
  readsKey("viper", /\.go$/, String.raw`\bviper\.(?:Get\w{0,20}|SetDefault)\("(?<name>[\w.-]{2,100})"`, FALLBACK),
  readsKey(
    "dotnet",
    /\.cs(?:html)?$/,
    String.raw`[cC]onfig(?:uration)?(?:\[|\.GetValue<[\w?]{1,30}>\(|\.GetSection\()"(?<name>[\w:.-]{2,100})"`,
    NOT_ASSIGNED,
    FALLBACK,
  ),

  { ...readsEnv("env-file", ENV_FILE, "^(?:export )?", ENV, " ?="), role: "sets" },
  setsEnv("script", SHELL, String.raw`(?:(?:ENV|ARG) (?=\w+ )|(?<![\w$&{])(?=\w+[:?]?=))`, ENV),
  setsEnv(
    "deployment",
    DEPLOYMENT,
    String.raw`^\s*(?:- )?(?:(?:\{ ?)?["']?(?:name|key)["']? *[:=] *["']?(?=\w+["']?(?:,|\s*$))|["']?(?=\w+["']? *(?:[:=]|$)))`,
    ENV,
  ),
  setsEnv("phpunit", /phpunit[\w.]*$/, '<(?:env|server) name="', ENV),
  { ...readsKey("properties", /\.properties$/, "^", DOTTED, " *[=:]"), role: "sets", weak: true },
];

export const SETTING_BLOCKS: readonly SettingBlock[] = [
  {
    id: "env-destructured",
    files: /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/,
    block: /\{[^{}]{0,5000}\}(?:: ?\w{1,60})?\s{0,20}=\s{0,20}(?:process|import\.meta|Bun)\.env\b(?![.[?])/g,
    entry: pattern(
      String.raw`\/\/.*|\/\*[^]*?\*\/|(?<=[{,\n]\s{0,40})`,
      ENV,
      String.raw`(?:: ?\w{1,60})?(?: ?= ?(?<fallback>${LITERAL}))?`,
    ),
  },
  {
    id: "pydantic",
    files: /\.py$/,
    block: /^class \w+\((?:\w+\.)?BaseSettings\b.*(?:\n(?:[ \t].*)?$){0,2000}/gm,
    entry: pattern(
      String.raw`"""[^]*?"""|(?<=\n {4})(?!model_config\b)(?<name>[A-Za-z]\w{0,99}): (?!ClassVar)[^=\n]{1,100}`,
      String.raw`(?:= (?:Field\(\s{0,20}(?:default ?= ?)?)?(?<fallback>${LITERAL})?.*(?:\n {5}.*){0,20})?`,
    ),
    respelled: {
      word: "BaseSettings",
      variable: (name, entry, block) =>
        (
          /\b(?:(?:validation_)?alias|env) ?= ?["'](\w+)/.exec(entry)?.[1] ??
          (/\benv_prefix["']? ?[=:] ?["'](\w*)/.exec(block)?.[1] ?? "") + name
        ).toUpperCase(),
    },
  },
];

export const NESTED_SETTINGS: readonly NestedSettings[] = [
  { id: "spring", files: /(?:^|\/)(?:application|bootstrap)[\w.-]*\.ya?ml$/, separator: "." },
  { id: "laravel", files: /(?:^|\/)config\/([\w-]+)\.php$/, separator: ".", space: returnedKey.id },
  { id: "dotnet", files: /(?:^|\/)appsettings[\w.]*\.json$/, separator: ":" },
  { id: "config-file", files: /(?:^|\/)config(?:\/[\w-]+|[\w.-]*)\.(?:json|ya?ml)$/, separator: "." },
];

const READER_HINT =
  /env(?:iron\w*)?\b[\w:]{0,12}(?:\.|\[|!?\(|:"| = ")|env\w{0,60} {0,60}(?:\(["'\n]|= ")|[\s=](?:process|import\.meta|Bun)\.env\b|BaseSettings|"\$\{[\w-]+\.|Property\(|config(?:uration|Service)?(?:\(|\[|\.get|::)|viper\./i;

/** A quick test of whether source code may read a setting. */
export const mayReadSetting = (text: string): boolean => READER_HINT.test(text);

const SETTERS = [...NESTED_SETTINGS, ...SETTING_RULES.filter(({ role, files }) => role === "sets" && files !== CODE)];

/** Whether a file is one that gives settings their values. */
export const isSettingsFile = (path: string): boolean => SETTERS.some(({ files }) => files.test(path));
