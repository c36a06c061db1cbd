import { isDirection } from "../../../engine/direction.ts";
import type { Command, Rules } from "../../../engine/rules.ts";
import { configSchema, type SnakeConfig, SPEED } from "./config.ts";
import { type Cell, type Point, pointOf } from "./grid.ts";
import { setSpeed, stepMs } from "./pace.ts";
import { cellsOf, queueTurn } from "./snake.ts";
import { start } from "./start.ts";
import type { SnakeEvent, SnakeState } from "./state.ts";
import { step } from "./step.ts";

function obey(state: SnakeState, [name]: Command): boolean {
  if (isDirection(name)) return queueTurn(state.snakes[0], name);
  if (name === "normal-speed") return setSpeed(state, SPEED.normal);
  return setSpeed(state, state.speed + (name === "faster" ? 1 : -1));
}

function snapshot(state: SnakeState): object {
  const points = (cells: readonly Cell[]): Point[] => cells.map((cell) => pointOf(state, cell));
  return {
    snakes: state.snakes.map((snake) => ({ cells: points(cellsOf(snake)), heading: snake.heading })),
    fruit: points(state.fruit),
    poison: points(state.poison),
    walls: [],
  };
}

export const snakeRules: Rules<SnakeConfig, SnakeState, SnakeEvent> = {
  game: "snake",
  config: configSchema,
  commands: { up: [], down: [], left: [], right: [], faster: [], slower: [], "normal-speed": [] },
  revision: () => 1,
  start,
  obey,
  step,
  stepMs,
  snapshot,
};
