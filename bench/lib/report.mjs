import { parseArgs } from "node:util";

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The options and repositories of a script. Without a repository, or with a wrong option, it prints its usage and ends. */
export function commandLine(usage, options) {
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (positionals.length > 0) return { options: values, repositories: positionals };
  } catch (error) {
    console.error(error.message);
  }
  console.error(usage);
  process.exit(2);
}

/** A Markdown table of `{ name, cases, scores }` rows, with their mean if there are several. */
export function printTable(rows) {
  if (rows.length === 0) throw new Error("there is nothing to measure");
  const columns = Object.keys(rows[0].scores);
  const means = Object.fromEntries(columns.map((column) => [column, mean(rows.map(({ scores }) => scores[column]))]));
  const cells = [...rows, ...(rows.length > 1 ? [{ name: "mean", cases: "", scores: means }] : [])].map(
    ({ name, cases, scores }) => [name, cases, ...columns.map((column) => scores[column].toFixed(3))],
  );
  const heading = ["repository", "cases", ...columns];
  for (const row of [heading, heading.map(() => "---"), ...cells]) console.log(`| ${row.join(" | ")} |`);
}
