import { randomInt, seedRandom } from "../../../engine/random.ts";
import { revisionOf } from "../../../engine/rules.ts";
import { type SnakeConfig, SPEED } from "./choices.ts";
import { fruitCellsOf } from "./fruit-cells.ts";
import { growFruit, growPoison, putFruit } from "./items.ts";
import { type Start, startingBody } from "./layout.ts";
import { modeOf } from "./modes.ts";
import { REVISIONS } from "./revisions.ts";
import { cellsOf, createSnake, type Snake } from "./snake.ts";
import { FREE, type Match, type Mode, type SnakeState, WALL } from "./state.ts";
import { twistsOf } from "./twists/index.ts";

function newSnakes(mode: Mode, match: Match | null): SnakeState["snakes"] {
  const swapped = mode.swapsStarts && match !== null && match.round % 2 === 1;
  const [first = mode.start, ...others] = swapped ? [...mode.starts].reverse() : mode.starts;
  const snakeAt = (start: Start): Snake =>
    createSnake(startingBody(mode, start), start.heading, mode.width * mode.height);
  return [snakeAt(first), ...others.map(snakeAt)];
}

/** Puts everything in its place, for a run or for a new round of one. */
export function layOut(state: SnakeState): void {
  const { mode, holds, bodies } = state;
  Object.assign(state, { snakes: newSnakes(mode, state.match), fruit: [], extras: [], poison: [] });
  holds.fill(FREE);
  bodies.fill(0);
  for (const cell of mode.walls) holds[cell] = WALL;
  for (const cell of state.snakes.flatMap(cellsOf)) bodies[cell] = 1;
  for (const cell of mode.firstFruit.slice(0, mode.fruit)) putFruit(state, cell);
  growFruit(state);
  growPoison(state);
  for (const twist of twistsOf(state.config)) twist.afterStep?.(state);
}

export function start(config: SnakeConfig, seed: number, revision: number): SnakeState {
  const mode = modeOf(config);
  const { width, height, wraps = false, pace } = mode;
  const random = seedRandom(seed);
  const fruitCells = fruitCellsOf(mode);
  const speed = typeof pace === "number" ? pace : SPEED.normal;
  const match: Match | null =
    mode.seats > 1 ? { wins: [0, 0], round: randomInt(random, 0, 1), rest: 0 } : null;
  const state: SnakeState = {
    width,
    height,
    wraps,
    tick: 0,
    elapsedMs: 0,
    score: 0,
    outcome: null,
    config,
    mode,
    tables: revisionOf(REVISIONS, revision).tables,
    random,
    holds: new Uint8Array(width * height),
    bodies: new Uint16Array(width * height),
    fruitCells: new Uint8Array(width * height),
    room: fruitCells.size,
    snakes: newSnakes(mode, match),
    fruit: [],
    extras: [],
    poison: [],
    match,
    eaten: 0,
    beetleFruit: 0,
    splits: [],
    speed,
    slowestSpeed: speed,
  };
  for (const cell of fruitCells) state.fruitCells[cell] = 1;
  layOut(state);
  return state;
}
