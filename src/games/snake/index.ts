import { message } from "../../engine/message.ts";
import type { Config } from "../../engine/rules.ts";
import type { Game } from "../../game/game.ts";
import { loadOnce } from "../../platform/load-once.ts";
import { snakeCover } from "./cover.ts";
import { matchWinner } from "./definition/arena-words.ts";
import { TALL_BOARD } from "./definition/boards.ts";
import { collection } from "./definition/collection.ts";
import { controller, graceMs } from "./definition/controller.ts";
import { describe, specialRules } from "./definition/describe.ts";
import { ending, placeOfHead, verdict } from "./definition/ending.ts";
import { feedback } from "./definition/feedback.ts";
import { figures, isMatch, SPEED_ACTIONS } from "./definition/hud.ts";
import { staged } from "./definition/menu-art.ts";
import { modes } from "./definition/modes.ts";
import { music } from "./definition/music.ts";
import { narrate } from "./definition/narration.ts";
import { category, options } from "./definition/options.ts";
import { earned } from "./definition/progress.ts";
import { worldOf } from "./definition/world.ts";
import { playersOf, type SnakeConfig } from "./rules/choices.ts";
import { snakeRules } from "./rules/index.ts";
import type { SnakeEvent, SnakeState } from "./rules/state.ts";
import { MILESTONES } from "./rules/step.ts";
import { daily } from "./screens/daily/daily.ts";
import { screens } from "./screens/index.ts";
import { levels } from "./screens/journey/levels.ts";

const loadContests = loadOnce(() => import("./screens/arena/contests.ts"));

export const snake: Game<SnakeConfig, SnakeState, SnakeEvent> = {
  ...snakeCover,
  rules: snakeRules,
  sample: staged({ size: [5, 3], snake: [0, 2, "urr"], fruit: [[4, 0]], poison: [[3, 2]] }),
  modes,
  help: async () => (await import("./definition/help.ts")).help,
  screens,
  firstChoices: (uprightPhone): Config => (uprightPhone ? { board: TALL_BOARD } : {}),
  options,
  figures,
  actions: ({ mode }) => (mode === "classic" ? SPEED_ACTIONS : []),
  category,
  earned,
  collection,
  daily,
  levels,
  describe,
  specialRules,
  isMatch,
  matchWinner,
  seats: playersOf,
  contest: (config) =>
    config.mode === "arena"
      ? loadContests().then(({ arena }) => arena)
      : playersOf(config) > 1
        ? loadContests().then(({ duel }) => duel)
        : undefined,
  splits: ({ splits, outcome, elapsedMs, arena }) =>
    arena
      ? []
      : [
          ...MILESTONES.map((count, index) => ({
            label: message("snake.fruitCount", { count }),
            ms: splits[index] ?? null,
          })),
          { label: "snake.fullBoard", ms: outcome === "won" ? elapsedMs : null },
        ],
  steering: () => "turns",
  controller,
  graceMs,
  loadView: loadOnce(async () => (await import("./view/index.ts")).createView),
  showcase: async () => (await import("./definition/showcase.ts")).showcase,
  feedback,
  world: worldOf,
  music,
  verdict,
  placeOfPlayer: (state) => placeOfHead(state, state.snakes[0]),
  ending,
  narrate,
};
