import { type Message, message, nested } from "../../../engine/message.ts";
import type { Ending, Place } from "../../../game/game.ts";
import { playersOf } from "../rules/choices.ts";
import { pointOf } from "../rules/grid.ts";
import { headOf, type Snake } from "../rules/snake.ts";
import { starsOf } from "../rules/stars.ts";
import type { SnakeState } from "../rules/state.ts";
import { arenaEnding, arenaVerdict } from "./arena-words.ts";
import { levelWords } from "./level-words.ts";
import { seatName } from "./names.ts";

export function verdict(state: SnakeState): Message | undefined {
  const { config, outcome, arena } = state;
  if (arena) return arenaVerdict(state, arena);
  if (config.mode === "journey")
    return outcome === "won" ? message("journey.clear", { level: config.level }) : "journey.failed";
  const named = playersOf(config) > 1 || (config.mode === "duel" && outcome === "lost");
  return named
    ? message("snake.matchWon", { winner: nested(seatName(config, outcome === "won" ? 0 : 1)) })
    : undefined;
}

export function placeOfHead(state: SnakeState, snake: Snake): Place {
  const [x, y] = pointOf(state, headOf(snake));
  return { x: x + 0.5, y: y + 0.5 };
}

/** In a duel, the crash that decided the last round. */
export function ending(state: SnakeState): Ending {
  const { config, snakes, arena } = state;
  if (arena) return arenaEnding(state, arena);
  const seat = snakes.findIndex(({ crash }) => crash);
  const snake = snakes[seat];
  const name = state.level && nested(levelWords(state.level.number).name);
  if (!snake?.crash) {
    if (!name) return { cause: "snake.boardFilled" };
    return { cause: state.outcome === "won" ? name : message("journey.bossWon", { name }) };
  }
  const stars = starsOf(state);
  const crash = snake.crash === "closing" ? "wall" : snake.crash;
  const cause = crash === "rival" && state.mode.mirrored ? "image" : crash;
  return {
    cause:
      seat === 0 && playersOf(config) === 1
        ? message("snake.youCrashed", { cause })
        : message("snake.otherCrashed", { cause, name: nested(seatName(config, seat)) }),
    place: placeOfHead(state, snake),
    triumph: stars > 0 ? message("snake.starsWon", { stars }) : undefined,
  };
}
