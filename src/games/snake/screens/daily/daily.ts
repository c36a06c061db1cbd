import { message } from "../../../../engine/message.ts";
import type { Daily } from "../../../../game/daily.ts";
import { earnedInDaily, highestIn } from "../../definition/daily-progress.ts";
import { CALENDAR_PATH, DAILY_PATH } from "../../definition/paths.ts";
import { worldOfDaily } from "../../definition/world.ts";
import { dailyChallenge, dailySeed } from "../../rules/daily/challenge.ts";
import { medalAt } from "../../rules/daily/targets.ts";
import { Target } from "./target.tsx";

export const daily: Daily = {
  path: DAILY_PATH,
  pastPath: CALENDAR_PATH,
  title: "snake.daily",
  nameOf: (date) => message("daily.name", { day: date }),
  originOf: dailyChallenge,
  seedOf: dailySeed,
  worldOf: worldOfDaily,
  earned: earnedInDaily,
  triumph(day, earned) {
    const medal = medalAt(day, highestIn(earned, day));
    return medal > 0 ? message("daily.medalWon", { medal }) : undefined;
  },
  Target,
};
