import { matchAt } from "../context.ts";
import type { Mask } from "../mask.ts";
import { hideLiteral } from "../references.ts";

/** Between two arguments, in a shell or in a list of strings. */
const BREAK = String.raw`(?: +|["'], ?)`;
const ARGUMENTS = String.raw`(?:(?!&&)[^\n|;]|(?<=\\\r?)\n){0,300}?(?<=[\s"'])`;
const VALUE = String.raw`(?:\\?"([^"\\\n]{1,200})\\?"|'([^'\n]{1,200})'|([^\s"'\x60\\;|<-][^\s"'\x60\\;|]{0,200}))`;
const USER_AND_PASSWORD = String.raw`["']?[^\s:"']{1,100}:([^\s"'\x60\\]{1,200})`;

/** Programs that take a password under a flag whose name does not say so. */
const FLAGS: readonly (readonly [programs: string, flag: string])[] = [
  ["mysql,mysqldump,mysqladmin,mariadb", String.raw`-p(?![\s"'],?\s)${VALUE}`],
  ["sshpass,mongo,mongosh,mongodump,mongorestore,docker login,podman login,az login,oc login", `-p${BREAK}${VALUE}`],
  ["redis-cli", `-a${BREAK}${VALUE}`],
  ["sqlcmd,mosquitto_pub,mosquitto_sub", `-P${BREAK}${VALUE}`],
  ["ldapsearch,ldapadd,ldapmodify", `-w${BREAK}${VALUE}`],
  ["curl", `(?:-u|--user|--proxy-user)(?:=|${BREAK})?${USER_AND_PASSWORD}`],
  ["openssl", String.raw`-pass(?:in|out|word)? ["']?pass:([^\s"'\x60\\]{1,200})`],
  ["htpasswd", String.raw`-\w{0,4}b\w{0,4} (?:[^\s|>]{1,100} ){1,2}${VALUE}`],
  ["kubectl create secret", String.raw`--from-literal[= ]["']?[\w.-]{1,100}=${VALUE}`],
  ["sqlplus", String.raw`\w{1,100}/([^\s@"'\x60\\]{1,100})@`],
];
const PATTERNS = new Map(
  FLAGS.flatMap(([programs, flag]) => {
    const pattern = new RegExp(`${ARGUMENTS}${flag}`, "dy");
    return programs.split(",").map((program) => [program, pattern] as const);
  }),
);
const PROGRAM = new RegExp(`(?:${[...PATTERNS.keys()].join("|")})(?=[ "'])`, "g");

/** Far cheaper to look for than the programs' names. */
const SHORT_FLAG = /-(?<=[ "']-)(?:[a-zP]|-(?:proxy-)?user|-from-literal)/;

export function maskCommands(mask: Mask): void {
  if (!SHORT_FLAG.test(mask.text) && !mask.text.includes("sqlplus")) return;
  for (const { 0: program, index } of mask.text.matchAll(PROGRAM)) {
    const pattern = PATTERNS.get(program)!;
    let found = matchAt(pattern, mask.text, index + program.length);
    for (let count = 0; found && count < MOST_PER_COMMAND; count++) {
      hideArgument(mask, found);
      found = found[0].includes("--from-literal") ? matchAt(pattern, mask.text, pattern.lastIndex) : null;
    }
  }
}

const MOST_PER_COMMAND = 20;

function hideArgument(mask: Mask, found: RegExpExecArray): void {
  const value = found.indices!.slice(1).find((range) => range !== undefined);
  if (value && !mask.isCode(value[0]) && !/^\d+:\d+$/.test(mask.text.slice(...value))) hideLiteral(mask, ...value);
}
