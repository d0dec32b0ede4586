/** How much heat counts, by what carried it. Only structure next to the change is sure to matter. */
export const CHANNEL_WEIGHTS = { structure: 1, "several-hops": 0.5, history: 0.5, literal: 0.35 } as const;
export type Channel = keyof typeof CHANNEL_WEIGHTS;

/** So little heat changes no verdict. */
const LEAST_HEAT = 1e-4;
const MAX_REMEMBERED = 8192;

/** What an agent has been told. Plain JSON. */
export interface Memory {
  /** When the heat was last cooled, in milliseconds. */
  readonly time: number;
  /** By a key that outlives the graph's generation, such as a node's file and name. Newest last. */
  readonly told: readonly (readonly [key: string, heat: number])[];
  /** Heat has caused an update, and has not fallen since. */
  readonly muted: boolean;
}

export const NO_MEMORY: Memory = { time: 0, told: [], muted: false };

/** The heat of what an agent has been told, as it has cooled by now. */
export class ToldHeat {
  readonly #now: number;
  readonly #told: Map<string, number>;

  constructor({ time, told }: Memory, now: number, halfLifeMs: number) {
    const cooling = 2 ** (-Math.max(0, now - time) / halfLifeMs);
    this.#now = now;
    this.#told = new Map(told.map(([key, heat]) => [key, heat * cooling]));
  }

  /** What is new in this much weighted heat on a node. */
  surprise(key: string, heat: number): number {
    return Math.max(0, heat - (this.#told.get(key) ?? 0));
  }

  /** Whether a fact was told within the last half-life. */
  knows(key: string): boolean {
    return this.surprise(key, 1) < 0.5;
  }

  remember(key: string, heat: number = 1): void {
    const most = Math.max(heat, this.#told.get(key) ?? 0);
    this.#told.delete(key);
    this.#told.set(key, most);
  }

  toMemory(muted: boolean): Memory {
    const told = [...this.#told].filter(([, heat]) => heat >= LEAST_HEAT).slice(-MAX_REMEMBERED);
    return { time: this.#now, told, muted };
  }
}
