export const camelCase = (name: string): string =>
  name.replace(/[-_. ]+([^-_. ])/g, (_, letter: string) => letter.toUpperCase());

export const pascalCase = (name: string): string => camelCase(`-${name}`);

/** `ShopBadge` for `shop-badge.vue` and for `shop-badge/index.vue`. */
export function componentNameOf(path: string): string {
  const [file, folder] = path.split("/").reverse();
  const stem = file!.replace(/\.[^.]*$/, "").replace(/\.(?:client|server|global)$/, "");
  const name = stem === "index" && folder !== undefined ? folder : stem;
  return pascalCase(name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "")) || "Component";
}
