export const camelCase = (name: string): string =>
  name.replace(/[-_. ]+([^-_. ])/g, (_, letter: string) => letter.toUpperCase());

export const pascalCase = (name: string): string => camelCase(`-${name}`);

export const uncapitalised = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1);

/** `alert-box` or `alert_box`, for `AlertBox`. Every capital starts a part. */
export const lowerWith = (separator: string, name: string): string =>
  name.replace(/(?<=.)[A-Z]/g, `${separator}$&`).toLowerCase();

/** `ShopBadge` for `shop-badge.vue` and for `shop-badge/index.vue`. */
export function componentNameOf(path: string): string {
  const [file, folder] = path.split("/").reverse();
  const stem = file!.replace(/\.[^.]*$/, "").replace(/\.(?:client|server|global)$/, "");
  const name = stem === "index" && folder !== undefined ? folder : stem;
  return pascalCase(name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "")) || "Component";
}
