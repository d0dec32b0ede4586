import { extractOnDemand } from "@fovea/extraction/testing";
import { expect, it } from "vitest";

it.each([
  ["a.vue", '<template><Login password="§" /></template><script>\nlet a</script>'],
  ["a.yaml", "a: 1\npassword: §"],
  [".env", "A=1\nANYTHING=§"],
])("gives %s a new digest for an edit behind a mask, and not for a blank line", async (path, text) => {
  const versions = [
    text.replace("§", "hunter22"),
    text.replace("§", "hunter22").replace("\n", "\n\n"),
    text.replace("§", "hunter23"),
  ];
  const extracted = extractOnDemand(versions.map((version) => ({ [path]: version })));
  const [first, spaced, edited] = await Promise.all(versions.map(async (_, at) => (await extracted(at))[0].facts));
  expect(spaced.digest).toBe(first.digest);
  expect(edited.digest).not.toBe(first.digest);
  expect(JSON.stringify(first)).not.toContain("hunter");
});
