/** Gives each key its whole path. The keys must come in the order of their lines, which are indented by their depth. */
export function keyPaths(separator: string, prefix?: string): (indent: string, key: string) => string {
  const open = prefix === undefined ? [] : [{ column: -1, path: prefix }];
  return (indent, key) => {
    while (open.length > 0 && open.at(-1)!.column >= indent.length) open.pop();
    const path = open.length > 0 ? open.at(-1)!.path + separator + key : key;
    open.push({ column: indent.length, path });
    return path;
  };
}
