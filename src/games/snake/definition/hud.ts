import type { Message } from "../../../engine/message.ts";
import type { Action, Figure } from "../../../game/game.ts";
import { marked } from "../../../game/seats.ts";
import { lonePlace } from "../rules/arena/standings.ts";
import { playersOf, type SnakeConfig } from "../rules/choices.ts";
import { isPuzzle } from "../rules/journey/plan.ts";
import type { SnakeState } from "../rules/state.ts";
import { winsKey } from "./arena-words.ts";
import { seatName } from "./names.ts";

function figure(
  key: string,
  label: Message,
  live: (state: SnakeState) => number,
  listed: (state: SnakeState) => number = live,
): Figure<SnakeState> {
  return { key, label, live, listed };
}

const LENGTH = figure("length", "snake.length", ({ snakes }) => snakes[0].length);
const MOVES = figure("moves", "journey.moves", ({ level }) => level?.moves ?? 0);
const SPEED = figure(
  "speed",
  "snake.speed",
  ({ speed }) => speed,
  ({ slowestSpeed }) => slowestSpeed,
);
const PLACE: Figure<SnakeState> = {
  ...figure("place", "arena.place", (state) => (state.arena ? lonePlace(state, state.arena) : 0)),
  isInVerdict: true,
  inWords: (place, outcome) => (place === 1 && outcome === "lost" ? "snake.draw" : undefined),
};
const KNOCK_OUTS = figure(
  "knockOuts",
  "arena.knockOuts",
  ({ arena }) => arena?.contestants[0]?.knockOuts ?? 0,
);

export function isMatch(config: SnakeConfig): boolean {
  return config.mode === "duel" || playersOf(config) > 1;
}

export const SPEED_ACTIONS: readonly Action[] = [
  { control: "slower", label: "snake.slower", keys: ["-"], face: "−", figure: SPEED.key },
  { control: "normal-speed", label: "snake.normalSpeed", keys: ["0"], face: "↺", figure: SPEED.key },
  { control: "faster", label: "snake.faster", keys: ["+", "="], face: "+", figure: SPEED.key },
];

export function figures(config: SnakeConfig, watched?: boolean): Figure<SnakeState>[] {
  if (config.mode === "journey" && isPuzzle(config.level)) return [MOVES];
  if (config.mode === "classic") return [LENGTH, SPEED];
  if (!isMatch(config)) return config.mode === "arena" ? [PLACE, KNOCK_OUTS] : [LENGTH];
  return Array.from({ length: Math.max(2, playersOf(config)) }, (_, seat) =>
    figure(
      winsKey(seat),
      marked(seatName(config, seat, watched), seat),
      ({ match }) => match?.wins[seat] ?? 0,
    ),
  );
}
