import type { Figure, Game } from "../../game/game.ts";
import { loadOnce } from "../../platform/load-once.ts";
import { tanksCover } from "./cover.ts";
import { collection } from "./definition/collection.ts";
import { createController, isChoosing, seats, shortcuts } from "./definition/controller.ts";
import { ending } from "./definition/ending.ts";
import { feedback } from "./definition/feedback.ts";
import { modes } from "./definition/modes.ts";
import { music } from "./definition/music.ts";
import { narrate } from "./definition/narration.ts";
import { category, describe, firstChoices, options } from "./definition/options.ts";
import { earned } from "./definition/progress.ts";
import type { TanksConfig } from "./rules/config.ts";
import { type TanksEvent, type TanksState, tanksRules } from "./rules/index.ts";
import { waveOf } from "./rules/waves/progress.ts";
import { screens } from "./screens/index.ts";

const wave = (state: TanksState): number => (state.mode === "waves" ? waveOf(state) : 0);
const LIVES: Figure<TanksState> = { key: "lives", label: "tanks.lives", live: ({ tanks }) => tanks[0].lives };
const WAVE: Figure<TanksState> = {
  key: "wave",
  label: "tanks.wave",
  live: wave,
  listed: wave,
  isProgress: true,
};

const loadOverlay = loadOnce(async () => (await import("./screens/play/index.ts")).overlay);

export const tanks: Game<TanksConfig, TanksState, TanksEvent> = {
  ...tanksCover,
  rules: tanksRules,
  modes,
  help: async () => (await import("./definition/help.ts")).help,
  screens,
  firstChoices,
  options,
  figures: ({ mode }) => (mode === "waves" ? [LIVES, WAVE] : [LIVES]),
  actions: () => [],
  shortcuts,
  overlay: ({ mode }) => (mode === "waves" ? loadOverlay() : undefined),
  isChoosing,
  seats,
  category,
  earned,
  collection,
  describe,
  steering: ({ mode }) => (mode === "waves" ? "free" : "turns"),
  controller: createController,
  // A run cannot be played without its overlay, so the two come together.
  loadView: loadOnce(
    async () => (await Promise.all([import("./view/index.ts"), loadOverlay()]))[0].createView,
  ),
  showcase: async () => (await import("./definition/showcase.ts")).showcase,
  feedback,
  music,
  placeOfPlayer: ({ tanks }) => tanks[0],
  ending,
  narrate,
};
