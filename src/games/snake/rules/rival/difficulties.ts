import type { Rival } from "../choices.ts";

export type Strength = Exclude<Rival, "human">;

export interface Difficulty {
  /** The steps in a hundred on which its mind wanders: it turns late, and forgets the other's head. */
  readonly lapses: number;
  /** Whether it keeps room for its whole body, and leaves fruit that the other would reach first. */
  readonly foresight: boolean;
  /** What holding the whole board is worth to it, in steps nearer to fruit. */
  readonly fight: number;
}

export const DIFFICULTIES: Readonly<Record<Strength, Difficulty>> = {
  easy: { lapses: 15, foresight: false, fight: 0 },
  medium: { lapses: 0, foresight: true, fight: 0 },
  hard: { lapses: 0, foresight: true, fight: 800 },
};
