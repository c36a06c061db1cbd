import { VECTORS } from "../../../engine/direction.ts";
import { seedRandom } from "../../../engine/random.ts";
import { type SnakeConfig, SPEED } from "./config.ts";
import { cellAt } from "./grid.ts";
import { growFruit, growPoison, putFruit } from "./items.ts";
import { modeOf } from "./modes.ts";
import { createSnake } from "./snake.ts";
import { BODY, type SnakeState } from "./state.ts";

export function start(config: SnakeConfig, seed: number): SnakeState {
  const mode = modeOf(config);
  const { width, height, head, heading, firstFruit, pace } = mode;
  const [dx, dy] = VECTORS[heading];
  const body = [0, 1, 2].map((behind) => cellAt(mode, [head[0] - dx * behind, head[1] - dy * behind]));
  const speed = typeof pace === "number" ? pace : SPEED.normal;
  const state: SnakeState = {
    width,
    height,
    tick: 0,
    elapsedMs: 0,
    score: 0,
    outcome: null,
    config,
    mode,
    random: seedRandom(seed),
    holds: new Uint8Array(width * height),
    snakes: [createSnake(body, heading, width * height)],
    fruit: [],
    poison: [],
    speed,
    slowestSpeed: speed,
  };
  for (const cell of body) state.holds[cell] = BODY;
  if (firstFruit) putFruit(state, cellAt(state, firstFruit));
  else growFruit(state);
  growPoison(state);
  return state;
}
