import type { UpgradeName } from "../../rules/waves/choices.ts";
import { row } from "../kit/forms.ts";
import type { Paint } from "./paints.ts";

export type UpgradeLevels = Readonly<Partial<Record<UpgradeName, number>>>;

/** What a tank is made of. */
export interface Build {
  readonly upgrades: UpgradeLevels;
  readonly paint: Paint;
}

/** Where its barrels stand across it, and their size. They start 8 px ahead of its middle. */
export function gunOf({ twin = 0, pierce = 0 }: UpgradeLevels): {
  places: number[];
  width: number;
  length: number;
} {
  const width = [10, 7.2, 6, 5.2][twin] ?? 10;
  return {
    places: row(twin + 1, width * (twin === 1 ? 1.7 : 1.42)),
    width,
    length: (twin ? 37 : 33) + 2 * pierce,
  };
}
