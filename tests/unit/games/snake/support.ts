import { parse } from "../../../../src/engine/bad-input.ts";
import { DIRECTIONS } from "../../../../src/engine/direction.ts";
import { advance, giveCommand, snapshot, startRun } from "../../../../src/engine/run.ts";
import { EXTRA, piecesOf, putPiece, removePieces } from "../../../../src/games/snake/rules/board.ts";
import { obstacleAt } from "../../../../src/games/snake/rules/entry.ts";
import { cellAt, neighbour, stepsBetween } from "../../../../src/games/snake/rules/grid.ts";
import { snakeRules } from "../../../../src/games/snake/rules/index.ts";
import { clearCell, putFruit } from "../../../../src/games/snake/rules/items.ts";
import { headOf } from "../../../../src/games/snake/rules/snake.ts";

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
    /** What has happened so far. */
    events: [],
    actions: () => game.events.flatMap(({ action }) => action ?? []),
    crash: () => state.snakes.find(({ crash }) => crash)?.crash ?? null,
    /** The cells of the pieces of a kind, from the snapshot. */
    pieces: (kind) => game.now().pieces.flatMap((piece) => (piece.kind === kind ? [piece.cell] : [])),
    step(steps = 1) {
      for (let step = 0; step < steps; step++) game.events.push(...advance(snakeRules, state));
      return game;
    },
    /** One step for each letter: u, d, l or r. */
    go(path) {
      for (const letter of path) game.give(DIRECTIONS.find((name) => name[0] === letter)).step();
      return game;
    },
    /** Puts the fruit where an example needs it. Each is `[x, y]`, and then its `pair` or its `drift`. */
    fruitAt(...fruit) {
      for (const { cell } of state.fruit) clearCell(state, cell);
      const [pairs, drifts] = [[], {}];
      for (const [x, y, { pair, drift } = {}] of fruit) {
        putFruit(state, cellAt(state, [x, y]));
        const { id } = state.fruit.at(-1);
        if (pair !== undefined) pairs[pair] = [...(pairs[pair] ?? []), id];
        drifts[id] = drift;
      }
      if (pairs.length > 0) state.memory.pairs = pairs.filter((ids) => ids.length === 2);
      if (state.memory.drifts) state.memory.drifts = drifts;
      return game;
    },
    /** Puts the pieces of a kind where an example needs them. Each is `[x, y]`, and then any fields of its own. */
    piecesAt(kind, ...places) {
      removePieces(state, piecesOf(state, kind));
      for (const [x, y, fields] of places) putPiece(state, { kind, cell: cellAt(state, [x, y]), ...fields });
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
        .filter(({ name, cell }) => !obstacleAt(state, cell, name) && state.bodies[cell] === 0)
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

/** A run in a maze 12 by 9 that begins with these rows. The rest is free, and the fruit lies in the far corner. */
export function inYard(rows, choices = {}) {
  const given = rows.trim().split(/\s+/);
  const all = Array.from({ length: 9 }, (_, y) => (given[y] ?? "").padEnd(12, "."));
  return begin({ maze: all.map((row) => `${row}|`).join("\n"), ...choices }).fruitAt([11, 8]);
}
