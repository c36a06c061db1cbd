import { message } from "../../engine/message.ts";
import type { Figure, Game } from "../../game/game.ts";
import { createController } from "./definition/controller.ts";
import { feedback } from "./definition/feedback.ts";
import { help } from "./definition/help.ts";
import { stageWaves, withPoster } from "./definition/illustrations.ts";
import { modes } from "./definition/modes.ts";
import type { TanksConfig } from "./rules/config.ts";
import { type TanksEvent, type TanksState, tanksRules } from "./rules/index.ts";
import { createView } from "./view/index.ts";

const waveOf = (state: TanksState): number => (state.mode === "waves" ? Math.max(1, state.wave) : 0);
const LIVES: Figure<TanksState> = { key: "lives", label: "tanks.lives", live: ({ lives }) => lives };
const WAVE: Figure<TanksState> = { key: "wave", label: "tanks.wave", live: waveOf, listed: waveOf };

export const tanks: Game<TanksConfig, TanksState, TanksEvent> = {
  rules: tanksRules,
  name: "tanks.name",
  tile: {
    title: "tanks.name",
    note: "tanks.note",
    picture: withPoster(
      "cover",
      stageWaves({
        size: [400, 200],
        tank: [200, 166],
        enemies: [
          ["block", 200, 36],
          ["dart", 112, 62],
          ["dart", 288, 62],
          ["blob", 44, 100],
          ["mine", 356, 104],
          ["pebble", 40, 30],
          ["pebble", 360, 30],
        ],
        bullets: [[200, 100]],
      }),
    ),
  },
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
