import type { Config } from "../../engine/rules.ts";
import type { Game } from "../../kit/game.ts";
import { controller, graceMs } from "./controller.ts";
import { feedback, figures, narrate, SPEED_ACTIONS, verdict } from "./hud.ts";
import { fruitOf, messages } from "./messages.ts";
import { modes } from "./modes.ts";
import { category, describe, options, TALL_BOARD } from "./options.ts";
import { earned } from "./progress.ts";
import { isTwoPlayer, type SnakeConfig } from "./rules/choices.ts";
import { dailyChallenge } from "./rules/daily.ts";
import { snakeRules } from "./rules/index.ts";
import type { SnakeEvent, SnakeState } from "./rules/state.ts";
import { MILESTONES } from "./rules/step.ts";
import { stage } from "./scenes.ts";
import { createView } from "./view/index.ts";

export const snake: Game<SnakeConfig, SnakeState, SnakeEvent> = {
  rules: snakeRules,
  name: messages.name,
  cover: stage({ size: [12, 6], snake: [1, 4, "rruuurrrddrr"], fruit: [[10, 3]] }),
  sample: stage({ size: [5, 3], snake: [0, 2, "urr"], fruit: [[4, 0]], poison: [[3, 2]] }),
  modes,
  help: async () => (await import("./screens/index.tsx")).help,
  screens: async () => (await import("./screens/index.tsx")).screensOf(snake),
  firstChoices: (uprightPhone): Config => (uprightPhone ? { board: TALL_BOARD } : {}),
  options,
  figures,
  actions: ({ mode }) => (mode === "classic" ? SPEED_ACTIONS : []),
  category,
  earned,
  daily: dailyChallenge,
  describe,
  isMatch: ({ mode }) => mode === "duel",
  seats: (config) => (isTwoPlayer(config) ? 2 : 1),
  splits: ({ splits, outcome, elapsedMs }) => [
    ...MILESTONES.map((count, index) => ({ label: fruitOf(count), ms: splits[index] ?? null })),
    { label: messages.fullBoard, ms: outcome === "won" ? elapsedMs : null },
  ],
  steering: () => "turns",
  controller,
  graceMs,
  view: createView,
  feedback,
  verdict,
  narrate,
};
