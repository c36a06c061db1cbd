import { parse } from "../../../../engine/bad-input.ts";
import { checksum } from "../../../../engine/checksum.ts";
import { weekdayOf } from "../../../../engine/days.ts";
import { pick, randomInt, seedRandom } from "../../../../engine/random.ts";
import type { Origin } from "../../../../engine/run.ts";
import type { FreeConfig } from "../choices.ts";
import { freeConfigSchema } from "../config.ts";
import { MAZE_TITLES, MAZES } from "../mazes.ts";
import { FIRST_DESIGNED_DAY, setUpOfDay, worldOfDay } from "./schedule.ts";
import { SET_UPS } from "./set-ups.ts";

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

const DESIGNED_BOARD = "14x20";
/** Each later day of the week is one faster. */
const MONDAY_SPEED = 13;

function drawnChoices(day: string): object {
  const random = seedRandom(checksum(`set-up ${day}`));
  const inMaze = randomInt(random, 1, 3) === 1;
  return {
    ...pick(random, MODES),
    ...(inMaze ? { maze: pick(random, MAZES.slice(0, ROOMY_MAZES))?.maze } : { board: pick(random, BOARDS) }),
    twists: Array.from({ length: inMaze ? 1 : 2 }, () => pick(random, TWISTS)),
    fruit: pick(random, FRUIT),
  };
}

function designedChoices(day: string): object {
  const { maze, ...choices } = SET_UPS[worldOfDay(day)]?.[setUpOfDay(day)] ?? {};
  return {
    mode: "classic",
    speed: MONDAY_SPEED + weekdayOf(day),
    ...(maze ? { maze: MAZES[MAZE_TITLES.indexOf(maze)]?.maze } : { board: DESIGNED_BOARD }),
    ...choices,
  };
}

export function dailySeed(day: string): number {
  return checksum(`daily ${day}`);
}

/** The set-up and seed of a date such as 2027-01-31. */
export function dailyChallenge(day: string): Origin & { readonly config: FreeConfig } {
  const isDesigned = day >= FIRST_DESIGNED_DAY;
  const config = parse(freeConfigSchema, isDesigned ? designedChoices(day) : drawnChoices(day), "config");
  // By revision 1, growing back what a lemon or a mine has taken would earn beetles without end.
  const regrows = config.twists.includes("sour") || config.twists.includes("mines");
  const revision = isDesigned && regrows && config.twists.includes("bonus") ? 2 : 1;
  return { config, seed: dailySeed(day), revision };
}
