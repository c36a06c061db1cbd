import { parse } from "../../../engine/bad-input.ts";
import { checksum } from "../../../engine/checksum.ts";
import { pick, randomInt, seedRandom } from "../../../engine/random.ts";
import type { Origin } from "../../../engine/run.ts";
import type { FreeConfig } from "./choices.ts";
import { freeConfigSchema } from "./config.ts";
import { MAZES } from "./mazes.ts";

// A date's challenge must be the same in every version, so these lists are the daily's own and never change.
const MODES = [
  { mode: "classic", speed: 16 },
  { mode: "classic", speed: 19 },
  { mode: "speed-up" },
  { mode: "orchard", level: "beginner" },
];
const BOARDS = ["16x16", "16x26"];
const ROOMY_MAZES = 9;
const TWISTS = ["wrap", "portals", "twin", "runaway", "fog", "bonus", "sour"];
const FRUIT = [1, 1, 3];

/** The set-up and seed of a date such as 2027-01-31. */
export function dailyChallenge(day: string): Origin & { readonly config: FreeConfig } {
  const seed = checksum(`daily ${day}`);
  const random = seedRandom(checksum(`set-up ${day}`));
  const inMaze = randomInt(random, 1, 3) === 1;
  const choices = {
    ...pick(random, MODES),
    ...(inMaze ? { maze: pick(random, MAZES.slice(0, ROOMY_MAZES))?.maze } : { board: pick(random, BOARDS) }),
    twists: Array.from({ length: inMaze ? 1 : 2 }, () => pick(random, TWISTS)),
    fruit: pick(random, FRUIT),
  };
  return { config: parse(freeConfigSchema, choices, "config"), seed, revision: 1 };
}
