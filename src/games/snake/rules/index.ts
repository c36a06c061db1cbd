import { isDirection } from "../../../engine/direction.ts";
import type { Command, Range, Rules } from "../../../engine/rules.ts";
import { wallsOf } from "./board.ts";
import { SNAKES, type SnakeConfig, SPEED } from "./choices.ts";
import { configSchema } from "./config.ts";
import { type Cell, type Point, pointOf } from "./grid.ts";
import { starsEarned } from "./journey/goal.ts";
import { countStars, isPuzzle } from "./journey/plan.ts";
import { startLevel } from "./journey/start.ts";
import { steerInLevel, stepLevel } from "./journey/step.ts";
import { setSpeed, stepMs } from "./pace.ts";
import { newestRevision, REVISIONS } from "./revisions.ts";
import { cellsOf } from "./snake.ts";
import { start } from "./start.ts";
import type { SnakeEvent, SnakeState } from "./state.ts";
import { steer } from "./steering.ts";
import { step } from "./step.ts";

/** A turn may name the seat that makes it. */
const SEAT: readonly Range[] = [[0, SNAKES.max - 1, "optional"]];

function applyCommand(state: SnakeState, [name, seat = 0]: Command): boolean {
  if (state.level && isDirection(name)) return seat === 0 && steerInLevel(state, state.level, name);
  if (state.level && isPuzzle(state.level.number)) return false;
  if (isDirection(name) || name === "drop-turns") return steer(state, name, seat);
  if (name === "normal-speed") return setSpeed(state, SPEED.normal);
  return setSpeed(state, state.speed + (name === "faster" ? 1 : -1));
}

function stepRun(state: SnakeState): SnakeEvent[] {
  const events = state.level ? stepLevel(state, state.level) : step(state);
  state.highestScore = Math.max(state.highestScore, state.score);
  return events;
}

function snapshot(state: SnakeState): object {
  const points = (cells: readonly Cell[]): Point[] => cells.map((cell) => pointOf(state, cell));
  const { mode, extras, match, arena, level } = state;
  return {
    snakes: state.snakes.map((snake) => ({
      cells: snake.isOut ? [] : points(cellsOf(snake)),
      heading: snake.heading,
      ...(arena && { alive: !snake.isOut }),
    })),
    fruit: points(state.fruit.map(({ cell }) => cell)),
    poison: points(state.poison),
    walls: points(wallsOf(state)),
    pieces: state.pieces.map(({ kind, cell, way, isOpen }) => ({
      kind,
      cell: pointOf(state, cell),
      ...(way && { way }),
      ...(kind === "exit" && { open: isOpen === true }),
    })),
    ...((mode.twists.length > 0 || level) && {
      extras: extras.map(({ twist, cell }) => ({ twist, cell: pointOf(state, cell) })),
    }),
    ...(level && { stars: countStars(starsEarned(state)) }),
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
  start: (config, seed, revision) =>
    config.mode === "journey" ? startLevel(config, revision) : start(config, seed, revision),
  applyCommand,
  step: stepRun,
  stepMs,
  snapshot,
};
