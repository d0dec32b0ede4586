import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { maskSecrets } from "../src/index.ts";

// Made-up tokens are put together here, so that no scanner takes this file for a leak.
const RANDOM = "q8Zr3Lm0Xv7Tb2Nc9Kd4Wf6Hy1Js5Pg8Ue3A";
const BEGIN = ["-----BEGIN RSA", "PRIVATE KEY-----"].join(" ");
const END = ["-----END RSA", "PRIVATE KEY-----"].join(" ");

/** What stands between « and » must be masked, and nothing else. */
function check(language, marked) {
  for (const text of [marked, marked.replaceAll("\n", "\r\n"), marked.replaceAll("\n", "\r")]) {
    const expected = text.replace(/«([^»]*)»/g, (_, secret) => secret.replace(/[^\r\n]/g, "*"));
    expect(maskSecrets(text.replace(/[«»]/g, ""), language)).toBe(expected);
    expect(maskSecrets(expected, language)).toBe(expected);
  }
}

const CASES = {
  env: [
    "PORT=8080\nPIN=«8080»\nexport NAME=«'a b' # c»\nEMPTY=\n# A comment\n# OLD=«value»\n",
    'CERT=«"one\nTWO=two\nthree"»\nNEXT=«12»',
    "«AbCdEfGh12==»",
  ],
  yaml: [
    "db:\n  password: «correct horse» # why\n  host: db-main\n",
    "api_key: \"«abc»\"\ntoken: «swordfish»\nclientSecret: '«a b»'",
    "password: |\n  «one»\n  «two: 2»\nnext: value\n",
    "env:\n  - name: DB_PASSWORD\n    value: «swordfish»\n  - name: HOST\n    value: db\n",
    '- name: DB_PASSWORD\n  value: "«swordfish»"',
    "environment:\n  - POSTGRES_PASSWORD=«swordfish»\n  - A_PASSWORD=${A_PASSWORD}\n  - B=${B_PASSWORD:-«fallback»}",
    "kind: Secret\ndata:\n  anything: «YWJj»\ntype: Opaque\n---\nkind: ConfigMap\ndata:\n  anything: abc\n",
    "api_keys:\n  - «one»\n  - «two»\npasswords: [«one», «two»]\nsecrets:\n  - db_password\n",
    "db: { user: app, password: «swordfish» }",
    "password: &shared «swordfish»",
    "token: ${{ secrets.GITHUB_TOKEN }}\nid-token: write\nmax_tokens: 4096\npassword:\n  type: string\n",
    "url: postgres://app:«s3cr@t»@db:5432/app",
  ],
  json: [
    '{"password": "«a\\"b c»", "user": "bob", "apiKeys": ["«one»", "«two»"]}',
    '{"js-tokens": "^4.0.0", "passwordLabel": "Enter your password", "forgot-password": "Forgot it?"}',
    '{"body": "{\\"password\\":\\"«swordfish»\\"}"}',
    '{"name": "DB_PASSWORD", "value": "«swordfish»"}',
  ],
  toml: ['[db]\npassword = "«swordfish»"\nsecret = """«\none\n»"""\nname = "app"'],
  hcl: ['variable "db_password" {\n  type = string\n  default = "«swordfish»"\n}', "password = var.db_password"],
  properties: ["spring.datasource.password=«sword fish»\nspring.datasource.username=app"],
  dockerfile: ["ENV DB_PASSWORD «swordfish»\nENV API_TOKEN=«swordfish» PORT=80\nARG NPM_TOKEN"],
  bash: ['export DB_PASSWORD=«swordfish»\nmysql --password=«swordfish» -h db\nTOKEN="$(cat file)"\nSECRET=$1'],
  markdown: [
    "Set `API_KEY=«swordfish»` first.\n\n- **Password**: «swordfish»\n\nThe password: it must be long.",
    "| password | «hunter22» |\n| token | The token to send |",
    `curl -H "Authorization: Bearer «${RANDOM.slice(0, 18)}»"`,
    `${BEGIN}\n«${RANDOM}»\n«ab==»\n${END}\nAfter`,
  ],
  sql: ["CREATE USER app WITH PASSWORD '«swordfish»';", "CREATE USER app IDENTIFIED BY '«swordfish»';"],
  typescript: [
    'const DB_PASSWORD = "«swordfish»";',
    'export const apiKey: string =\n  "«swordfish»";',
    'connect({ user: "app", password: `«swordfish»`, "client-secret": \'«x y»\' });',
    'if (password === "«swordfish»" || "«swordfish»" === user.password) {}',
    'const key = process.env.API_KEY ?? "«swordfish»", b = process.env["JWT_SECRET"] || "«swordfish»";',
    'const secret = process.env.SIGNER || "«swordfish»";',
    'headers.set("Authorization", "«Bearer abc»");',
    `send("«ghp_${RANDOM}»"); // or «${RANDOM}»`,
    `const text = \`\n  «sk-${RANDOM}»\n\`;`,
    'const jwt = "«eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl»";',
    `const pem = "${BEGIN}\\n" +\n  "«${RANDOM}»\\n" +\n  "${END}";`,
    '<Login password="«swordfish»" type={shown ? "password" : "text"} />',
    'const STRIPE_KEY = "«a1b2c3d4e5f6g7h8»", STORAGE_KEY = "app-theme-v2";',
    "// password: «hunter22»",
    'send("«AKIA' + 'ABCDEFGHIJKLMNOP»");',
    'const tokenType = "comma", TOKEN_URL = "/login/token", a = { passwordLabel: "Enter your password" };',
    'const names = ["API_KEY", "OTHER_NAME"], ACCESS_TOKEN = "access_token"; read("API_KEY");',
    'log("password: " + password + "!"); log("token=", token, "x"); log(`secret: ${secret}`);',
    'log("password="+password+"&user="+user);',
    'import token from "./token"; const secret = require("secret-box"); const to = { password: "/account/password" };',
    'if (typeof password === "object" || token === "identifier") fetch(url, { credentials: "include" });',
    `const ${RANDOM} = password2; import("./chunk-${RANDOM}.js"); get("/files/${RANDOM}");`,
    `if (text.includes("${BEGIN}")) return somethingElseEntirely;`,
    "const url = `postgres://${user}:${password}@db/app`;",
  ],
  python: [
    'SECRET_KEY: str = "«swordfish»"\nconnect(password="«swordfish»", user=user2, token=token2)',
    'key = os.getenv("API_KEY", "«swordfish»")\nother = os.environ.get("DB_PASSWORD") or b"«swordfish»"',
    'password: SecretStr = SecretStr("«swordfish»")\nsecret: str = Field(default="«swordfish»")',
    'dsn = "Server=db;Password=«swordfish»;"\nheader = {"Authorization": f"Bearer {token}"}',
    'password = input("Password: ")\nprint("a")',
  ],
  go: [
    'const password string = "«swordfish»"\nvar jwtSecret = []byte("«swordfish»")\ntoken := `«swordfish»`',
    'request.SetBasicAuth("«admin»", "«swordfish»")',
    'dsn := "root:«swordfish»@tcp(db)/app"',
    'Password string `json:"password" form:"password"`',
    "if token == '\\n' { secret = 'a' }",
  ],
  rust: [
    'const API_KEY: &\'static str = "«swordfish»";',
    'let key = env::var("API_KEY").unwrap_or("«swordfish»".into());',
    "fn parse<Token: 'static, Other: 'static>() {}",
  ],
  java: ['user.setPassword("«swordfish»"); if (password.equals("«swordfish»")) {}'],
  c: ['#define WIFI_PASSWORD "«swordfish»"\nchar secret[] = "«swordfish»";'],
  ruby: ['{ :password => "«swordfish»", token: ENV.fetch("API_TOKEN", "«swordfish»") }'],
};

describe.each(Object.entries(CASES))("%s", (language, cases) => {
  it.each(cases)("%j", (marked) => check(language, marked));
});

it("keeps a masked number parseable", () => {
  expect(JSON.parse(maskSecrets('{"password": 123456, "port": 5432}', "json"))).toEqual({
    password: "****",
    port: 5432,
  });
});

it("keeps length and lines, and valid JSON valid", () => {
  const pieces = [
    "password",
    "token",
    "API_KEY",
    ": ",
    "=",
    '"',
    "'",
    "`",
    "\\",
    "\n",
    " ",
    "|",
    "://",
    "@",
    "a1",
    RANDOM,
  ];
  const text = fc.array(fc.constantFrom(...pieces, BEGIN), { maxLength: 14 }).map((parts) => parts.join(""));
  const outline = (value) => value.replace(/[^\n]/g, ".");
  fc.assert(
    fc.property(text, text, fc.constantFrom(...Object.keys(CASES)), (key, value, language) => {
      expect(outline(maskSecrets(key + value, language))).toBe(outline(key + value));
      expect(() => JSON.parse(maskSecrets(JSON.stringify({ [key]: value, list: [key, value] }), "json"))).not.toThrow();
    }),
    { seed: 1, numRuns: 2000 },
  );
});
