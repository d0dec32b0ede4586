import { commandsIn } from "@fovea/engine/shell";
import { expect, it } from "vitest";
import { mayWrite } from "../src/hook/shell-writes.ts";

const writes = async (line: string) => mayWrite(line, await commandsIn(line));

it.each([
  "sed -i 's/a/b/' a.ts",
  "cd api && sed -E -i.bak 's/a/b/' a.ts",
  "rg -l old | xargs sed -i s/old/new/",
  "find . -name '*.go' -exec perl -pi -e s/a/b/ {} +",
  "cat > a.py <<'END'\nit's\nEND",
  "echo x >> a.ts",
  "python3 -c 'open(1)'",
  "git mv a.ts b.ts",
  "rm a.ts",
  "npx eslint --fix .",
])("checks after %j", async (line) => expect(await writes(line)).toBe(true));

it.each([
  "ls -la",
  "git status --short",
  "git diff main 2>&1 | head",
  "sed -n '1,20p' a.ts",
  "npm test > /dev/null",
  "rg 'a > b'",
  "cpplint a.cc",
])("does not check after %j", async (line) => expect(await writes(line)).toBe(false));
