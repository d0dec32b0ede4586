/** Where each list of a symbol's answer starts in the order of admission, and how quickly it gives way to the others. */
const RANKS = {
  counts: [1, 0],
  doc: [2, 0],
  contracts: [3, 3],
  implementations: [4, 1.5],
  uses: [5, 0.6],
  members: [6, 0.5],
  possible: [7, 1.5],
  text: [7.5, 1.2],
  callees: [8, 0.9],
  namesakes: [9, 5],
  otherUses: [10, 2.5],
  imports: [40, 2],
} as const;

export type List = keyof typeof RANKS;
export const rankIn = (list: List, position = 0): number => RANKS[list][0] + RANKS[list][1] * position;
