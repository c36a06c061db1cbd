import { randomInt, seedRandom } from "../../../engine/random.ts";
import { revisionOf } from "../../../engine/rules.ts";
import type { Board } from "./board.ts";
import { type SnakeConfig, SPEED } from "./choices.ts";
import { growFruit } from "./fruit.ts";
import { countOf, fruitCellsOf } from "./fruit-cells.ts";
import { putFruit } from "./items.ts";
import { boardOf, type Start, startingBody } from "./layout.ts";
import { modeOf } from "./modes.ts";
import { growPoison, isFree } from "./placement.ts";
import { REVISIONS } from "./revisions.ts";
import { cellsOf, createSnake, type Snake } from "./snake.ts";
import type { Match, Mode, SnakeState } from "./state.ts";
import { twistsOf } from "./twists/index.ts";

/** The part of a state that is new in each round. */
type Round = Board & Pick<SnakeState, "snakes" | "fruit" | "extras" | "poison" | "fruitCells" | "memory">;

function newRound(mode: Mode, match: Match | null): Round {
  const swapped = mode.swapsStarts && match !== null && match.round % 2 === 1;
  const [first = mode.start, ...others] = swapped ? [...mode.starts].reverse() : mode.starts;
  const snakeAt = (start: Start): Snake => createSnake(startingBody(mode, start), start.heading);
  const snakes = [snakeAt(first), ...others.map(snakeAt)] as const;
  const board = boardOf(mode);
  for (const cell of snakes.flatMap(cellsOf)) board.bodies[cell] = 1;
  const fruitCells = fruitCellsOf(mode);
  return { ...board, snakes, fruit: [], extras: [], poison: [...mode.poison], fruitCells, memory: {} };
}

function furnish(state: SnakeState): void {
  const { mode } = state;
  const twists = twistsOf(mode);
  for (const cell of mode.firstFruit.slice(0, mode.fruit)) if (isFree(state, cell)) putFruit(state, cell);
  for (const twist of twists) twist.restock?.(state, 0);
  growFruit(state);
  growPoison(state);
  for (const twist of twists) twist.afterStep?.(state, () => undefined);
}

/** Puts everything back in its place, for a new round. */
export function layOut(state: SnakeState): void {
  furnish(Object.assign(state, newRound(state.mode, state.match)));
}

export function start(config: SnakeConfig, seed: number, revision: number): SnakeState {
  const mode = modeOf(config);
  const random = seedRandom(seed);
  const speed = typeof mode.pace === "number" ? mode.pace : SPEED.normal;
  const match: Match | null =
    mode.seats > 1 ? { wins: [0, 0], round: randomInt(random, 0, 1), rest: 0 } : null;
  const round = newRound(mode, match);
  const state: SnakeState = {
    ...round,
    tick: 0,
    elapsedMs: 0,
    score: 0,
    outcome: null,
    config,
    mode,
    tables: revisionOf(REVISIONS, revision).tables,
    random,
    room: countOf(round.fruitCells),
    match,
    level: null,
    spared: mode.spares ?? false,
    grown: 0,
    eaten: 0,
    splits: [],
    speed,
    slowestSpeed: speed,
  };
  furnish(state);
  return state;
}
