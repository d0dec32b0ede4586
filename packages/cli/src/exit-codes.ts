export const EXIT = { answered: 0, noMatch: 1, cannotRun: 2, inconclusive: 3 } as const;
