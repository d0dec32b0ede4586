/** Rules for a system prompt or a server's instructions. Each names its tool, so it can stand alone. */
export const GUIDELINES: readonly string[] = [
  "Call fovea_focus before grep or read: for names, routes, patterns and questions it gives the places and their source, enough to edit.",
  "Call fovea_sketch once in an unfamiliar repository, and fovea_impact before finishing a change.",
  "Text that starts with `fovea:` reports what a recent edit affects.",
];

export const SKILL: { readonly name: string; readonly description: string; readonly content: string } = {
  name: "fovea",
  description:
    "Find your way in a large repository with the fovea tools: where a symbol or route is defined and used, how a request travels, and what a change breaks. Use it before searching by hand, and before finishing a change that spans files.",
  content: `# fovea

fovea keeps a graph of this repository, across its languages, and answers from the files as they are now.

| To learn | Call |
|---|---|
| What the project is, where it starts, how to test it | \`fovea_sketch\` |
| The folders and files, with their definitions | \`fovea_tree\` |
| A symbol's source, and every line that holds its name | \`fovea_focus\` with \`Service.Cancel\` |
| Several things at once | \`fovea_focus\` with \`also\`, or \`Cancel\\|Refund\` |
| Some lines of a file | \`fovea_focus\` with \`api/order/service.go:88-121\` |
| The lines that match a pattern | \`fovea_focus\` with \`regex\` |
| Who serves and who calls a route | \`fovea_focus\` with \`DELETE /orders/{id}\` |
| How one function reaches another | \`fovea_focus\` with \`useCancelOrder -> Store.SetStatus\` |
| Where something happens, or where a stack trace points | \`fovea_focus\` with the question or the trace |
| A symbol's tests, or its past | \`fovea_focus\` with \`which tests cover X\`, \`what changed in X\` |
| What lies further out from the last focus | \`fovea_dwell\` |
| What your edits broke, and which tests to run | \`fovea_impact\` |
| What a change would touch, before you make it | \`fovea_impact\` with \`symbols\` or \`files\` |

## Reading an answer

- Source comes as a line number, a tab and the line as it is. Edit from it, except where \`***\` masks a secret or \`…\` cuts a
  line. A folded part names the range to ask for. Lines that you were sent are not sent again, unless you say \`fresh\`.
- An unmarked use is resolved. \`?\` marks a guess, with its reason. "in text" is a string, a template or a setting.
- "all listed", "none" and "nothing else holds the name" cover files of every kind: there is no need to grep.
- A cut answer says where the rest is. "may be incomplete" names files that fovea could not search.

## Updates

A message that starts with \`fovea:\` follows a change on disk, by you or by someone else. It lists uses that no longer
fit, routes that came or went, and code that depends on the change. Each thing is said once. Fix what is broken if the
change is yours; if it is another session's, allow for it and leave it alone.

## When not to use it

Use grep for logs and for files that git ignores. In a project of a few dozen files, just read them. fovea does
not replace the compiler or the tests.
`,
};
