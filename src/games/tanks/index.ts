import { message } from "../../engine/message.ts";
import type { Figure, Game } from "../../game/game.ts";
import { tanksCover } from "./cover.ts";
import { createController } from "./definition/controller.ts";
import { feedback } from "./definition/feedback.ts";
import { help } from "./definition/help.ts";
import { modes } from "./definition/modes.ts";
import type { TanksConfig } from "./rules/config.ts";
import { type TanksEvent, type TanksState, tanksRules } from "./rules/index.ts";
import { createView } from "./view/index.ts";

const waveOf = (state: TanksState): number => (state.mode === "waves" ? Math.max(1, state.wave) : 0);
const LIVES: Figure<TanksState> = { key: "lives", label: "tanks.lives", live: ({ lives }) => lives };
const WAVE: Figure<TanksState> = { key: "wave", label: "tanks.wave", live: waveOf, listed: waveOf };

export const tanks: Game<TanksConfig, TanksState, TanksEvent> = {
  ...tanksCover,
  rules: tanksRules,
  modes,
  help: async () => help,
  // Original's field is wider than it is high, so Waves suits a phone better.
  firstChoices: (uprightPhone) => ({ mode: uprightPhone ? "waves" : "original" }),
  options: () => [],
  figures: ({ mode }) => (mode === "waves" ? [LIVES, WAVE] : [LIVES]),
  actions: () => [],
  category: ({ mode }) => ({ mode }),
  describe: () => [],
  steering: ({ mode }) => (mode === "waves" ? "free" : "turns"),
  controller: createController,
  loadView: async () => createView,
  feedback,
  placeOfPlayer: ({ tank }) => tank,
  ending: (state) => ({
    cause: state.mode === "waves" ? message("tanks.lostInWave", { wave: waveOf(state) }) : "tanks.lost",
    place: state.tank,
  }),
  narrate: ({ tank, width, height, enemies }) =>
    message("tanks.whereabouts", {
      across: Math.round((100 * tank.x) / width),
      down: Math.round((100 * tank.y) / height),
      enemies: enemies.length,
    }),
};
