/** What a file is for, where that changes how much of it is secret. */
export type Purpose = "secrets" | "example" | "manifest" | "messages" | "checksums" | "other";

export interface FileKind {
  /** A language, a layout such as `netrc`, `code` for source in an unknown language, or `text`. */
  readonly format: string;
  readonly purpose: Purpose;
}

/** Languages that name a kind of file, and not a syntax. */
const SPECIAL_LANGUAGES: ReadonlyMap<string, FileKind> = new Map([
  ["package.json", { format: "json", purpose: "manifest" }],
  ["tsconfig", { format: "json", purpose: "manifest" }],
  ["pubspec.yaml", { format: "yaml", purpose: "manifest" }],
  ["Cargo.toml", { format: "toml", purpose: "manifest" }],
  ["pyproject.toml", { format: "toml", purpose: "manifest" }],
  ["go.mod", { format: "code", purpose: "manifest" }],
  ["secrets.json", { format: "json", purpose: "secrets" }],
  ["secrets.yaml", { format: "yaml", purpose: "secrets" }],
  ["secrets.toml", { format: "toml", purpose: "secrets" }],
  ["secrets.properties", { format: "properties", purpose: "secrets" }],
]);

/** These languages each cover several layouts. A path says which, and this is the format without one. */
const BROAD_LANGUAGES: ReadonlyMap<string, string> = new Map([
  ...["css", "erb", "haml", "slim", "razor", "blazor", "jsp", "prisma"].map((language) => [language, "code"] as const),
  ["xml", "text"],
  ...["template", "tmpl", "jinja", "gotemplate"].map((language) => [language, "text"] as const),
]);

const WRITTEN_AS: ReadonlyMap<string, string> = new Map([
  ["angular", "html"],
  ["served-html", "html"],
  ["blade", "php"],
  ["notebook", "json"],
]);

/** A copy or a template of a file has its layout. */
const COPY = /(?:\.(?:example|sample|template|dist|default|local|bak|backup|old|orig|in|j2|tpl|tmpl|erb)|~)+$/;

/** By lower-case path; the first that fits. */
const FORMATS: readonly (readonly [RegExp, string])[] = [
  [/(?:^|\/)\.env[^/]*$|[./]env$|^env$/, "env"],
  [/(?:^|[/.])_?netrc$|\.authinfo$/, "netrc"],
  [/\.git-credentials$|\.bundle\/config$/, "logins"],
  [/(?:^|[/.])pgpass(?:\.conf)?$/, "pgpass"],
  [/(?:^|[/.])ht(?:passwd|digest)[^/]*$|(?:^|\/)g?shadow$|\.passwd-s3fs$/, "htpasswd"],
  [
    /\.(?:pem|key|p8|pk8|ppk|keyfile|secret|token|password|pass|pwd)$|(?:^|\/)id_(?:rsa|dsa|ecdsa|ed25519)[\w-]*$/,
    "key",
  ],
  [/(?:^|\/)\.?(?:[\w-]*[_-])?(?:password|passphrase|pass|secret|token|api_?key|secret_key)(?:\.txt)?$/, "value"],
  [/(?:^|\/)\.?secrets?\/[\w-]+(?:\.txt)?$|\.erlang\.cookie$/, "value"],
  [/\.(?:json[5c]?|ejson|tfstate|ipynb|har|jwks?|arb|dockercfg)$/, "json"],
  [/\.ya?ml$|(?:^|\/)(?:kubeconfig|\.kube\/config|\.gem\/credentials|\.gemrc)$/, "yaml"],
  [/\.toml$|\.cargo\/credentials$/, "toml"],
  [/\.(?:tf|tfvars|hcl|terraformrc)$/, "hcl"],
  [
    /\.(?:properties|ini|cfg|cnf|conf|npmrc|yarnrc|pypirc|s3cfg|boto|gitconfig|msmtprc|service|xcconfig)$/,
    "properties",
  ],
  [/(?:^|\/)\.?(?:credentials|secrets)$|\.aws\/config$/, "properties"],
  [/\.(?:sh|bash|zsh|bashrc|zshrc|profile)$/, "bash"],
  [/\.(?:rst|adoc|rdoc|org)$/, "markdown"],
  [/\.(?:py|pyi)$/, "python"],
  [
    /\.(?:[cm]?[jt]sx?|rb|rake|php|groovy|gradle|p[lm]|r|jl|clj|erl|fs|vb|m|mm|zig|coffee|prisma)$|jenkinsfile$/,
    "code",
  ],
  [/\.(?:html?|cshtml|razor|haml|slim|twig|ejs|hbs|pug|jsp|liquid|s?css|less)$/, "code"],
];

const PURPOSES: readonly (readonly [RegExp, Purpose])[] = [
  [
    /[.-]lock(?:\.\w+)?$|(?:^|\/)(?:go\.(?:work\.)?sum|npm-shrinkwrap\.json|[\w.-]*sums(?:\.txt)?)$|\.svg$/,
    "checksums",
  ],
  [/(?:^|\/)\.?(?:secrets?|credentials)(?:\.[\w-]+)?\.(?:json|ya?ml|toml|properties|ini|tfvars)\b/, "secrets"],
  [/[.-](?:example|sample|template|dist)(?:\.env)?$/, "example"],
];
const MESSAGES = /(?:^|\/)(?:locales?|i18n|l10n|lang|translations?)\/|\.(?:po|arb|xlf|xliff|resx|strings)$/;

export function kindOf(given: string | undefined, path: string): FileKind {
  // A catalogue of translations is masked as any file of its syntax is.
  const language = given?.replace(/^messages\./, "");
  const special = SPECIAL_LANGUAGES.get(language ?? "");
  if (special) return special;
  const lower = path.toLowerCase();
  const usual = BROAD_LANGUAGES.get(language ?? "");
  const named = usual === undefined ? (WRITTEN_AS.get(language ?? "") ?? language) : undefined;
  const format =
    named ?? firstFit(FORMATS, lower.replace(COPY, "")) ?? usual ?? (lower.endsWith(".erb") ? "code" : "text");
  return { format, purpose: MESSAGES.test(lower) ? "messages" : (firstFit(PURPOSES, lower) ?? "other") };
}

/** Whether a file's path changes what is masked in it. */
export function isMaskedByPath(language: string | undefined, path: string): boolean {
  const [here, anywhere] = [kindOf(language, path), kindOf(language, "")];
  return here.format !== anywhere.format || here.purpose !== anywhere.purpose;
}

const firstFit = <Value>(table: readonly (readonly [RegExp, Value])[], path: string): Value | undefined =>
  table.find(([pattern]) => pattern.test(path))?.[1];

const ENTRY = /^[ \t]*["']?[\w.-]+["']?[ \t]*(?:=>|[:=])[ \t]*["']?([^\s{[].*)/gm;
const WORDING = /^(?:\p{Lu}\p{Ll}+(?: |["'.:!?,]*$)|[^\p{ASCII}])/u;
const SAMPLE = { characters: 20_000, fewestEntries: 12, share: 0.6 };

/** Whether most of a file's values are wording for people, as in a translation. */
export function holdsMessages(text: string): boolean {
  const values = Array.from(text.slice(0, SAMPLE.characters).matchAll(ENTRY), (entry) => entry[1]!);
  const wordings = values.filter((value) => WORDING.test(value));
  return values.length >= SAMPLE.fewestEntries && wordings.length >= values.length * SAMPLE.share;
}
