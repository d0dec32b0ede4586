// Starts a bundle from V8's compiled code, which is kept in fovea's cache folder. Without that, it only starts slower.
// This file is bundled too, and the bundler sets these:
/* global BUNDLE_FILE, BUNDLE_HASH, FRONT_FILES */
const fs = require("node:fs");
const path = require("node:path");

/** After the code come how far the run got that left it, and a checksum. */
const TRAILER_BYTES = 5;
/** V8 drops the code that a long run has not called lately, which is the code that starts the next one. */
const LONG_RUN_MS = 2000;
const bundle = path.join(__dirname, BUNDLE_FILE);
// V8 keeps the functions that a run has called, and each command calls its own.
const command = /^[a-z]{1,16}$/.exec(process.argv[2] ?? "")?.[0] ?? "";

if (Object.hasOwn(FRONT_FILES, command)) void startBehind(require(path.join(__dirname, FRONT_FILES[command])));
else start();

/** A front is a small bundle that either ends the process, or gives the arguments for the whole one. */
async function startBehind({ front }) {
  process.argv.push(...(await front(process.argv.splice(2).slice(1))));
  start();
}

function start() {
  const folder = attempt(privateFolder);
  if (folder) runAsCachedScript(folder);
  else require(bundle);
}

/** What is in this folder gets executed, so nobody else may be able to write there. */
function privateFolder() {
  const code = path.resolve(
    process.env.FOVEA_CACHE_DIR || require("env-paths").default("fovea", { suffix: "" }).cache,
    "code",
  );
  fs.mkdirSync(code, { recursive: true, mode: 0o700 });
  const { uid, mode } = fs.lstatSync(code);
  return !process.getuid || (uid === process.getuid() && (mode & 0o077) === 0) ? code : undefined;
}

function runAsCachedScript(folder) {
  const file = path.join(folder, `${BUNDLE_FILE}-${command}.v8`);
  const kept = attempt(() => readCode(file));
  const source = require("node:module").wrap(fs.readFileSync(bundle, "latin1"));
  const script = new (require("node:vm").Script)(source, { filename: bundle, cachedData: kept?.code });
  const keptReach = kept && !script.cachedDataRejected ? kept.reach : -1;
  const keep = (reach) => reach > keptReach && attempt(() => writeCode(file, script.createCachedData(), reach));
  // Compiled code only grows, so it is kept again by a run that gets further: to its end, or to the work that a bundle
  // reports through `didHeavyWork`.
  setTimeout(() => keep(0), LONG_RUN_MS).unref();
  process.once("exit", (code) => {
    if (code < 2 && process.cpuUsage().user / 1000 < LONG_RUN_MS) keep(module.exports.didHeavyWork ? 2 : 1);
  });
  script.runInThisContext()(module.exports, require, module, bundle, __dirname);
}

/** V8 checks neither that the code is whole, nor more of its source than the length. */
function checksum(code) {
  const { crc32 } = require("node:zlib");
  return crc32(code, crc32(`${BUNDLE_HASH} ${process.version} ${process.arch}`));
}

function readCode(file) {
  const bytes = fs.readFileSync(file);
  const code = bytes.subarray(0, -TRAILER_BYTES);
  return bytes.readUInt32LE(code.length + 1) === checksum(code) ? { code, reach: bytes[code.length] } : undefined;
}

/** A write that is cut short, or that crosses another, fails the checksum and is done again. */
function writeCode(file, code, reach) {
  const trailer = Buffer.alloc(TRAILER_BYTES, reach);
  trailer.writeUInt32LE(checksum(code), 1);
  fs.writeFileSync(file, Buffer.concat([code, trailer]), { mode: 0o600 });
}

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
