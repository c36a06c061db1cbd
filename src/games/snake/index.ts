import type { Config } from "../../engine/rules.ts";
import type { Action, Figure, Game } from "../../kit/game.ts";
import type { Sound } from "../../kit/sound.ts";
import { messages } from "./messages.ts";
import { modes } from "./modes.ts";
import { category, describe, options, TALL_BOARD } from "./options.ts";
import type { SnakeConfig } from "./rules/config.ts";
import { snakeRules } from "./rules/index.ts";
import type { SnakeEvent, SnakeState } from "./rules/state.ts";
import { nextCell } from "./rules/step.ts";
import { stage } from "./scenes.ts";
import { createView } from "./view/index.ts";

/** How long a fatal step waits for a saving turn. */
const GRACE_MS = 80;

const lengthOf = (state: SnakeState): number => state.snakes[0].length;
const LENGTH: Figure<SnakeState> = {
  key: "length",
  label: messages.length,
  live: lengthOf,
  listed: lengthOf,
};
const SPEED: Figure<SnakeState> = {
  key: "speed",
  label: messages.speed,
  live: (state) => state.speed,
  listed: (state) => state.slowestSpeed,
};

const SPEED_ACTIONS: readonly Action[] = [
  { control: "slower", label: messages.slower, keys: ["-"], face: "−", figure: SPEED.key },
  { control: "normal-speed", label: messages.normalSpeed, keys: ["0"], face: "↺", figure: SPEED.key },
  { control: "faster", label: messages.faster, keys: ["+", "="], face: "+", figure: SPEED.key },
];

const SOUNDS: Readonly<Record<SnakeEvent["type"], Sound>> = { ate: "eat", crashed: "crash", won: "win" };

export const snake: Game<SnakeConfig, SnakeState, SnakeEvent> = {
  rules: snakeRules,
  name: messages.name,
  cover: stage({ size: [12, 6], tail: [1, 4], path: "rruuurrrddrr", fruit: [[10, 3]] }),
  modes,
  sample: stage({ size: [5, 3], tail: [0, 2], path: "urr", fruit: [[4, 0]], poison: [[3, 2]] }),
  help: async () => (await import("./help.ts")).help,
  firstChoices: (uprightPhone): Config => (uprightPhone ? { board: TALL_BOARD } : {}),
  options,
  figures: ({ mode }) => (mode === "classic" ? [LENGTH, SPEED] : [LENGTH]),
  actions: ({ mode }) => (mode === "classic" ? SPEED_ACTIONS : []),
  category,
  describe,
  steering: () => "turns",
  controller: () => ({ onIntent: (intent) => (intent.kind === "press" ? [[intent.control]] : []) }),
  graceMs: (state) => (nextCell(state, state.snakes[0]) === null ? GRACE_MS : 0),
  view: createView,
  feedback: (event) => ({ sound: SOUNDS[event.type] }),
};
