import { parse } from "../../../../src/engine/bad-input.ts";
import { DIRECTIONS } from "../../../../src/engine/direction.ts";
import { advance, giveCommand, snapshot, startRun } from "../../../../src/engine/run.ts";
import { cellAt, neighbour, stepsBetween } from "../../../../src/games/snake/rules/grid.ts";
import { snakeRules } from "../../../../src/games/snake/rules/index.ts";
import { clearCell, putFruit } from "../../../../src/games/snake/rules/items.ts";
import { headOf } from "../../../../src/games/snake/rules/snake.ts";
import { EXTRA, POISON } from "../../../../src/games/snake/rules/state.ts";

export const SEEDED = { seed: 20270101 };

export function configOf(choices) {
  return parse(snakeRules.config, choices, "config");
}

/** A run of Snake, with the ways to play it and to look at it. */
export function begin(choices = {}, seed = 1, revision = snakeRules.revision(configOf(choices))) {
  const run = startRun(snakeRules, { config: configOf(choices), seed, revision });
  const { state } = run;
  const game = {
    run,
    state,
    now: () => snapshot(snakeRules, state),
    cells: () => game.now().snakes[0].cells,
    head: () => game.cells()[0],
    give(...names) {
      for (const name of names) giveCommand(run, [name]);
      return game;
    },
    step(steps = 1) {
      for (let step = 0; step < steps; step++) advance(snakeRules, state);
      return game;
    },
    /** One step for each letter: u, d, l or r. */
    go(path) {
      for (const letter of path) game.give(DIRECTIONS.find((name) => name[0] === letter)).step();
      return game;
    },
    /** Puts the fruit where an example needs it. Each is `[x, y]`, and then any fields of its own. */
    fruitAt(...fruit) {
      for (const { cell } of state.fruit) clearCell(state, cell);
      for (const [x, y, fields] of fruit) {
        putFruit(state, cellAt(state, [x, y]));
        Object.assign(state.fruit.at(-1), fields);
      }
      return game;
    },
    extraAt(point) {
      const [extra] = state.extras;
      const cell = cellAt(state, point);
      clearCell(state, extra.cell);
      state.holds[cell] = EXTRA;
      state.extras.push({ ...extra, cell });
      return game;
    },
    /** Eats this many fruit, each put right in front of the head. */
    feed(count) {
      for (let meal = 0; meal < count; meal++) {
        const [x, y] = game.head();
        clearCell(state, cellAt(state, [x + 1, y]));
        game.fruitAt([x + 1, y]).step();
      }
      return game;
    },
    /** Takes the open step that leads nearest to a fruit. */
    chase() {
      const head = headOf(state.snakes[0]);
      const distance = (cell) =>
        Math.min(...state.fruit.map((fruit) => stepsBetween(state, cell, fruit.cell)));
      const [best] = DIRECTIONS.map((name) => ({ name, cell: neighbour(state, head, name) }))
        .filter(({ cell }) => cell !== null && state.holds[cell] < POISON && state.bodies[cell] === 0)
        .sort((a, b) => distance(a.cell) - distance(b.cell));
      return (best ? game.give(best.name) : game).step();
    },
  };
  return game;
}

/** The cells that can be walked to from one, as "x,y". It shares no code with the rules. */
export function flood({ width, height }, from, blocked, wraps = false) {
  const closed = new Set(blocked.map(String));
  const seen = new Map([[String(from), from]]);
  for (const [x, y] of seen.values()) {
    for (const [nx, ny] of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const next = wraps ? [(nx + width) % width, (ny + height) % height] : [nx, ny];
      const inside = next[0] >= 0 && next[1] >= 0 && next[0] < width && next[1] < height;
      if (inside && !closed.has(String(next))) seen.set(String(next), next);
    }
  }
  return new Set(seen.keys());
}

/** A maze from rows that are separated by spaces. */
export const maze = (rows) => rows.trim().split(/\s+/).join("\n");
