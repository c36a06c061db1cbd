import { DIRECTIONS } from "../../../src/engine/direction.ts";
import { atEnd, playStep, replayOf, rewind } from "../../../src/engine/playback.ts";
import { advance } from "../../../src/engine/run.ts";
import { FREE } from "../../../src/games/snake/rules/board.ts";
import { TWIST_NAMES } from "../../../src/games/snake/rules/choices.ts";
import { cellAt } from "../../../src/games/snake/rules/grid.ts";
import { snakeRules } from "../../../src/games/snake/rules/index.ts";
import { createSnake, headOf, queueTurn } from "../../../src/games/snake/rules/snake.ts";
import { playAlone } from "../snake-player.ts";
import { median } from "./lab.ts";

const SIDE = 64;
const STEPS = 200_000;

/** The way on from each cell, round a cycle through the whole board. */
const WAYS = Array.from({ length: SIDE * SIDE }, (_, cell) => {
  const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
  if (x === 0) return y === 0 ? "right" : "up";
  if (y % 2 === 0) return x === SIDE - 1 ? "down" : "right";
  return x === 1 && y < SIDE - 1 ? "down" : "left";
});
const STRIDES = [-SIDE, 1, SIDE, -1];

/** A snake that goes round the cycle with no fruit in its way, so that its length stays as it is. */
function nanosecondsPerStep(length) {
  const state = snakeRules.start(
    { mode: "classic", board: `${SIDE}x${SIDE}`, speed: 15, fruit: 1, twists: [] },
    1,
    1,
  );
  const cells = [cellAt(state, [1, 0])];
  while (cells.length < length) cells.push(cells.at(-1) + STRIDES[DIRECTIONS.indexOf(WAYS[cells.at(-1)])]);
  const snake = createSnake(cells.toReversed(), WAYS[cells.at(-2)]);
  state.snakes = [snake];
  state.holds.fill(FREE);
  state.bodies.fill(0);
  for (const cell of cells) state.bodies[cell] = 1;
  const start = performance.now();
  for (let step = 0; step < STEPS; step++) {
    queueTurn(snake, WAYS[headOf(snake)]);
    advance(snakeRules, state);
  }
  if (state.outcome !== null || snake.length !== length)
    throw new Error("The snake did not keep to its cycle");
  return ((performance.now() - start) * 1e6) / STEPS;
}

/** The fullest mixes that there are, with a mirror and without. */
const FULLEST_MIXES = [
  ["portals", "twin", "peaceful", "shells"],
  ["portals", "twin", "mirror", "shells"],
].map((left) => TWIST_NAMES.filter((twist) => !left.includes(twist)));

/** Each step's time, in scripted runs with five fruit. The player's own time is left out by playing them back. */
function timesWithTwists(twists) {
  return [1, 2, 3].flatMap((seed) => {
    const replay = replayOf(playAlone({ board: `${SIDE}x${SIDE}`, fruit: 5, twists }, seed, 60).run);
    const position = rewind(replay);
    const times = [];
    while (!atEnd(replay, position)) {
      const start = performance.now();
      playStep(replay, position);
      times.push(performance.now() - start);
    }
    return times;
  });
}

function twistsCost(twists) {
  const times = timesWithTwists(twists).sort((a, b) => a - b);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const [p99, most] = [times[Math.floor(0.99 * times.length)], times.at(-1)];
  return [
    `A step with ${twists.length} twists, ${twists.includes("mirror") ? "mirror" : "peaceful"}`,
    `${mean.toFixed(2)} ms (p99 ${p99.toFixed(1)}, most ${most.toFixed(1)})`,
    "mean < 0.5",
    mean < 0.5,
  ];
}

export function rulesCost() {
  const rounds = Array.from({ length: 5 }, () => [3, 4000].map(nanosecondsPerStep));
  const [short, long] = [0, 1].map((index) => median(rounds.map((round) => round[index])));
  return [
    [
      "A step at length 4,000 against 3",
      `${(long / short).toFixed(2)} × (${long.toFixed(0)} and ${short.toFixed(0)} ns)`,
      "≤ 2",
      long <= 2 * short,
    ],
    ...FULLEST_MIXES.map(twistsCost),
  ];
}
