import { OPPOSITE } from "../../../../engine/direction.ts";
import type { Levels } from "../../../../game/levels.ts";
import { journeyOf, LEVEL_PREFIX } from "../../definition/journey-progress.ts";
import { levelWords } from "../../definition/level-words.ts";
import { JOURNEY_PATH } from "../../definition/paths.ts";
import type { SnakeConfig } from "../../rules/choices.ts";
import { isPuzzle, LEVEL_COUNT } from "../../rules/journey/plan.ts";
import type { SnakeState } from "../../rules/state.ts";
import { Briefing } from "./briefing.tsx";
import { Goal } from "./goal.tsx";
import { Guide } from "./guide.tsx";
import { LevelStars } from "./level-stars.tsx";
import { Report } from "./report.tsx";

export const levels: Levels<SnakeConfig, SnakeState> = {
  path: JOURNEY_PATH,
  progressPrefix: LEVEL_PREFIX,
  has: ({ mode }) => mode === "journey",
  current: (progress) => ({ mode: "journey", level: journeyOf(progress).current }),
  stars: (progress) => journeyOf(progress).stars,
  next: (config) =>
    config.mode === "journey" && config.level < LEVEL_COUNT
      ? { mode: "journey", level: config.level + 1 }
      : undefined,
  slower: (config) =>
    config.mode === "journey" && !config.pace && !isPuzzle(config.level)
      ? { ...config, pace: "slow" }
      : undefined,
  idea: (config) => (config.mode === "journey" ? levelWords(config.level).idea : undefined),
  isPuzzle: (config) => config.mode === "journey" && isPuzzle(config.level),
  isWaiting: ({ level }) => level?.isMoving === false,
  refusal: ({ snakes: [snake] }, way) =>
    way === OPPOSITE[snake.heading] ? "journey.noReverse" : "journey.wouldCrash",
  Goal,
  Stars: LevelStars,
  Briefing,
  Guide,
  Report,
};
