import { expect, it } from "vitest";
import { writesTo } from "../src/index.ts";

it.each([
  "job.tries = 1",
  "self.tries: int = 0",
  "@tries ||= 0",
  "$this->tries .= 'x';",
  "job.tries[key] = 1",
  "++job->tries;",
  "job.tries, err = count()",
  "Job{tries: 1}",
  "    tries: 1,",
  "Job(tries=1)",
  "bump(&mut self.tries)",
  "delete job.tries",
  "job.tries <<= 1",
])("takes %j for a write", (line) => expect(writesTo(line, "tries")).toBe(true));

it.each([
  "if job.tries == 1:",
  "if job.tries:",
  "job.tries <= 1 || job.tries >= 9 || job.tries != 4",
  "x = job.tries",
  "list.map(tries => 1)",
  "job.tries =~ /a/",
  "run(job.tries, limit=3)",
  "const { tries: n } = job",
  "ok ? job.tries : 0",
  "use(tries::MAX)",
  "seen[job.tries] = true",
  "retries = 1",
  "src = `/icon?size=2&tries=${job.tries}`",
])("takes %j for a read", (line) => expect(writesTo(line, "tries")).toBe(false));
