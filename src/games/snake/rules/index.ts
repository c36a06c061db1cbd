import { type Direction, isDirection } from "../../../engine/direction.ts";
import type { Command, Range, Rules } from "../../../engine/rules.ts";
import { wallsOf } from "./board.ts";
import { type SnakeConfig, SPEED } from "./choices.ts";
import { configSchema } from "./config.ts";
import { type Cell, type Point, pointOf } from "./grid.ts";
import { setSpeed, stepMs } from "./pace.ts";
import { newestRevision, REVISIONS } from "./revisions.ts";
import { cellsOf, queueTurn } from "./snake.ts";
import { start } from "./start.ts";
import type { SnakeEvent, SnakeState } from "./state.ts";
import { step } from "./step.ts";
import { twistsOf } from "./twists/index.ts";

/** A turn may name the seat that makes it. */
const SEAT: readonly Range[] = [[0, 1, "optional"]];

function steer(state: SnakeState, name: Direction | "drop-turns", seat: number): boolean {
  const snake = seat < state.mode.seats && state.snakes[seat];
  if (!snake) return false;
  const changed =
    name === "drop-turns" ? snake.turns.splice(0).length > 0 : !snake.crash && queueTurn(snake, name);
  for (const twist of twistsOf(state.config)) twist.steered?.(state);
  return changed;
}

function applyCommand(state: SnakeState, [name, seat = 0]: Command): boolean {
  if (isDirection(name) || name === "drop-turns") return steer(state, name, seat);
  if (name === "normal-speed") return setSpeed(state, SPEED.normal);
  return setSpeed(state, state.speed + (name === "faster" ? 1 : -1));
}

function snapshot(state: SnakeState): object {
  const points = (cells: readonly Cell[]): Point[] => cells.map((cell) => pointOf(state, cell));
  const { config, extras, match } = state;
  return {
    snakes: state.snakes.map((snake) => ({ cells: points(cellsOf(snake)), heading: snake.heading })),
    fruit: points(state.fruit.map(({ cell }) => cell)),
    poison: points(state.poison),
    walls: points(wallsOf(state)),
    pieces: state.pieces.map(({ kind, cell, way }) => ({
      kind,
      cell: pointOf(state, cell),
      ...(way && { way }),
    })),
    ...(config.twists.length > 0 && {
      extras: extras.map(({ twist, cell }) => ({ twist, cell: pointOf(state, cell) })),
    }),
    ...(match && { wins: [...match.wins] }),
  };
}

export const snakeRules: Rules<SnakeConfig, SnakeState, SnakeEvent> = {
  game: "snake",
  config: configSchema,
  lists: ["twists"],
  commands: {
    up: SEAT,
    down: SEAT,
    left: SEAT,
    right: SEAT,
    "drop-turns": SEAT,
    faster: [],
    slower: [],
    "normal-speed": [],
  },
  revisions: REVISIONS,
  revision: newestRevision,
  start,
  applyCommand,
  step,
  stepMs,
  snapshot,
};
