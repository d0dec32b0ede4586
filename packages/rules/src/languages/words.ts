/** Splits a list written as words, which keeps the packs short. */
export const words = (text: string): string[] => text.trim().split(/\s+/);
